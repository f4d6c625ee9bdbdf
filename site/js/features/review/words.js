/** Puts the review's remarks into words. */

/** @import { Remark, Side, Slip } from "../../lib/types.js" */
/** @import { Note } from "../../ui/scene.js" */
import { t } from "../../lib/i18n.js";
import { bothSides, gapsOf, hedged } from "../../ui/coach-words.js";

/** @param {Remark} remark */
export const verdictInWords = ({ label }) => t(`coach.verdict.${label}`);

/** Say what a move did to the result. @param {Remark} remark */
export const claimOf = ({ claim, side, proven }) =>
  hedged(`coach.claim.${claim}`, bothSides(side), proven);

/** @param {Slip} slip */
export const titleOf = ({ code }) => t(`coach.slip.${code}.title`);

/** @type {(slip: Slip, side: Side) => string} */
export const whatWentWrong = (slip, side) => t(`coach.slip.${slip.code}`, gapsOf(slip, side));

/** @type {(slip: Slip, side: Side) => string} */
export const whatIsBetter = (slip, side) => t(`coach.slip.${slip.code}.better`, gapsOf(slip, side));

/** Return the sign beside a marked move. @type {(remark: Remark) => Note} */
export function noteOn(remark) {
  const { symbol, verdict, slip } = remark;
  const label = slip && !symbol ? titleOf(slip) : verdictInWords(remark);
  return { symbol: symbol ?? "?", label, kind: verdict === "mistake" ? "bad" : "hint" };
}
