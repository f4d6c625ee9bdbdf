/** The review's words and marks for a move of the game, a line that explains one, and a try. */

/** @import { Choice, Outcome, Side, Slip } from "../../lib/types.js" */
/** @import { Query } from "../../shell/query.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Findings } from "./findings.js" */
import { marksOn } from "../../board/marks.js";
import { opponent, parts, sideAt } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { factInWords, hedged, reasons } from "../../ui/coach-words.js";
import { isMarked } from "./findings.js";
import { claimOf, titleOf, verdictInWords, whatIsBetter, whatWentWrong } from "./words.js";

/** @typedef {{index: number, choice: Choice}} Line A line, and the move that it explains. */

/** @type {(findings: Findings, ply: number, learner: Side, outcome: Outcome | null) => Advice} */
export function ofMove(findings, ply, learner, outcome) {
  const { remarks, isWorking, isDone, story, game } = findings;
  const [remark, atEnd] = [remarks[ply - 1], ply === game.moves.length];
  /** @param {string} key */
  const plainly = (key) => ({ headline: t("coach.review.title"), status: t(key) });
  if (!ply) return plainly("coach.review.start");
  if (isWorking && (atEnd || !remark)) return plainly("coach.review.working");
  if (!remark) return plainly("coach.review.pending");

  const { index, move, side, symbol, unclaimed, slip, praise } = remark;
  // With no move to show first, the review opens at the end, which may be the opponent's move.
  const isLead = atEnd && story.firstShown === null && !isMarked(remark);
  if (isLead && outcome?.reason === "time" && outcome.winner) {
    const headline = t("end.time", { loser: sideName(opponent(outcome.winner)) });
    return { ...plainly("coach.review.clean"), headline };
  }
  if (isLead && !(praise && side === learner)) return plainly("coach.review.clean");
  const isDecisive = index === story.turningPoint && !unclaimed;
  /** @param {string} label */
  const headed = (label) => `${isDecisive ? t("coach.review.turning-point") : label}: ${move}`;
  const better = isMarked(remark) && findings.shownBetter(remark)?.move;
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
  const { target } = parts(move);
  // Where only the removal was wrong, a ring of each kind would lie on the same point.
  const isRinged = symbol && !unclaimed && (!better || parts(better).target !== target);
  const marks = marksOn(isRinged ? [target] : [], "bad");
  const caveat = isDone || remark.proven ? "" : ` ${t("coach.review.provisional")}`;
  const status = claimOf(remark) + caveat;
  return { headline: headed(verdictInWords(remark)), status, marks, arrows };
}

/** Mark the reply that punishes a slip, or the chance it missed. @type {(slip: Slip) => Advice} */
function shapesOf({ points, reply }) {
  if (!reply) return { marks: marksOn(points, "hint") };
  const others = points.filter((point) => point !== parts(reply).target);
  return { marks: marksOn(others, "bad"), arrows: [{ move: reply, kind: "bad" }] };
}

/** @type {(findings: Findings, line: Line, ply: number) => Advice} */
export function ofLine(findings, { index, choice }, ply) {
  const [move, side] = [findings.game.moves[index], sideAt(findings.game, index)];
  const [isFirst, wasPlayed] = [ply === index + 1, choice.move === move];
  const [last, next] = choice.line.slice(ply - index - 1);
  const slip = findings.remarks[index]?.slip;
  const why = () => reasons(choice, side)[0] ?? (slip && whatIsBetter(slip, side));
  const onward = t(next ? "coach.review.line.step" : "coach.review.line.end");
  const lead = t(`coach.review.line.${wasPlayed ? "played" : "better"}`, { move });
  return {
    headline: isFirst && wasPlayed ? lead : `${lead}: ${isFirst ? "" : "… "}${last}`,
    status: (isFirst && !wasPlayed && why()) || onward,
    arrows: next ? [{ move: next, kind: "hint" }] : [],
  };
}

/** Give the computer's view of a position. @type {(outlook: Query<"coach.hint">, turn: Side) => Advice} */
export function ofOutlook({ state, answer }, turn) {
  if (!answer) return state === "working" ? { status: t("coach.hint.thinking") } : {};
  const { advised, leader, proven } = answer;
  const side = leader ? sideName(leader) : "";
  const standing = hedged(leader ? "analysis.ahead" : "analysis.level", { side }, proven);
  const [why = ""] = advised.winsIn ? reasons(advised, turn) : [];
  return {
    headline: t("coach.outlook.move", { side: sideName(turn), move: advised.move }),
    status: `${standing} ${why}`,
    arrows: [{ move: advised.move, kind: "hint" }],
  };
}
