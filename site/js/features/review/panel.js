/** The review's panel: its progress, each side's moments, the move on show, and the graph. */

/** @import { Side } from "../../lib/types.js" */
/** @import { Review } from "./review.js" */
import { moveNumber, opponent, sideAt } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { language, sideName, t } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { action, button, drawButtons } from "../../ui/buttons.js";
import { noteSign } from "../../ui/move-list.js";
import { detailsOf } from "./details.js";
import { makeGraph } from "./graph.js";
import { titleOf } from "./moments.js";

/** @param {Review} review */
export function makePanel(review) {
  const { findings } = review;
  const graph = makeGraph(findings, (ply) => review.showGame(ply));
  const [progress, state, controls] = [el("progress"), el("p", { class: "muted" }), el("div")];
  const work = el("div", { class: "review-work" }, el("div", {}, state, progress), controls);
  const moments = el("div", { class: "review-moments" });
  const details = el("div", { class: "review-details" });
  const [sides, onward] = [el("div"), el("div")];
  const foot = el("div", { class: "review-foot" }, sides, onward);
  const element = el("div", { class: "review" }, work, moments, details, graph.element, foot);

  function drawWork() {
    const working = findings.state === "working";
    work.hidden = findings.state === "done";
    Object.assign(progress, { hidden: !working, value: findings.done });
    progress.setAttribute("aria-label", t("coach.review.working"));
    state.textContent = t(working ? "coach.review.working" : "coach.review.stopped");
    const stop = action("review-stop", () => findings.stop());
    drawButtons(controls, [working ? stop : action("review-again", () => review.search())]);
  }

  /** @param {number} ply Of the game, up to and with the move that is being explained. */
  function draw(ply) {
    const [annotation, { side }] = [findings.annotations[ply - 1], review];
    graph.draw(ply);
    drawWork();
    const told = annotation && [{ ...annotation, lead: null }, findings.revealed.has(ply - 1)];
    redraw(details, [language(), ply, told, findings.state], () =>
      told ? detailsOf(review, ply - 1) : [],
    );
    const isDone = findings.state === "done";
    redraw(moments, [language(), side, isDone], () => (isDone ? momentsOf(review, side) : []));
    for (const chip of moments.querySelectorAll("button")) {
      chip.setAttribute("aria-current", `${chip.value === `${ply}`}`);
    }
    const label = t("action.review-other-side", { side: sideName(opponent(side)) });
    const other = action("review-other-side", () => review.showSide(opponent(side)), { label });
    drawButtons(sides, isDone ? [other] : [], "link");
    drawButtons(onward, [playOn(review.cursor.here)], "link");
  }

  return { element, draw };
}

/** @param {Review} review @param {Side} side */
function momentsOf(review, side) {
  const { findings } = review;
  const { game, story } = findings;

  /** @type {(name: string, index: number, title: string) => HTMLElement} */
  const chip = (name, index, title) => {
    const dots = sideAt(game, index) === "white" ? "." : "…";
    const number = el("span", {}, `${moveNumber(game, index)}${dots} `);
    const move = el("small", {}, number, game.moves[index]);
    if (findings.annotations[index].symbol) move.append(noteSign(findings.noteOn(index)));
    const node = button(action(name, () => review.showGame(index + 1), { label: title }));
    node.append(" ", move);
    return Object.assign(node, { value: index + 1 });
  };
  const chips = findings.highlights(side).map((index) => {
    const slip = findings.momentAt(index)?.slip;
    return chip("review-moment", index, slip ? titleOf(slip) : t("coach.review.turning-point"));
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
