/** The ways into the endgame drills. */

/** @import { App } from "../../app/controller.js" */
/** @import { Route } from "../../app/router.js" */
import { addIcons } from "../../ui/icons.js";
import { Drill } from "./drill.js";
import { openList } from "./list.js";

addIcons({ "all-drills": "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z" });

/** @param {App} app @param {Route} route */
export const route = (app, { name, kept }) =>
  name ? new Drill(app, name).open(kept) : openList(app, kept);
