/** The ways into the lessons. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/router.js" */
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { Lesson } from "./lesson.js";

/** @param {App} app */
export const install = (app) => progress.watch(app.refresh);

/** @param {App} app */
export const open = (app) => new Lesson(app).open();

/** @type {Slots} */
export const slots = {
  "menu-learn": (app) => [action("lessons", () => open(app))],
  offers(app) {
    const { lessons, graduated, results } = progress.read();
    if (!app.state.atHome || graduated || results.length) return [];
    return [action(lessons.length ? "offer-resume" : "offer-lessons", () => open(app))];
  },
};
