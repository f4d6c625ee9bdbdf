/** What the review says and draws: of a move of the game, and of a line that explains one. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Choice } from "../../ui/coach-words.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Findings } from "./findings.js" */
import { parts, sideAt } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { bothSides, hedged, reasons } from "../../ui/coach-words.js";
import { verdictInWords } from "./findings.js";

/** @typedef {{index: number, choice: Choice}} Line A line, and the move that it explains. */

/** @type {(findings: Findings, ply: number) => Advice} */
export function ofMove(findings, ply) {
  const { annotations, state, story, moments, game } = findings;
  const annotation = annotations[ply - 1];
  const atEnd = ply === game.moves.length;
  /** @param {string} key */
  const plainly = (key) => ({ headline: t("coach.review.title"), status: t(key) });
  if (!ply) return plainly("coach.review.start");
  if (state === "working" && (atEnd || !annotation)) return plainly("coach.review.working");
  if (!annotation) return plainly("coach.review.pending");
  if (atEnd && state === "done" && !moments.length) return plainly("coach.review.clean");

  const { move, side, symbol, claim, proven, unclaimed } = annotation;
  const decisive = ply - 1 === story.turningPoint && !unclaimed;
  const better = symbol && findings.insteadOf(ply - 1)?.move;
  const { target } = parts(move);
  // Where only the removal was wrong, a ring of each kind would lie on the same point.
  const marked = symbol && !unclaimed && (!better || parts(better).target !== target);
  return {
    headline: `${decisive ? t("coach.review.turning-point") : verdictInWords(annotation)}: ${move}`,
    status: hedged(t(`coach.claim.${claim}`, bothSides(side)), proven),
    marks: marked ? { [target]: "bad" } : {},
    arrows: better ? [{ move: better, kind: "good" }] : [],
  };
}

/** @type {(game: Game, line: Line, ply: number) => Advice} */
export function ofLine(game, { index, choice }, ply) {
  const move = game.moves[index];
  const first = ply === index + 1;
  const [last, next] = choice.line.slice(ply - index - 1);
  const why = first && reasons(choice, sideAt(game, index))[0];
  const lead = t(`coach.review.line.${choice.move === move ? "played" : "better"}`, { move });
  return {
    headline: `${lead}: ${first ? "" : "… "}${last}`,
    status: why || t(next ? "coach.review.line.step" : "coach.review.line.end"),
    arrows: next ? [{ move: next, kind: "hint" }] : [],
  };
}
