/** Lists every drill, by balance. */

/** @import { Balance, Drills, Item, NextDrill } from "../../lib/types.js" */
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { countDone, nextCard, nextLink } from "./contents.js";

/** @param {Drills} listed */
export const buildDrills = ({ balances, nextDrill }) => [
  nextDrill && nextCard(drillToStart(nextDrill)),
  el(
    "header",
    { class: "wide" },
    el("h2", {}, t("drill.title")),
    el("p", { class: "muted" }, t(nextDrill ? "drill.about" : "drill.all-done")),
  ),
  ...balances.map(card),
];

/** @param {NextDrill} drill */
export const drillToStart = ({ id, title, task }) => ({
  title: inWords(title),
  text: inWords(task),
  control: nextLink(`learn/drills/${id}`, "drill.start"),
});

/** @param {Balance} balance */
const card = ({ title, drills }) =>
  el(
    "section",
    { class: "learn" },
    el(
      "div",
      { class: "head" },
      el("h3", {}, inWords(title)),
      el("p", { class: "muted" }, countDone(Object.values(drills).flat())),
    ),
    ...Object.entries(drills).flatMap(([goal, items]) => [
      el("p", { class: "muted", "aria-hidden": "true" }, t(`drill.row.${goal}`)),
      el("ol", { class: "drills" }, ...items.map((item, index) => stop(goal, item, index + 1))),
    ]),
  );

/** @type {(goal: string, drill: Item, number: number) => HTMLElement} */
function stop(goal, { name, done }, number) {
  const label = t(`drill.label.${goal}${done ? ".done" : ""}`, { number });
  const link = { class: done ? "stop done" : "stop", href: `#learn/drills/${name}` };
  return el("li", {}, el("a", { ...link, "aria-label": label }, done ? icon("done") : `${number}`));
}
