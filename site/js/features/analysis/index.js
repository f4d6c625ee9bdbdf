/** A position to analyse: moves can be tried for both sides, and the computer gives its view. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/features.js" */
/** @import { Route } from "../../app/router.js" */
/** @import { PartialView } from "../../lib/types.js" */
import { gameAddress } from "../../app/address.js";
import { playOn } from "../../app/new-game.js";
import { Outlook } from "../../app/outlook.js";
import { SideBoard } from "../../app/side-board.js";
import { NEW_GAME, sameGame } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { action, drawButtons } from "../../ui/buttons.js";

class Analysis extends SideBoard {
  name = "analysis";
  path = "analyse";
  panel = el("div", { class: "tools" });
  #outlook = new Outlook(this);

  get address() {
    return sameGame(this.original.game, NEW_GAME) ? this.path : super.address;
  }

  leave = () => this.#outlook.stop();

  drawPanel = () => drawButtons(this.panel, this.app.features.actions("sources"), "item");

  /** @param {PartialView} view */
  scene(view) {
    const advice = this.#outlook.advice(view);
    const [back, forward] = this.stepActions();
    const actions = [back, this.#outlook.action(), playOn(this.app, this.cursor.here), forward];
    return { ...super.scene(view), ...advice, actions };
  }
}

/** @param {App} app @param {Route} route */
export function route(app, { original = { game: NEW_GAME, outcome: null }, kept }) {
  if (sameGame(original.game, app.state.match)) app.match.noteHelp();
  app.enter(new Analysis(app, original, "place.analyse").restore(kept));
}

/** @type {Slots} */
export const slots = {
  "side-board": (app, { original }) =>
    original?.game.moves.length === 0
      ? [action("analyse", () => app.router.go(gameAddress("analyse", original)))]
      : [],
};
