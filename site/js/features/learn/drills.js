/** Lists every drill, by balance. */

/** @import { Balance, Overview } from "../../lib/types.js" */
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/icons.js";
import { muted, stepCard, tally } from "./cards.js";

/** @param {Overview} overview */
export function buildDrills({ balances, nextDrill }) {
  const about = muted(t(nextDrill ? "drill.about" : "drill.all-done"));
  const header = el("header", { class: "wide" }, el("h2", {}, t("drill.title")), about);
  return [nextDrill && stepCard(nextDrill), header, ...balances.map(card)];
}

/** @param {Balance} balance */
function card({ title, drills }) {
  const count = muted(t("path.count", tally(...Object.values(drills))));
  const head = el("div", { class: "head" }, el("h3", {}, inWords(title)), count);
  return el("section", { class: "learn" }, head, ...Object.entries(drills).flatMap(row));
}

/** @param {[string, Record<string, boolean>]} row */
function row([goal, drills]) {
  const stops = Object.entries(drills).map(([id, done], at) => {
    const number = `${at + 1}`;
    const label = t(`drill.label.${goal}${done ? ".done" : ""}`, { number });
    const link = { class: done ? "stop done" : "stop", href: `#learn/drills/${id}` };
    return el("li", {}, el("a", { ...link, "aria-label": label }, done ? icon("done") : number));
  });
  const name = el("p", { class: "muted", "aria-hidden": "true" }, t(`drill.row.${goal}`));
  return [name, el("ol", { class: "drills" }, ...stops)];
}
