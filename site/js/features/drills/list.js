/** Every drill, by balance. */

/** @import { Balance } from "../../ui/drill-words.js" */
import { Contents, countDone, nextCard, nextLink } from "../../exercise/contents.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { balanceName, findDrill, taskOf } from "../../ui/drill-words.js";
import { icon } from "../../ui/icons.js";

/** @param {object} [kept] */
export const openList = (kept) =>
  new Contents({
    name: "drills",
    address: "learn/drills",
    title: () => t("drill.page"),
    ask: ({ drills }) => python.request("drills.all", { done: drills }),
    build,
  }).open(kept);

/** @param {{balances: Balance[], next: string | null}} listed */
function build({ balances, next }) {
  const drill = findDrill(balances, next);
  const control = nextLink(`learn/drills/${next}`, "drill.start");
  return [
    drill && nextCard({ ...taskOf(drill), control }),
    el(
      "header",
      { class: "wide" },
      el("h2", {}, t("drill.title")),
      el("p", { class: "muted" }, t(drill ? "drill.about" : "drill.all-done")),
    ),
    ...balances.map(card),
  ];
}

/** @param {Balance} balance */
const card = ({ balance, drills }) =>
  el(
    "section",
    { class: "learn", "data-balance": balance },
    el(
      "div",
      { class: "head" },
      el("h3", {}, balanceName(balance)),
      el("p", { class: "muted" }, countDone(drills)),
    ),
    ...["win", "draw"].flatMap((goal) => [
      el("p", { class: "muted", "aria-hidden": "true" }, t(`drill.row.${goal}`)),
      el("ol", { class: "drills" }, ...drills.filter((one) => one.goal === goal).map(stop)),
    ]),
  );

/** @param {Balance["drills"][number]} drill @param {number} index */
function stop({ id, goal, done }, index) {
  const label = t(`drill.label.${goal}${done ? ".done" : ""}`, { number: index + 1 });
  const link = { class: done ? "stop done" : "stop", href: `#learn/drills/${id}` };
  return el(
    "li",
    {},
    el("a", { ...link, "aria-label": label }, done ? icon("done") : `${index + 1}`),
  );
}
