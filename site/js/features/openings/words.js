/** What Python says of the openings (morris/api/openings.py), and the same in words. */

/** @import { Side } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
import { marksOn } from "../../board/marks.js";
import { sideName, t } from "../../lib/i18n.js";

/**
 * @typedef {{move: string, side: Side, proven: boolean, code: string, points: string[]}} Step
 *
 * @typedef {object} Choice The moves of one position. There are none once the book has ended.
 * @property {Record<string, "holds" | "wins" | "slips" | "loses">} verdicts
 * @property {string[]} best
 * @property {number} losing
 *
 * @typedef {object} Summary
 * @property {string} name
 * @property {Side} loser
 * @property {string[]} leadIn
 * @property {string} mistake
 * @property {Record<string, Side>} pieces After the mistake.
 *
 * @typedef {object} Details
 * @property {Step[]} steps From the empty board.
 * @property {Choice} choice The loser's, in place of the mistake.
 * @property {Choice[]} tasks The winner's first turns.
 * @property {number} winsIn The winner's moves from the mistake to the end of the game.
 * @property {number} movesLeft The same from the last step.
 * @property {string | null} next
 *
 * @typedef {Summary & Details} Trap
 */

export const OVERVIEW = "learn/openings";

/** @param {{name: string}} trap @param {"name" | "about" | "why" | "instead"} part */
export const trapWords = ({ name }, part) => t(`openings.trap.${name}.${part}`);

/** A move in a sentence, with its threats marked. @type {(step: Step) => Advice} */
export function stepInWords({ move, side, code, points }) {
  const [[target, removed], [point, second]] = [move.split("x"), points];
  const values = { side: sideName(side), move: target, removed, point, second };
  return { status: t(`openings.step.${code}`, values), marks: marksOn(points, "hint") };
}

/** The moves that keep the draw, said and marked. @type {(choice: Choice) => Advice} */
export function safeMoves({ best, losing }) {
  const headline = t("action.safe-moves");
  if (!losing) return { headline, status: t("openings.none-losing") };
  const arrows = best.map((move) => ({ move, kind: /** @type {const} */ ("good") }));
  return { headline, status: t("openings.safe", { moves: best.join(", ") }), arrows };
}
