/** Tracks which line of a tree of moves is shown, and which of its moves is on the board. */

/** @import { Game, Nodes } from "../lib/types.js" */
/** @import { Node } from "./tree.js" */
import { upTo } from "./moves.js";
import { mainline, pathTo, treeOf } from "./tree.js";

export class Cursor {
  /** From the root to the end of the line on show. @type {Node[]} */
  path = [];
  /** How many moves of that line are on the board. */
  ply = 0;
  /** Counts the tree's changes, so that the move list is rebuilt only after one. */
  revision = 0;

  /** @param {Game} game The line to show. @param {Nodes | null} [nodes] The tree that it is in. */
  constructor(game, ply = game.moves.length, nodes = null) {
    this.game = upTo(game);
    this.root = treeOf(nodes ?? undefined);
    this.showLine(game.moves, ply);
  }

  /** @returns {Game} */
  get line() {
    return { ...this.game, moves: this.path.slice(1).map(({ move }) => move) };
  }

  /** The shown line, up to the move on the board. */
  get here() {
    return upTo(this.line, this.ply);
  }

  get node() {
    return this.path[this.ply];
  }

  get atEnd() {
    return this.ply === this.path.length - 1;
  }

  /** How many moves the line on show has in common with the game. */
  get sharedPlies() {
    const { moves } = this.line;
    return [...moves, null].findIndex((move, ply) => move !== this.game.moves[ply]);
  }

  get isVariation() {
    return Math.max(this.path.length - 1, this.game.moves.length) > this.sharedPlies;
  }

  /** Go to a ply of the shown line, stopping at either end. @param {number} ply */
  goTo(ply) {
    this.ply = Math.max(0, Math.min(ply, this.path.length - 1));
  }

  /** Go to a node, and show the line through it to the end. @param {Node} node */
  showNode(node) {
    const path = pathTo(node);
    this.path = [...path, ...mainline(node)];
    this.ply = path.length - 1;
  }

  /** Show a line from the start, adding any moves that the tree lacks. @param {string[]} moves */
  showLine(moves, ply = moves.length) {
    this.path = [this.root];
    for (const move of moves) this.path.push(this.#child(this.path[this.path.length - 1], move));
    this.goTo(ply);
  }

  /** The shown line as child indexes. Moves won't do, since two branches may have the same one. */
  get branches() {
    return this.path.slice(1).map((node, ply) => this.path[ply].children.indexOf(node));
  }

  /** @param {number[]} branches @param {number} ply */
  showBranches(branches, ply) {
    this.path = [this.root];
    for (const branch of branches) this.path.push(this.path[this.path.length - 1].children[branch]);
    this.goTo(ply);
  }

  /** @param {number} ply */
  showGame(ply) {
    this.showLine(this.game.moves, ply);
  }

  /** Play a move, following its branch if the tree already has one. @param {string} move */
  play(move) {
    const ply = this.ply + 1;
    if (this.ply <= this.sharedPlies && move === this.game.moves[this.ply])
      return this.showGame(ply);
    if (this.path[ply]?.move === move) return this.goTo(ply);
    this.showNode(this.#child(this.node, move));
  }

  /** @param {Node} parent @param {string} move */
  #child(parent, move) {
    const known = parent.children.find((child) => child.move === move);
    if (known) return known;
    const child = { move, parent, children: [] };
    parent.children.push(child);
    this.revision += 1;
    return child;
  }
}
