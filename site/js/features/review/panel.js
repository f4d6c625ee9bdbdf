/** The review's panel: its summary and, folded away, the moments, the move on show and the graph. */

/** @import { Remark, Side } from "../../lib/types.js" */
/** @import { Review } from "./review.js" */
import { opponent, SIDES } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { language, sideName, t, worded } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { PHASES } from "../../storage/summaries.js";
import { action, button, drawButtons, present } from "../../ui/buttons.js";
import { noteSign } from "../../ui/move-list.js";
import { detailsOf } from "./details.js";
import { makeGraph } from "./graph.js";
import { noteOn, titleOf } from "./words.js";

/** @param {Review} review */
export function makePanel(review) {
  const { findings } = review;
  const graph = makeGraph(findings, (ply) => review.showGame(ply));
  const progress = el("progress");
  const summary = el("table", { class: "review-summary" });
  const moments = el("div", { class: "review-moments" });
  const details = el("div", { class: "review-details" });
  const foot = el("div", { class: "review-foot" });
  const more = el(
    "details",
    { open: findings.isUnfolded },
    worded("summary", "coach.review.more"),
    el("div", { class: "review-more" }, moments, details, graph.element, foot),
  );
  more.ontoggle = () => {
    if (more.open && !findings.isUnfolded) moments.scrollIntoView({ block: "nearest" });
    findings.isUnfolded = more.open;
  };
  const panel = el("div", { class: "review" }, progress, summary, more);

  function drawPanel() {
    const { side, subject: ply } = review;
    const { remarks, story, isWorking, isDone, revealed } = findings;
    const remark = remarks[ply - 1];
    graph.draw(ply);
    Object.assign(progress, { hidden: !isWorking, value: story.done ?? 0 });
    progress.setAttribute("aria-label", t("coach.review.working"));
    const told = [language(), { ...remark, lead: null }, revealed.has(ply - 1), isDone];
    redraw(details, told, () => (remark ? detailsOf(review, remark) : []));
    redraw(summary, [language(), isDone], () => summaryOf(findings));
    redraw(moments, [language(), side, isDone], () => (isDone ? momentsOf(review, side) : []));
    for (const chip of moments.querySelectorAll("button")) {
      chip.setAttribute("aria-current", `${chip.value === `${ply}`}`);
    }
    const label = t("action.review-other-side", { side: sideName(opponent(side)) });
    const other = action("review-other-side", () => review.showSide(opponent(side)), { label });
    drawButtons(foot, present([isDone && other, playOn(review.cursor.here)]), "link");
  }

  return { panel, drawPanel };
}

/** @param {Review["findings"]} findings */
function summaryOf({ story: { mistakes }, game }) {
  if (!mistakes) return [];
  const last = mistakes.at(-1);
  /** @type {(title: string, cells: HTMLElement[]) => HTMLElement} */
  const row = (title, cells) => el("tr", {}, el("th", {}, title), ...cells);
  const rows = SIDES.map((side) => {
    const own = mistakes.filter((one) => one.side === side);
    const counts = PHASES.map((phase) => `${own.filter((one) => one.phase === phase).length}`);
    const texts = [...counts, last?.side === side && game.moves[last.ply]];
    const cells = texts.map((text) => el("td", {}, text));
    return row(sideName(side), cells);
  });
  const keys = [...PHASES.map((phase) => `coach.phase.${phase}`), "coach.summary.last"];
  const heads = keys.map((key) => el("th", {}, t(key)));
  return [row(t("coach.summary.mistakes"), heads), ...rows];
}

/** @param {Review} review @param {Side} side */
function momentsOf(review, side) {
  const { findings } = review;

  /** @type {(name: string, remark: Remark, label: string) => HTMLElement} */
  const chip = (name, remark, label) => {
    const ply = remark.index + 1;
    const node = button(action(name, () => review.showGame(ply), { label }));
    node.append(" ", el("small", {}, remark.move, remark.symbol && noteSign(noteOn(remark))));
    return Object.assign(node, { value: ply });
  };
  const chips = findings.highlights(side).map((remark) => {
    const isDecisive = remark.index === findings.story.turningPoint;
    const plain = isDecisive ? "coach.review.turning-point" : "coach.verdict.mistake";
    return chip("review-moment", remark, remark.slip ? titleOf(remark.slip) : t(plain));
  });
  const praised = findings.remarks.find((one) => one.praise && one.side === side);
  const heading = t("coach.review.moments-of", { side: sideName(side) });
  const none = t("coach.review.no-moments", { side: sideName(side) });
  return [
    el("h2", { class: "visually-hidden" }, heading),
    ...(chips.length ? chips : [el("p", { class: "muted" }, none)]),
    praised && chip("review-praise", praised, t("coach.review.praise")),
  ];
}
