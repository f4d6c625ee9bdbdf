/** The way into a lesson. */

/** @import { App } from "../../app/controller.js" */
/** @import { Route } from "../../app/router.js" */
import { progress } from "../../storage/progress.js";
import { addIcons } from "../../ui/icons.js";
import { Lesson } from "./lesson.js";

addIcons({
  "next-lesson": "m7 6 6 6-6 6M17 6v12",
  "play-game": "M7 5v14l12-7z",
  puzzles: "M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4z",
});

/** @param {App} app */
export const install = (app) => progress.watch(app.refresh);

/** @param {App} app @param {Route} route */
export const route = (app, { name }) => new Lesson(app, name).open();
