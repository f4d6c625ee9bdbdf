/** A sheet of paper, and the diagram of a position on it. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Placement } from "../../lib/types.js" */
import { Grid } from "../../board/grid.js";
import { arrow, cross } from "../../board/marks.js";
import { smallBoard } from "../../board/small-board.js";
import { parts } from "../../game/moves.js";
import { el, svg } from "../../lib/dom.js";
import { sideName, t } from "../../lib/i18n.js";
import { variantOf } from "../../lib/variants.js";

const RADIUS = 42;

/** @type {(name: string, title: string, ...children: Child[]) => HTMLElement} */
export const sheet = (name, title, ...children) =>
  el("section", { "data-sheet": name }, el("h2", {}, title), ...children);

/** Draw a position, with its files and ranks. @param {Placement} position @param {string} [move] To mark. */
export function diagram({ variant, pieces }, move) {
  const grid = new Grid(variantOf(variant).geometry);
  const { files, spotOf, size } = grid;
  const board = smallBoard(variantOf(variant), pieces, RADIUS);
  files.forEach((file, index) => {
    const { x, y } = spotOf(`${file}${index + 1}`);
    board.append(
      svg("text", { x, y: size + 24 }, file),
      svg("text", { x: -10, y: y + 14 }, `${index + 1}`),
    );
  });
  if (move) {
    const { removed } = parts(move);
    const d = [...arrow(move, grid), removed && cross(spotOf(removed), 24)].join("");
    board.append(svg("path", { class: "note halo", d }), svg("path", { class: "note", d }));
  }
  board.setAttribute("viewBox", `-30 0 ${size + 30} ${size + 36}`);
  return board;
}

/** Say whose turn it is, and what is in hand. @param {Placement} position */
export const turnAndHands = ({ turn, hands }) => [
  el("p", {}, t("turn.of", { side: sideName(turn) })),
  hands.white + hands.black > 0 && el("p", {}, t("analysis.picture.hands", hands)),
];
