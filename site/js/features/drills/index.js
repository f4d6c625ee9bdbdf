/** The ways into the endgame drills. */

/** @import { Route } from "../../shell/router.js" */
import { addIcons } from "../../ui/icons.js";
import { Drill } from "./drill.js";
import { openList } from "./list.js";

addIcons({ "all-drills": "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z" });

/** @param {Route} route */
export const route = ({ name, kept }) => (name ? new Drill(name).open(kept) : openList(kept));
