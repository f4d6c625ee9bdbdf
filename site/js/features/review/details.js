/** Draws the panel's part about the move on show: its lesson, its verdict and its lines. */

/** @import { Choice, Remark } from "../../lib/types.js" */
/** @import { Review } from "./review.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { action, button } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";
import { isMarked } from "./findings.js";
import { claimOf, whatIsBetter } from "./words.js";

/** How many of a line's moves get a button. The forward button goes through the rest. */
const MOVES_LISTED = 4;

/** @param {Review} review @param {Remark} remark */
export function detailsOf(review, remark) {
  const { findings } = review;
  const { index, side, forced, faults, proven, slip, praise } = remark;
  const better = !praise && findings.shownBetter(remark);
  const marked = isMarked(remark);

  // What a bad move does for its side would read as praise.
  const merits = marked || faults.length || praise ? [] : reasons(remark, side);
  const facts = [...faults.map((fact) => factInWords(fact, side)), ...merits.slice(0, 2)];
  const told = slip ? [claimOf(remark)] : forced ? [t("coach.fact.only-move")] : facts;
  if (marked && !told.length && !remark.unclaimed) told.push(t("coach.review.deep"));
  if (index === findings.story.turningPoint && !proven) told.push(t("coach.review.honesty"));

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

  const secret = marked && !better && remark.better;
  const reveal = secret && button(action("review-better", () => review.showLine(index, secret)));
  const lead = marked ? "coach.review.better" : "coach.review.preferred";
  return [
    slip?.lesson && lessonLink(slip.lesson),
    reveal && el("div", { class: "better" }, slip && el("p", {}, whatIsBetter(slip, side)), reveal),
    better &&
      account("better", better, [
        t(lead, { move: better.move }),
        ...reasons(better, side).slice(0, 1),
      ]),
    account("played", remark, told),
  ];
}

/** @param {string} lesson */
function lessonLink(lesson) {
  const attributes = { class: "link lesson-link", href: `#learn/${lesson}` };
  const title = el("b", {}, t(`learn.lesson.${lesson}`));
  return el("a", attributes, `${t("coach.review.lesson")}: `, title);
}
