/** Puts the coach's findings into words. */

/** @import { Choice, Fact, Side, Values } from "../lib/types.js" */
import { opponent } from "../game/moves.js";
import { language, sideName, t } from "../lib/i18n.js";

/** @param {Side} side */
export const bothSides = (side) => ({ side: sideName(side), other: sideName(opponent(side)) });

/** Return the values for a fact's placeholders. @param {Fact} fact @param {Side} side */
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
 * Return sentences that say why a move is good, the strongest reason first.
 * @type {(choice: Choice, side: Side) => string[]}
 */
export function reasons({ merits, winsIn }, side) {
  const win = winsIn && winsIn > 1 ? [t("coach.wins-in", { count: winsIn })] : [];
  return [...win, ...merits.map((fact) => factInWords(fact, side))];
}

/**
 * Return a claim's words, phrased as a proof or as an opinion.
 * @type {(key: string, values: Values, proven: boolean) => string}
 */
export const hedged = (key, values, proven) => t(key + (proven ? ".proven" : ".opinion"), values);
