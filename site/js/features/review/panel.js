/** The review's panel: its summary and, folded away, the moments, the move on show and the graph. */

/** @import { Side } from "../../lib/types.js" */
/** @import { Review } from "./review.js" */
import { opponent, SIDES, sideAt } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { language, sideName, t, worded } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { PHASES } from "../../storage/summaries.js";
import { action, button, drawButtons, present } from "../../ui/buttons.js";
import { noteSign } from "../../ui/move-list.js";
import { detailsOf } from "./details.js";
import { makeGraph } from "./graph.js";
import { titleOf } from "./moments.js";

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
  const element = el("div", { class: "review" }, progress, summary, more);

  /** @param {number} ply Of the game, up to and with the move that is being explained. */
  function draw(ply) {
    const [annotation, { side }] = [findings.annotations[ply - 1], review];
    graph.draw(ply);
    Object.assign(progress, { hidden: findings.state !== "working", value: findings.done });
    progress.setAttribute("aria-label", t("coach.review.working"));
    const told = annotation && [{ ...annotation, lead: null }, findings.revealed.has(ply - 1)];
    redraw(details, [language(), ply, told, findings.state], () =>
      told ? detailsOf(review, ply - 1) : [],
    );
    const isDone = findings.state === "done";
    redraw(summary, [language(), isDone], () => summaryOf(findings));
    redraw(moments, [language(), side, isDone], () => (isDone ? momentsOf(review, side) : []));
    for (const chip of moments.querySelectorAll("button")) {
      chip.setAttribute("aria-current", `${chip.value === `${ply}`}`);
    }
    const label = t("action.review-other-side", { side: sideName(opponent(side)) });
    const other = action("review-other-side", () => review.showSide(opponent(side)), { label });
    drawButtons(foot, present([isDone && other, playOn(review.cursor.here)]), "link");
  }

  return { element, draw };
}

/** @param {Review["findings"]} findings */
function summaryOf({ story: { summary }, game }) {
  if (!summary) return [];
  const { counts, lastChange } = summary;
  /** @type {(title: string, cells: HTMLElement[]) => HTMLElement} */
  const row = (title, cells) => el("tr", {}, el("th", {}, title), ...cells);
  const rows = SIDES.map((side) => {
    const isLast = lastChange !== null && sideAt(game, lastChange) === side;
    const texts = [...PHASES.map((at) => `${counts[side][at]}`), isLast && game.moves[lastChange]];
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
  const { game, story } = findings;

  /** @type {(name: string, index: number, title: string) => HTMLElement} */
  const chip = (name, index, title) => {
    const move = el("small", {}, game.moves[index]);
    if (findings.annotations[index].symbol) move.append(noteSign(findings.noteOn(index)));
    const node = button(action(name, () => review.showGame(index + 1), { label: title }));
    node.append(" ", move);
    return Object.assign(node, { value: index + 1 });
  };
  const chips = findings.highlights(side).map((index) => {
    const slip = findings.momentAt(index)?.slip;
    const plain = index === story.turningPoint ? "review.turning-point" : "verdict.mistake";
    return chip("review-moment", index, slip ? titleOf(slip) : t(`coach.${plain}`));
  });
  const praise = story.praise.find((one) => one.side === side);
  const heading = t("coach.review.moments-of", { side: sideName(side) });
  const none = t("coach.review.no-moments", { side: sideName(side) });
  return [
    el("h2", { class: "visually-hidden" }, heading),
    ...(chips.length ? chips : [el("p", { class: "muted" }, none)]),
    praise && chip("review-praise", praise.index, t("coach.review.praise")),
  ];
}
