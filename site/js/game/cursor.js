/**
 * A place in a tree of moves. A node's first child is its main line, and the rest are variations.
 */

/** @import { Game } from "../lib/types.js" */
import { upTo } from "./moves.js";

/** @typedef {{move: string, children: Node[]}} Node */

export class Cursor {
  /** @type {Node} */
  #root = { move: "", children: [] };
  /** From the root to the end of the line on show. @type {Node[]} */
  #path = [];
  /** How many moves of that line are on the board. */
  ply = 0;

  /** @param {Game} game It becomes the main line. */
  constructor(game, ply = game.moves.length) {
    this.game = upTo(game);
    this.showLine(game.moves, ply);
  }

  /** @returns {Game} */
  get line() {
    return { ...this.game, moves: this.#path.slice(1).map(({ move }) => move) };
  }

  /** The line as far as the board. */
  get here() {
    return upTo(this.line, this.ply);
  }

  get atEnd() {
    return this.ply === this.#path.length - 1;
  }

  /** How many moves the line on show has in common with the game. */
  get sharedPlies() {
    const { moves } = this.line;
    return [...moves, null].findIndex((move, ply) => move !== this.game.moves[ply]);
  }

  get isVariation() {
    return Math.max(this.#path.length - 1, this.game.moves.length) > this.sharedPlies;
  }

  /** Step along the line on show. @param {number} ply */
  goTo(ply) {
    this.ply = Math.max(0, Math.min(ply, this.#path.length - 1));
  }

  /** @param {string[]} moves From the start. Those that the tree lacks are added to it. */
  showLine(moves, ply = moves.length) {
    this.#path = [this.#root];
    for (const move of moves) {
      const { children } = this.#path[this.#path.length - 1];
      const known = children.find((child) => child.move === move);
      if (!known) children.push({ move, children: [] });
      this.#path.push(known ?? children[children.length - 1]);
    }
    this.goTo(ply);
  }

  /** @param {number} ply */
  showGame(ply) {
    this.showLine(this.game.moves, ply);
  }

  /** A move that was played here before leads on as it did then. @param {string} move */
  play(move) {
    const { moves } = this.here;
    const ply = moves.push(move);
    if (ply <= this.game.moves.length && moves.every((one, at) => one === this.game.moves[at])) {
      return this.showGame(ply);
    }
    if (this.#path[ply]?.move === move) return this.goTo(ply);
    this.showLine(moves);
    for (let [next] = this.#path[ply].children; next; [next] = next.children) this.#path.push(next);
  }
}
