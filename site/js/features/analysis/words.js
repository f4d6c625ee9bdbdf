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
export function standingInWords({ report, query }, turn) {
  const headline = t("turn.of", { side: sideName(turn) });
  // Moves that look equal may yet differ, until they are proven or the search is done.
  if (!report || (report.areEqual && !report.isProven && report.done < 1))
    return { headline, status: t(`analysis.${query.state === "failed" ? "failed" : "looking"}`) };
  const [{ value }] = report.moves;
  const side = sideName(value === "loss" ? opponent(turn) : turn);
  const claim = report.areEqual ? `every.${value}` : value === "draw" ? "level" : "ahead";
  const status = t(`analysis.${claim}.${report.isProven ? "proven" : "opinion"}`, { side });
  return { headline, status };
}
