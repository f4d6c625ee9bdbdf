/** A game that borrows the board: to step through, to try moves in, and to take up. */

/** @import { PartialView } from "../lib/types.js" */
/** @import { Original, Scene } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
/** @import { Mode } from "./state.js" */
import { Cursor } from "../game/cursor.js";
import { sideName, t } from "../lib/i18n.js";
import { action } from "../ui/buttons.js";
import { playOn } from "./new-game.js";

/** @implements {Mode} */
export class SideBoard {
  name = "side-board";
  steps = true;
  /** @type {Pick<Scene, "players" | "names">} */
  seats = {};

  /** @param {App} app @param {Original} original @param {string} titleKey */
  constructor(app, original, titleKey) {
    this.app = app;
    this.original = original;
    this.cursor = new Cursor(original.game);
    this.title = () => t(titleKey);
  }

  /** @param {string} move */
  play(move) {
    this.cursor.play(move);
  }

  /** Go back to the game, after this many plies. @param {number} ply */
  showGame(ply) {
    this.cursor.showGame(ply);
    this.app.refresh();
  }

  /** A move back and a move forward, for the two ends of the bar. */
  stepActions() {
    const { app, cursor } = this;
    return [
      action("review-back", () => app.goTo(cursor.ply - 1), {
        disabled: !cursor.ply,
        repeats: true,
      }),
      action("review-forward", () => app.goTo(cursor.ply + 1), {
        disabled: cursor.atEnd,
        repeats: true,
      }),
    ];
  }

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    const { app, cursor, original } = this;
    const { isVariation, atEnd } = cursor;
    const outcome = atEnd ? (view.outcome ?? (isVariation ? null : original.outcome)) : null;
    const toGame = isVariation && action("main-line", () => this.showGame(cursor.sharedPlies));
    const scene = {
      ...this.seats,
      original,
      outcome,
      actions: [playOn(app, cursor.here), toGame, "side-board"],
    };
    if (outcome || !view.legal) return scene;
    const status = t(isVariation ? "side-board.branched" : "side-board.advice");
    return { ...scene, headline: t("turn.of", { side: sideName(view.turn) }), status };
  }
}
