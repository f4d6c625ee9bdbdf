/** The coach's findings (morris/api/coach.py), in words. */

/** @import { Side, Values } from "../lib/types.js" */
import { opponent } from "../game/moves.js";
import { language, sideName, t } from "../lib/i18n.js";

/**
 * @typedef {{code: string, points: string[]}} Fact
 * @typedef {object} Choice A move.
 * @property {string} move
 * @property {string[]} line The play that the computer expects from it.
 * @property {Fact[]} merits
 * @property {number | null} winsIn
 * @property {string | null} [lesson] The one that teaches its first merit.
 */

/** @param {Side} side */
export const bothSides = (side) => ({ side: sideName(side), other: sideName(opponent(side)) });

/** What the words of a fact may name. @param {Fact} fact @param {Side} side */
export const gapsOf = ({ points }, side) => ({
  ...bothSides(side),
  points: new Intl.ListFormat(language()).format(points),
});

/**
 * @param {Fact} fact
 * @param {Side} side The side to move.
 * @param {"fact" | "matter"} [as] Said of a move, or of the position before it.
 */
export const factInWords = (fact, side, as = "fact") =>
  t(`coach.${as}.${fact.code}`, gapsOf(fact, side));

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
 * @type {(key: string, values: Values, proven: boolean) => string}
 */
export const hedged = (key, values, proven) => t(key + (proven ? ".proven" : ".opinion"), values);
