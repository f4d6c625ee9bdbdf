/** A position to analyse: moves can be tried for both sides, and the computer gives its view. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/router.js" */
/** @import { Game, PartialView } from "../../lib/types.js" */
import { playOn } from "../../app/new-game.js";
import { Outlook } from "../../app/outlook.js";
import { SideBoard } from "../../app/side-board.js";
import { el } from "../../lib/dom.js";
import { worded } from "../../lib/i18n.js";
import { action } from "../../ui/buttons.js";

class Analysis extends SideBoard {
  name = "analysis";
  panel = el(
    "p",
    { class: "muted" },
    worded("span", "side-board.branched"),
    " ",
    worded("span", "coach.review.honesty"),
  );
  #outlook = new Outlook(this);

  leave = () => this.#outlook.stop();

  /** @param {PartialView} view */
  scene(view) {
    const advice = this.#outlook.advice(view);
    const [back, forward] = this.stepActions();
    const actions = [back, this.#outlook.action(), playOn(this.app, this.cursor.here), forward];
    return { ...super.scene(view), ...advice, actions };
  }
}

/** @param {App} app @param {Game} game */
export const open = (app, game) =>
  app.enter(new Analysis(app, { game, outcome: null }, "coach.analyse.title"));

/** @type {Slots} */
export const slots = {
  "side-board": (app, { game }) =>
    game?.moves.length === 0 ? [action("analyse", () => open(app, game))] : [],
};
