/** The review's panel: the graph, its progress, the move on show, and the key moments. */

/** @import { Side } from "../../lib/types.js" */
/** @import { Choice } from "../../ui/coach-words.js" */
/** @import { Review } from "./review.js" */
import { playOn } from "../../app/new-game.js";
import { moveNumber, SIDES } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { language, sideName, t, worded } from "../../lib/i18n.js";
import { action, button, drawButtons } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";
import { noteSign } from "../../ui/move-list.js";
import { makeGraph } from "./graph.js";

/** @param {Review} review */
export function makePanel(review) {
  const { findings } = review;
  const graph = makeGraph(findings, (ply) => review.showGame(ply));
  const [progress, state] = [el("progress"), el("p", { class: "muted" })];
  const [controls, onward] = [el("div"), el("div")];
  const work = el("div", { class: "review-work" }, el("div", {}, state, progress), controls);
  const details = el("div", { class: "review-details" });
  const moments = el("div", { class: "review-moments" });
  const sureness = [
    worded("summary", "coach.review.how-sure"),
    worded("p", "coach.review.honesty"),
  ];
  const foot = el(
    "div",
    { class: "review-foot" },
    el("details", { class: "muted" }, ...sureness),
    onward,
  );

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
    const annotation = findings.annotations[ply - 1];
    graph.draw(ply);
    drawWork();
    const told = annotation && [{ ...annotation, white: null }, findings.revealed.has(ply - 1)];
    redraw(details, [language(), ply, told], () => (told ? detailsOf(review, ply - 1) : []));
    const listed = findings.moments.map((index) => [index, findings.annotations[index].label]);
    redraw(moments, [language(), listed, findings.state], () => momentsOf(review));
    for (const chip of moments.querySelectorAll("button")) {
      chip.setAttribute("aria-current", `${chip.value === `${ply}`}`);
    }
    drawButtons(onward, [playOn(review.app, review.cursor.here)], "link");
  }

  return {
    element: el("div", { class: "review" }, graph.element, work, details, moments, foot),
    draw,
  };
}

/** @param {Review} review @param {number} index */
function detailsOf(review, index) {
  const annotation = review.findings.annotations[index];
  const { move, side, symbol, forced, faults } = annotation;
  const instead = review.findings.insteadOf(index);

  /** @type {(name: string, choice: Choice, words: string[]) => HTMLElement} */
  const account = (name, choice, words) => {
    const show = () => review.showLine(index, choice);
    const link = button(
      action(`review-line-${name}`, show, { label: choice.line.join(" › ") }),
      "link",
    );
    link.prepend(el("span", { class: "visually-hidden" }, `${t("coach.review.follows")}: `));
    return el("p", { class: name }, `${words.join(" ")} `, link);
  };

  const facts = [...faults.map((fact) => factInWords(fact, side)), ...reasons(annotation, side)];
  if (forced) facts.unshift(t("coach.review.forced"));
  const lead = symbol ? "coach.review.better" : "coach.review.preferred";
  return [
    account(
      "played",
      annotation,
      facts.length ? [`${move}:`, ...facts] : [`${t("coach.review.follows")}:`],
    ),
    instead &&
      account("better", instead, [t(lead, { move: instead.move }), ...reasons(instead, side)]),
  ];
}

/** @param {Review} review */
function momentsOf(review) {
  const { findings } = review;
  const { game, annotations, moments, state } = findings;
  if (!moments.length) return [state === "done" && el("p", {}, t("coach.review.clean"))];

  /** @param {number} index */
  const chip = (index) => {
    const { side, move } = annotations[index];
    const label = `${moveNumber(game, index)}${side === "white" ? "." : "…"} ${move}`;
    const node = button(action("review-moment", () => review.showGame(index + 1), { label }));
    node.append(noteSign(findings.noteOn(index)));
    return Object.assign(node, { value: index + 1 });
  };
  /** @param {Side} side */
  const row = (side) => {
    const own = moments.filter((index) => annotations[index].side === side);
    const [mistakes, doubtful] = ["mistake", "doubtful"].map((verdict) => {
      const count = own.filter((index) => annotations[index].verdict === verdict).length;
      return t(`coach.review.tally.${verdict}`, { count });
    });
    const tally = t("coach.review.tally", { side: sideName(side), mistakes, doubtful });
    return [el("p", { class: "muted" }, tally), el("div", { class: "row" }, ...own.map(chip))];
  };
  return [el("h2", {}, t("coach.review.moments")), ...SIDES.flatMap(row)];
}
