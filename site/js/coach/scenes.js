/** What the review says and draws: of a move of the game, and of a line that explains one. */

/** @import { Game, Scene } from "../types.js" */
/** @import { Findings } from "./findings.js" */
/** @import { Choice } from "./words.js" */
import { t } from "../i18n.js";
import { parts, sideAt } from "../moves.js";
import { claim, isFault, isMoment, reasons, verdictInWords } from "./words.js";

/** @typedef {{index: number, choice: Choice}} Line A line, and the move that it explains. */

/**
 * @param {Findings} findings
 * @param {number} turn
 * @returns {Partial<Scene>}
 */
export function ofMove({ remarks, state, turningPoint, moments, revealed, game }, turn) {
  const remark = remarks[turn - 1];
  const atEnd = turn === game.moves.length;
  const headline = t("coach.review.title");
  if (!turn) return { headline, status: t("coach.review.start") };
  if (state === "working" && (atEnd || !remark)) {
    return { headline, status: t("coach.review.working") };
  }
  if (!remark) return { headline, status: t("coach.review.pending") };
  if (atEnd && state === "done" && !moments.length) {
    return { headline, status: t("coach.review.clean") };
  }
  const decisive = turn - 1 === turningPoint && !remark.unclaimed;
  const verdict = decisive ? t("coach.review.turning-point") : verdictInWords(remark);
  const better = isMoment(remark) && revealed.has(turn - 1) && remark.instead?.move;
  const { target } = parts(remark.move);
  // Where only the removal was wrong, a ring of each kind would lie on the same point.
  const marked = isFault(remark) && (!better || parts(better).target !== target);
  return {
    headline: `${verdict}: ${remark.move}`,
    status: claim(remark),
    marks: marked ? { [target]: "bad" } : {},
    arrows: better ? [{ move: better, kind: "good" }] : [],
  };
}

/**
 * @param {Game} game
 * @param {Line} line
 * @param {number} turn
 * @returns {Partial<Scene>}
 */
export function ofLine(game, { index, choice }, turn) {
  const move = game.moves[index];
  const first = turn === index + 1;
  const [last, next] = choice.line.slice(turn - index - 1);
  const why = first && reasons(choice, sideAt(game, index))[0];
  const lead = t(`coach.review.line.${choice.move === move ? "played" : "better"}`, { move });
  return {
    headline: `${lead}: ${first ? "" : "… "}${last}`,
    status: why || t(next ? "coach.review.line.step" : "coach.review.line.end"),
    arrows: next ? [{ move: next, kind: "hint" }] : [],
  };
}
