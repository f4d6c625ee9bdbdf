/** Draws the panel's part about the move on show: its lesson, its verdict and its lines. */

/** @import { Choice } from "../../lib/types.js" */
/** @import { Review } from "./review.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { action, button } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";
import { lessonLink, whatIsBetter } from "./moments.js";
import { claimOf } from "./scenes.js";

/** How many of a line's moves get a button. The forward button goes through the rest. */
const MOVES_LISTED = 4;

/** @param {Review} review @param {number} index */
export function detailsOf(review, index) {
  const { findings } = review;
  const annotation = findings.annotations[index];
  const { side, forced, faults, proven } = annotation;
  const slip = findings.momentAt(index)?.slip;
  const praise = findings.praiseAt(index);
  const better = !praise && findings.shownBetterAt(index);
  const isMarked = findings.isMarked(index);

  // What a bad move does for its side would read as praise.
  const merits = isMarked || faults.length || praise ? [] : reasons(annotation, side);
  const facts = [...faults.map((fact) => factInWords(fact, side)), ...merits.slice(0, 2)];
  const told = slip ? [claimOf(annotation)] : forced ? [t("coach.fact.only-move")] : facts;
  if (isMarked && !told.length && !annotation.unclaimed) told.push(t("coach.review.deep"));
  const isDecisive = index === findings.story.turningPoint;
  if (isDecisive && !proven) told.push(t("coach.review.honesty"));

  /** @type {(name: string, choice: Choice, words: string[]) => HTMLElement} */
  const account = (name, choice, words) => {
    const first = name === "played" ? 1 : 0;
    const moves = choice.line.slice(first, first + MOVES_LISTED).map((label, at) => {
      const show = () => review.showLine(index, choice, first + at + 1);
      return button(action(`review-line-${name}`, show, { label }));
    });
    const group = { class: "review-line", role: "group", "aria-label": t("coach.review.follows") };
    const text = words.join(" ") || (moves.length > 0 && `${t("coach.review.follows")}:`);
    const line = moves.length > 0 && el("div", group, ...moves);
    return el("div", { class: name }, text && el("p", {}, text), line);
  };

  const secret = isMarked && !better && findings.betterAt(index);
  const reveal = secret && button(action("review-better", () => review.showLine(index, secret)));
  const lead = isMarked ? "coach.review.better" : "coach.review.preferred";
  return [
    slip && lessonLink(slip),
    reveal && el("div", { class: "better" }, slip && el("p", {}, whatIsBetter(slip, side)), reveal),
    better &&
      account("better", better, [
        t(lead, { move: better.move }),
        ...reasons(better, side).slice(0, 1),
      ]),
    account("played", annotation, told),
  ];
}
