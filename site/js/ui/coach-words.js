/** The coach's findings (morris/api/coach.py), in words. */

/** @import { Side } from "../lib/types.js" */
import { opponent } from "../game/moves.js";
import { language, sideName, t } from "../lib/i18n.js";

/**
 * @typedef {{code: string, points: string[]}} Fact
 * @typedef {{move: string, line: string[], merits: Fact[], winsIn: number | null}} Choice A move,
 *   with the line that the computer expects from it.
 */

/** @param {Side} side */
export const bothSides = (side) => ({ side: sideName(side), other: sideName(opponent(side)) });

/**
 * @param {Fact} fact
 * @param {Side} side The side to move.
 * @param {"fact" | "matter"} [as] Said of a move, or of the position before it.
 */
export function factInWords({ code, points }, side, as = "fact") {
  const list = new Intl.ListFormat(language()).format(points);
  return t(`coach.${as}.${code}`, { ...bothSides(side), points: list });
}

/**
 * Why a move is worth playing, the strongest reason first.
 * @type {(choice: Choice, side: Side) => string[]}
 */
export function reasons({ merits, winsIn }, side) {
  const win = winsIn && winsIn > 1 ? [t("coach.wins-in", { count: winsIn })] : [];
  return [...win, ...merits.map((fact) => factInWords(fact, side))];
}

/**
 * Say whether a claim is a proof or an opinion.
 * @type {(claim: string, proven: boolean) => string}
 */
export const hedged = (claim, proven) => t(proven ? "coach.proven" : "coach.opinion", { claim });
