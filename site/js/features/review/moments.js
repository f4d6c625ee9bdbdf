/** A moment to learn from: its words, its marks, its lesson, and its place in the progress. */

/** @import { Shapes } from "../../board/marks.js" */
/** @import { Moment, Side, Slip } from "../../lib/types.js" */
import { marksOn } from "../../board/marks.js";
import { recordProgress } from "../../exercise/progress.js";
import { parts } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withMoments } from "../../storage/progress-format.js";
import { gapsOf } from "../../ui/coach-words.js";

/** @param {Slip} slip */
export const titleOf = ({ code }) => t(`coach.slip.${code}.title`);

/** @type {(slip: Slip, side: Side) => string} */
export const whatWentWrong = (slip, side) => t(`coach.slip.${slip.code}`, gapsOf(slip, side));

/** @type {(slip: Slip, side: Side) => string} */
export const whatIsBetter = (slip, side) => t(`coach.slip.${slip.code}.better`, gapsOf(slip, side));

/** Mark the reply that punishes a slip, or the chance it missed. @type {(slip: Slip) => Shapes} */
export function shapesOf({ points, reply }) {
  if (!reply) return { marks: marksOn(points, "hint") };
  const others = points.filter((point) => point !== parts(reply).target);
  return { marks: marksOn(others, "bad"), arrows: [{ move: reply, kind: "bad" }] };
}

/** @param {Slip} slip */
export function lessonLink({ lesson }) {
  if (!lesson) return null;
  const title = el("b", {}, t(`learn.lesson.${lesson}`));
  const attributes = { class: "link lesson-link", href: `#learn/${lesson}` };
  return el("a", attributes, `${t("coach.review.lesson")}: `, title);
}

/** Keep moments for practice, and return their ids. One that was solved stays so. @param {Moment[]} list */
export function storeMoments(list) {
  const added = list.flatMap(({ practice }) => (practice ? { ...practice, solved: false } : []));
  if (added.length) recordProgress(({ moments }) => ({ moments: withMoments(moments, added) }));
  return added.map(({ id }) => id);
}
