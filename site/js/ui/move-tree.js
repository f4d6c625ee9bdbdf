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
 * @param {Game} game Says which side starts.
 * @param {(node: Node, number: string) => HTMLElement} buttonFor
 */
export function rowsOf(root, game, buttonFor) {
  /** @param {Node} node */
  const commentRow = (node) =>
    node.comment ? [el("li", { class: "aside" }, commentOn(node))] : [];
  const rows = commentRow(root);
  mainline(root).forEach((node, index) => {
    const place = { class: sideAt(game, index), "data-number": `${moveNumber(game, index)}.` };
    rows.push(el("li", place, buttonFor(node, "")), ...commentRow(node));
    addVariations(node, index);
  });
  return rows;

  /** A variation's row breaks off for its own variations. @param {Node} main @param {number} at */
  function addVariations(main, at) {
    /** @type {(of: Node, index: number, depth: number) => [Node, number, number, boolean][]} */
    const branches = (of, index, depth) =>
      siblingsOf(of)
        .reverse()
        .map((first) => [first, index, depth, true]);
    const waiting = branches(main, at, 1);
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
        waiting.push(...branches(node, index, depth + 1));
        break;
      }
    }
  }
}
