/** Beside a lesson: what it teaches, and the way to each of the others. */

import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { progress } from "../../storage/progress.js";
import { icon } from "../../ui/icons.js";

/**
 * @param {HTMLElement} panel
 * @param {{names: string[], number: number, finished: boolean}} course
 * @param {(number: number) => unknown} open
 */
export function drawLessonPanel(panel, { names, number, finished }, open) {
  const { lessons } = progress.read();

  /** @type {(name: string, index: number) => HTMLElement} */
  const stop = (name, index) => {
    const done = lessons.includes(name);
    const values = { number: index + 1, name: t(`learn.lesson.${name}`) };
    const label = t(done ? "learn.lesson.label.done" : "learn.lesson.label", values);
    const attributes = {
      type: "button",
      class: done && "done",
      title: values.name,
      "data-lesson": name,
      "aria-label": label,
      "aria-current": index === number && "step",
      onclick: () => open(index),
    };
    return el("li", {}, el("button", attributes, done ? icon("done") : `${index + 1}`));
  };

  const key = `learn.lesson.${names[number]}`;
  const place = t("learn.lesson.of", { number: number + 1, total: names.length });
  redraw(panel, [language(), number, finished, lessons], () => [
    el("div", { class: "head" }, el("h2", {}, t(key)), el("p", { class: "muted" }, place)),
    el("p", {}, t(`${key}.text`)),
    finished && el("p", { class: "note" }, t("learn.lesson.finished")),
    el("ol", { class: "course", "aria-label": t("action.lessons") }, ...names.map(stop)),
  ]);
}
