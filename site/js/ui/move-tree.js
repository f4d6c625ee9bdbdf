/** A tree of moves as rows: the main line in two columns, and each variation below its move. */

/** @import { Node } from "../game/tree.js" */
/** @import { Game } from "../lib/types.js" */
import { moveNumber, sideAt } from "../game/moves.js";
import { mainline, siblingsOf } from "../game/tree.js";
import { el } from "../lib/dom.js";

const DEEPEST_INDENT = 5;

/** @param {Node} node */
const commentOn = ({ comment }) => comment && el("span", { class: "comment" }, comment);

/**
 * @param {Node} root
 * @param {Game} game Says which side starts. Moves after its last are shown as a variation.
 * @param {(node: Node, number: string) => HTMLElement} buttonFor
 */
export function rowsOf(root, game, buttonFor) {
  /** @param {Node} node */
  const commentRow = (node) =>
    node.comment ? [el("li", { class: "aside" }, commentOn(node))] : [];
  const rows = commentRow(root);
  const line = mainline(root);
  const isTriedOn =
    game.moves.length > 0 && game.moves.every((move, ply) => move === line[ply]?.move);
  const played = isTriedOn ? line.slice(0, game.moves.length) : line;
  played.forEach((node, index) => {
    const place = { class: sideAt(game, index), "data-number": `${moveNumber(game, index)}.` };
    rows.push(el("li", place, buttonFor(node, "")), ...commentRow(node));
    addVariations(siblingsOf(node), index);
  });
  addVariations(played.at(-1)?.children ?? [], played.length);
  return rows;

  /** Add rows for variations, nested ones too. @param {Node[]} firsts @param {number} at */
  function addVariations(firsts, at) {
    /** @type {(nodes: Node[], index: number, depth: number) => [Node, number, number, boolean][]} */
    const branches = (nodes, index, depth) =>
      [...nodes].reverse().map((first) => [first, index, depth, true]);
    const waiting = branches(firsts, at, 1);
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [first, start, depth, begins] = next;
      const row = el("li", { class: begins ? "aside variation" : "aside variation resumed" });
      row.style.setProperty("--depth", `${Math.min(depth, DEEPEST_INDENT)}`);
      rows.push(row);
      for (let [node, index] = [first, start]; node; [node] = node.children, index++) {
        const isWhite = sideAt(game, index) === "white";
        const number = `${moveNumber(game, index)}${isWhite ? "." : "…"} `;
        row.append(buttonFor(node, isWhite || node === first ? number : ""), commentOn(node) || "");
        if ((begins && node === first) || !siblingsOf(node).length) continue;
        if (node.children.length) waiting.push([node.children[0], index + 1, depth, false]);
        waiting.push(...branches(siblingsOf(node), index, depth + 1));
        break;
      }
    }
  }
}
