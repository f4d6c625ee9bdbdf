/** Draws the overview: the one thing to do next, and then all that there is, with what is done. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Balance, Overview, Step } from "../../lib/types.js" */
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { stepCard, tally, wideCard } from "./cards.js";
import { opponentPath } from "./opponents.js";

/** @param {Overview} overview */
export const buildOverview = (overview) => [
  stepCard(overview.next),
  overview.practice.length > 0 && practice(overview.practice),
  opponentPath(overview),
  ...overview.courses.map(course),
  drills(overview.balances),
  openings(),
];

/** @param {Step[]} steps */
function practice(steps) {
  const tiles = steps.map((step) => tile(step.address, inWords(step.title), inWords(step.text)));
  const list = el("ul", { class: "tiles practice" }, ...tiles);
  return wideCard(el("h2", {}, t("path.practice")), list);
}

/** List a course, folded away once it is finished. @param {Record<string, boolean>} lessons @param {number} index */
function course(lessons, index) {
  const next = Object.keys(lessons).find((name) => !lessons[name]);
  const rows = Object.entries(lessons).map(([name, done], at) => {
    const mark = done
      ? el("span", { class: "stop done", role: "img", "aria-label": t("path.done") }, icon("done"))
      : el("span", { class: "stop", "aria-hidden": "true" }, `${at + 1}`);
    const link = { href: `#learn/${name}`, "aria-current": name === next && "step" };
    return el("li", {}, el("a", link, mark, t(`learn.lesson.${name}`)));
  });
  const title = el("h2", {}, t(`path.course.${index + 1}`));
  return el(
    "details",
    { class: "learn syllabus", open: Boolean(next) },
    el("summary", {}, title, el("span", { class: "muted" }, t("path.count", tally(lessons)))),
    el("ol", {}, ...rows),
  );
}

/** @param {Balance[]} balances */
function drills(balances) {
  const tiles = balances.map(({ title, drills, address }) => {
    const count = tally(...Object.values(drills));
    const bar = el("progress", { value: count.done, max: count.total, "aria-hidden": "true" });
    return tile(address, inWords(title), t("path.count", count), bar);
  });
  const all = el("a", { class: "link", href: "#learn/drills" }, t("action.all-drills"));
  const head = el("div", { class: "head" }, el("h2", {}, t("drill.title")), all);
  return wideCard(head, el("ul", { class: "tiles" }, ...tiles));
}

function openings() {
  const only = tile("learn/openings", t("path.openings.go"), t("path.openings.about"));
  return wideCard(el("h2", {}, t("path.openings")), el("ul", { class: "tiles" }, only));
}

/** @type {(address: Step["address"], title: string, text: string, more?: Child) => HTMLElement} */
function tile(address, title, text, more) {
  const words = [el("b", {}, title), el("span", { class: "muted" }, text)];
  return el("li", {}, el("a", { href: `#${address}` }, ...words, more));
}
