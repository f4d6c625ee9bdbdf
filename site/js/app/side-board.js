/** A game that borrows the board: to step through, to try moves in, and to take up. */

/** @import { Original, PartialView } from "../lib/types.js" */
/** @import { Scene } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
/** @import { Mode } from "./state.js" */
import { Cursor } from "../game/cursor.js";
import { NEW_GAME, sameGame } from "../game/moves.js";
import { nodesOf } from "../game/tree.js";
import { sideName, t } from "../lib/i18n.js";
import { rulesOf, variantOf } from "../lib/variants.js";
import { action } from "../ui/buttons.js";
import { barSteps } from "../ui/move-list.js";
import { gameAddress } from "./address.js";
import { playOn } from "./new-game.js";

/** @implements {Mode} */
export class SideBoard {
  name = "side-board";
  /** What its address has before the game. */
  path = "";
  steps = true;
  /** @type {Pick<Scene, "players" | "names">} */
  seats = {};

  /** @param {App} app @param {Original} original @param {string} titleKey */
  constructor(app, original, titleKey) {
    this.app = app;
    this.original = original;
    this.cursor = new Cursor(original.game, undefined, original.nodes);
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

  get address() {
    return gameAddress(this.path, this.original);
  }

  /** The match needs no keeping, and nor does an empty board. */
  get isInHand() {
    const { game } = this.original;
    const empty = { ...NEW_GAME, rules: rulesOf(variantOf(game.rules)) };
    const isAtHand = sameGame(game, this.app.state.match) || sameGame(game, empty);
    const nodes = nodesOf(this.cursor.root);
    const isAsOpened =
      nodes.length === game.moves.length + 1 && !nodes.some(({ comment, mark }) => comment || mark);
    return !isAtHand || !isAsOpened;
  }

  keep() {
    const { original, seats, cursor } = this;
    return {
      original,
      seats,
      nodes: nodesOf(cursor.root),
      branches: cursor.branches,
      ply: cursor.ply,
    };
  }

  /** @param {ReturnType<SideBoard["keep"]>} [kept] */
  restore(kept) {
    if (!kept) return this;
    this.cursor = new Cursor(kept.original.game, 0, kept.nodes);
    this.cursor.showBranches(kept.branches, kept.ply);
    return Object.assign(this, { original: kept.original, seats: kept.seats });
  }

  stepActions = () => barSteps(this.cursor, this.app.goTo);

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    const { app, cursor, original } = this;
    const { isVariation, atEnd } = cursor;
    const outcome = atEnd ? (view.outcome ?? (isVariation ? null : original.outcome)) : null;
    const toGame = isVariation && action("main-line", () => this.showGame(cursor.sharedPlies));
    const [back, forward] = this.stepActions();
    const scene = {
      ...this.seats,
      original,
      nodes: () => nodesOf(cursor.root),
      outcome,
      actions: [back, toGame || "side-board", playOn(app, cursor.here), forward],
    };
    if (outcome || !view.legal) return scene;
    const status = t(isVariation ? "side-board.branched" : "side-board.advice");
    return { ...scene, headline: t("turn.of", { side: sideName(view.turn) }), status };
  }
}
