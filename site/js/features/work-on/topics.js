/** Draws what to work on: a card for the worst phase, and for each common kind and bad opening. */

/** @import { WorkOn } from "../../lib/types.js" */
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {WorkOn} report */
export function topicsOf(report) {
  const { topics, phases, lacking } = report;
  if (!topics.length)
    return [el("p", {}, t(lacking ? "work.too-few" : "work.none", { count: lacking }))];
  const cards = topics.map(({ name, title, text, lesson, positions }, index) =>
    el(
      "section",
      { class: "learn", "data-topic": name },
      el("h3", {}, !index && el("small", {}, t("work.first"), " "), inWords(title)),
      el("p", {}, inWords(text)),
      name in phases && picture(report, name),
      el(
        "div",
        { class: "ways-on" },
        link(lesson, "coach.review.lesson"),
        positions.length > 0 && link(`games/work-on/${name}`, "work.positions"),
      ),
    ),
  );
  return [...cards, el("p", { class: "muted" }, t("work.about"))];
}

/** @type {(address: string, key: string) => HTMLElement} */
const link = (address, key) => el("a", { class: "button", href: `#${address}` }, t(key));

/** Draw a bar for each phase: the games with a mistake in it. @param {WorkOn} report @param {string} worst */
function picture({ phases, games }, worst) {
  const rows = Object.entries(phases).map(([phase, count]) => {
    const bar = el("i");
    bar.style.width = `${(100 * count) / games}%`;
    return el(
      "tr",
      { class: count === phases[worst] && "worst" },
      el("th", { scope: "row" }, t(`coach.phase.${phase}`)),
      el("td", {}, el("div", {}, bar)),
      el("td", {}, `${count}/${games}`),
    );
  });
  return el("table", {}, el("caption", {}, t("work.picture")), ...rows);
}
