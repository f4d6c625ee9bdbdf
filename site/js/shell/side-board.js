/** A game that borrows the board: to step through, to try moves in, and to take up. */

/** @import { Original, PartialView } from "../lib/types.js" */
/** @import { Scene } from "../ui/scene.js" */
/** @import { Mode } from "./mode.js" */
import { Cursor } from "../game/cursor.js";
import { nodesOf } from "../game/tree.js";
import { sideName, t } from "../lib/i18n.js";
import { barSteps } from "../ui/move-list.js";
import { gameAddress } from "./address.js";
import { stage } from "./stage.js";

/** @implements {Mode} */
export class SideBoard {
  name = "side-board";
  /** What its address has before the game. */
  path = "";

  /** @param {Original} original @param {string} titleKey */
  constructor(original, titleKey) {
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
    stage.refresh();
  }

  get address() {
    return gameAddress(this.path, this.original);
  }

  /** @returns {Pick<Scene, "players" | "names">} */
  get seats() {
    const { played, known = {} } = this.original;
    const names = played?.names ?? { white: known.White, black: known.Black };
    return { players: played?.players, names };
  }

  keep() {
    const { original, cursor } = this;
    return { original, nodes: nodesOf(cursor.root), branches: cursor.branches, ply: cursor.ply };
  }

  /** Go on from where the player left, unless it was saved anew since. @param {ReturnType<SideBoard["keep"]>} [kept] */
  restore(kept) {
    if (!kept || kept.original.saved !== this.original.saved) return this;
    this.cursor = new Cursor(this.original.game, 0, kept.nodes);
    this.cursor.showBranches(kept.branches, kept.ply);
    return this;
  }

  stepActions = () => barSteps(this.cursor, stage.goTo);

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    const { cursor, original } = this;
    const { isVariation, atEnd } = cursor;
    const ended = original.asOpened ?? { moves: original.game.moves, outcome: original.outcome };
    const isAtEnding = `${cursor.here.moves}` === `${ended.moves}`;
    const outcome = (atEnd && view.outcome) || (isAtEnding ? ended.outcome : null);
    const nodes = () => nodesOf(cursor.root);
    const scene = { ...this.seats, steps: true, original, nodes, outcome };
    if (outcome || !view.legal) return scene;
    const status = t(isVariation ? "side-board.branched" : "side-board.advice");
    return { ...scene, headline: t("turn.of", { side: sideName(view.turn) }), status };
  }
}
