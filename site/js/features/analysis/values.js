/** The computer's part of the panel: who stands better, the best lines, and every move's value. */

/** @import { Analysis } from "./analysis.js" */
/** @import { MoveValue, Report } from "../../lib/types.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t, worded } from "../../lib/i18n.js";
import { stage } from "../../shell/stage.js";
import { action, drawButtons } from "../../ui/buttons.js";
import { badgeIcon } from "./badges.js";
import { trapsInWords, valueInWords } from "./words.js";

/** @param {Analysis} analysis */
export function makeValues(analysis) {
  const { engine } = analysis;
  const bar = el("div", { class: "standing", role: "img" }, el("i"));
  const [progress, deeper] = [el("progress"), el("div")];
  const [lines, all] = [el("ol", { class: "values" }), el("ol", { class: "values" })];
  const every = el("details", {}, worded("summary", "analysis.every-move"), all);
  every.ontoggle = draw;
  const head = el("div", { class: "values-head" }, el("div", {}, bar, progress), deeper);
  const element = el("section", { class: "engine" }, head, lines, every);

  /** @param {MoveValue} value @param {(string | false)[]} more */
  function row(value, ...more) {
    const onclick = () => {
      analysis.play(value.move);
      stage.refresh();
    };
    const words = [el("b", {}, value.move), el("span", {}, valueInWords(value))];
    const rest = el("span", { class: "muted" }, more.filter(Boolean).join(" · "));
    const attributes = { type: "button", value: value.move, onclick };
    return el("li", {}, el("button", attributes, badgeIcon(value), ...words, rest));
  }

  /** @param {Report} report */
  const bestLines = ({ moves, lines }) =>
    moves
      .filter(({ move }) => lines.includes(move))
      .map((one) => row(one, one.line.slice(1).join(" ")));

  /** List every move, with its mirror images in the same row. @param {Report} report */
  const everyMove = ({ moves }) =>
    moves
      .filter(({ move, twin }) => move === twin)
      .map((one) => {
        const twins = moves.filter(({ move, twin }) => twin === one.move && move !== twin);
        const alike = t("analysis.twins", { moves: twins.map(({ move }) => move).join(", ") });
        return row(one, twins.length > 0 && alike, trapsInWords(one));
      });

  function draw() {
    const { report, study, query } = engine;
    element.hidden = !analysis.hasMarks;
    const percent = Math.round(100 * (report?.white ?? 0.5));
    bar.style.setProperty("--white", `${percent}%`);
    bar.setAttribute("aria-label", t("analysis.standing", { percent }));
    progress.setAttribute("aria-label", t("analysis.looking"));
    progress.value = study && study.done < 1 ? study.done : 0;
    const canDeepen = study?.done === 1 && report?.canDeepen;
    const more = action("go-deeper", engine.goDeeper, { disabled: !canDeepen });
    const again = action("go-deeper", query.reset, { label: t("action.retry") });
    drawButtons(deeper, [query.state === "failed" ? again : more], "link");
    redrawList(lines, report, bestLines);
    redrawList(all, every.open ? report : undefined, everyMove);
  }

  return { element, draw };
}

/**
 * Redraw a list of moves, and keep the focus with its move.
 * @param {HTMLElement} list @param {Report | undefined} report @param {(report: Report) => Node[]} rows
 */
function redrawList(list, report, rows) {
  const focused = list.querySelector(":focus")?.getAttribute("value");
  redraw(list, [language(), report?.moves], () => (report ? rows(report) : []));
  const again = [...list.querySelectorAll("button")].find(({ value }) => value === focused);
  again?.focus({ preventScroll: true });
}
