/** Puts the values of moves into words. */

/** @import { MoveValue, Side } from "../../lib/types.js" */
/** @import { Engine } from "./engine.js" */
import { opponent } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";

/** @param {MoveValue} value */
export function valueInWords({ value, isProven, moves, isExact }) {
  if (!moves) return t(`analysis.${value}.${isProven ? "proven" : "opinion"}`);
  return t(`analysis.${value}.${isExact ? "in" : "within"}`, { count: moves });
}

/** @param {MoveValue} value */
export const trapsInWords = ({ value, losingReplies: count, replies: total }) =>
  value === "draw" && count > 0 && t("analysis.traps", { count, total });

/** Say whose turn it is and who stands better. @param {Engine} engine @param {Side} turn */
export function standingInWords({ report, study }, turn) {
  const headline = t("turn.of", { side: sideName(turn) });
  if (!report)
    return { headline, status: t(study?.hasFailed ? "analysis.failed" : "analysis.looking") };
  const [{ value }] = report.moves;
  const side = sideName(value === "loss" ? opponent(turn) : turn);
  const key = `${value === "draw" ? "level" : "ahead"}.${report.isProven ? "proven" : "opinion"}`;
  return { headline, status: t(`analysis.${key}`, { side }) };
}
