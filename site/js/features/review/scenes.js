/** The review's words and marks for a move of the game, and for a line that explains one. */

/** @import { Choice, Remark } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Findings } from "./findings.js" */
import { marksOn } from "../../board/marks.js";
import { parts, sideAt } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { bothSides, factInWords, hedged, reasons } from "../../ui/coach-words.js";
import { verdictInWords } from "./findings.js";
import { shapesOf, titleOf, whatIsBetter, whatWentWrong } from "./moments.js";

/** @typedef {{index: number, choice: Choice}} Line A line, and the move that it explains. */

/** Say what a move did to the result. @param {Remark} annotation */
export const claimOf = ({ claim, side, proven }) =>
  hedged(`coach.claim.${claim}`, bothSides(side), proven);

/** @type {(findings: Findings, ply: number) => Advice} */
export function ofMove(findings, ply) {
  const { annotations, state, story, marked, game } = findings;
  const index = ply - 1;
  const [annotation, atEnd] = [annotations[index], ply === game.moves.length];
  /** @param {string} key */
  const plainly = (key) => ({ headline: t("coach.review.title"), status: t(key) });
  if (!ply) return plainly("coach.review.start");
  if (state === "working" && (atEnd || !annotation)) return plainly("coach.review.working");
  if (!annotation) return plainly("coach.review.pending");

  const { move, side, symbol, unclaimed } = annotation;
  const [slip, praise] = [findings.momentAt(index)?.slip, findings.praiseAt(index)];
  const isDecisive = index === story.turningPoint && !unclaimed;
  /** @param {string} label */
  const headed = (label) => `${isDecisive ? t("coach.review.turning-point") : label}: ${move}`;
  const better = findings.isMarked(index) && findings.shownBetterAt(index)?.move;
  /** @type {NonNullable<Advice["arrows"]>} */
  const arrows = better ? [{ move: better, kind: "hint" }] : [];
  const named = better ? ` ${t("coach.review.better", { move: better })}` : "";

  if (slip && !unclaimed) {
    const status = whatWentWrong(slip, side) + named;
    return { headline: headed(titleOf(slip)), status, ...(better ? { arrows } : shapesOf(slip)) };
  }
  if (praise) {
    const [headline, status] = [headed(t("coach.review.praise")), factInWords(praise, side)];
    return { headline, status, marks: marksOn(praise.points, "hint") };
  }
  if (atEnd && state === "done" && !marked.length) return plainly("coach.review.clean");
  const { target } = parts(move);
  // Where only the removal was wrong, a ring of each kind would lie on the same point.
  const isRinged = symbol && !unclaimed && (!better || parts(better).target !== target);
  const marks = marksOn(isRinged ? [target] : [], "bad");
  const caveat = state === "done" || annotation.proven ? "" : ` ${t("coach.review.provisional")}`;
  const status = claimOf(annotation) + caveat;
  return { headline: headed(verdictInWords(annotation)), status, marks, arrows };
}

/** @type {(findings: Findings, line: Line, ply: number) => Advice} */
export function ofLine(findings, { index, choice }, ply) {
  const [move, side] = [findings.game.moves[index], sideAt(findings.game, index)];
  const [isFirst, wasPlayed] = [ply === index + 1, choice.move === move];
  const [last, next] = choice.line.slice(ply - index - 1);
  const slip = findings.momentAt(index)?.slip;
  const why = () => reasons(choice, side)[0] ?? (slip && whatIsBetter(slip, side));
  const onward = t(next ? "coach.review.line.step" : "coach.review.line.end");
  const lead = t(`coach.review.line.${wasPlayed ? "played" : "better"}`, { move });
  return {
    headline: `${lead}: ${isFirst ? "" : "… "}${last}`,
    status: (isFirst && !wasPlayed && why()) || onward,
    arrows: next ? [{ move: next, kind: "hint" }] : [],
  };
}
