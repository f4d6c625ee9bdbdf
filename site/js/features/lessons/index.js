/** The way into a lesson of either course. */

/** @import { App } from "../../app/controller.js" */
/** @import { Route } from "../../app/router.js" */
import { progress } from "../../storage/progress.js";
import { addIcons } from "../../ui/icons.js";
import { Lesson } from "./lesson.js";

addIcons({
  "next-lesson second-course": "m7 6 6 6-6 6M17 6v12",
  "play-level": "M7 5v14l12-7z",
  "all-lessons": "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
});

/** @param {App} app */
export const install = (app) => progress.watch(app.refresh);

/** @param {App} app @param {Route} route */
export const route = (app, { name, kept }) => new Lesson(app, name).open(kept?.task);
