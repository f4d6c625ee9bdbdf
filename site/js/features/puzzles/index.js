/** The ways into the puzzles. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/router.js" */
import { progress, today } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { Puzzle } from "./puzzle.js";

/** @param {App} app @param {number} [day] For the puzzle of that day. */
export const open = (app, day) => new Puzzle(app, day).open();

/** @type {Slots} */
export const slots = {
  "menu-learn": (app) => [
    action("puzzles", () => open(app)),
    action("daily", () => open(app, today())),
  ],
  offers(app) {
    const { graduated, results, days } = progress.read();
    const isDue = (graduated || results.length > 0) && !days.includes(today());
    return [isDue && app.state.atHome && action("offer-daily", () => open(app, today()))];
  },
};
