/** Beside a lesson: what it teaches, and the way to the others of its course. */

/** @import { Outline } from "./outline.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { progress } from "../../storage/progress.js";
import { icon } from "../../ui/icons.js";
import { isCourseDone } from "./outline.js";

/** @type {(panel: HTMLElement, outline: Outline, isFinished: boolean) => void} */
export function drawLessonPanel(panel, outline, isFinished) {
  const { name, names, course } = outline;
  const { lessons } = progress.read();

  /** @type {(lesson: string, index: number) => HTMLElement} */
  const stop = (lesson, index) => {
    const done = lessons.includes(lesson);
    const [number, title] = [index + 1, t(`learn.lesson.${lesson}`)];
    const place = t(done ? "learn.lesson.label.done" : "learn.lesson.label", { number });
    const attributes = {
      href: `#learn/${lesson}`,
      class: done && "done",
      title,
      "data-lesson": lesson,
      "aria-label": `${place} ${title}`,
      "aria-current": lesson === name && "step",
    };
    return el("li", {}, el("a", attributes, done ? icon("done") : `${number}`));
  };

  const key = `learn.lesson.${name}`;
  const place = t("learn.lesson.of", { number: names.indexOf(name) + 1, total: names.length });
  redraw(panel, [language(), isFinished, lessons], () => [
    el("div", { class: "head" }, el("h2", {}, t(key)), el("p", { class: "muted" }, place)),
    isFinished && isCourseDone(outline)
      ? el("p", { class: "idea note" }, t(`learn.course-end.${course}`))
      : el("p", { class: "idea" }, t(`${key}.text`)),
    el("ol", { class: "course", "aria-label": t("action.lessons") }, ...names.map(stop)),
  ]);
}
