/** The review's panel: the graph, its progress, the move on show, and the key moments. */

/** @import { Button, Game, Side } from "../types.js" */
/** @import { Review } from "./review.js" */
/** @import { Choice, Remark } from "./words.js" */
import { el, redraw } from "../dom.js";
import { language, t } from "../i18n.js";
import { SIDES, sideAt } from "../moves.js";
import { drawButtons } from "../panels/buttons.js";
import { makeGraph } from "./graph.js";
import { factInWords, isMoment, noteOn, reasons } from "./words.js";

/** The page puts `data-t` into the new language when that changes. */
function howSure() {
  /** @type {(tag: "summary" | "p", key: string) => HTMLElement} */
  const worded = (tag, key) => el(tag, { "data-t": key }, t(key));
  const text = worded("p", "coach.review.honesty");
  return el("details", { class: "muted" }, worded("summary", "coach.review.how-sure"), text);
}

/** @param {Review} review */
export function makePanel(review) {
  const { findings } = review;
  const graph = makeGraph(findings, (turn) => review.goTo(turn));
  const progress = el("progress");
  const state = el("p", { class: "muted" });
  const controls = el("div");
  const work = el("div", { class: "review-work" }, el("div", {}, state, progress), controls);
  const details = el("div", { class: "review-details" });
  const moments = el("div", { class: "review-moments" });
  const onward = el("div");
  const foot = el("div", { class: "review-foot" }, howSure(), onward);
  const parts = [graph.element, work, details, moments, foot];

  function drawWork() {
    const working = findings.state === "working";
    work.hidden = findings.state === "done";
    progress.hidden = !working;
    progress.value = findings.done;
    progress.setAttribute("aria-label", t("coach.review.working"));
    state.textContent = t(working ? "coach.review.working" : "coach.review.stopped");
    drawButtons(controls, [
      working
        ? { name: "review-stop", label: t("coach.review.stop"), run: () => findings.stop() }
        : { name: "review-again", label: t("coach.review.again"), run: () => review.search() },
    ]);
  }

  /**
   * @param {number} turn The moves of the game that lead to the move on show, with that move.
   * @param {Button} playOn
   */
  function draw(turn, playOn) {
    const remark = findings.remarks[turn - 1];
    graph.draw(turn);
    drawWork();
    const told = remark && { ...remark, white: null };
    redraw(details, [language, turn, told, findings.revealed.has(turn - 1)], () =>
      remark ? detailsOf(review, turn - 1, remark) : [],
    );
    const listed = findings.moments.map((index) => [index, findings.remarks[index]?.verdict]);
    redraw(moments, [language, listed, findings.state], () => momentsOf(review));
    for (const chip of moments.querySelectorAll("button")) {
      chip.setAttribute("aria-current", `${chip.value === `${turn}`}`);
    }
    drawButtons(onward, [playOn], "link");
  }

  return { element: el("div", { class: "review" }, ...parts), draw };
}

/**
 * @param {Review} review
 * @param {number} index
 * @param {Remark} remark
 */
function detailsOf(review, index, remark) {
  const { side } = remark;
  // "Try again" asks for the better move, so it is not given away before.
  const instead = (!isMoment(remark) || review.findings.revealed.has(index)) && remark.instead;
  const faults = remark.faults.map((fact) => factInWords(fact, side));
  const forced = remark.forced ? [t("coach.review.forced")] : [];

  /** @type {(choice: Choice, words: string[], name: string) => HTMLElement} */
  const account = (choice, words, name) =>
    el(
      "p",
      { class: name },
      `${words.join(" ")} `,
      el(
        "button",
        {
          type: "button",
          class: "link",
          "data-action": `review-line-${name}`,
          onclick: () => review.showLine(index, choice),
        },
        el("span", { class: "visually-hidden" }, `${t("coach.review.follows")}: `),
        choice.line.join(" › "),
      ),
    );

  const played = [`${remark.move}:`, ...forced, ...faults, ...reasons(remark, side)];
  const lead = isMoment(remark) ? "coach.review.better" : "coach.review.preferred";
  return [
    account(remark, played.length > 1 ? played : [`${t("coach.review.follows")}:`], "played"),
    instead &&
      account(instead, [t(lead, { move: instead.move }), ...reasons(instead, side)], "better"),
  ];
}

/**
 * A move with its number in the list of moves.
 * @param {Game} game
 * @param {number} index
 */
function numbered(game, index) {
  const number = Math.floor((index + (sideAt(game, 0) === "black" ? 1 : 0)) / 2) + 1;
  return `${number}${sideAt(game, index) === "white" ? "." : "…"} ${game.moves[index]}`;
}

/** @param {Review} review */
function momentsOf(review) {
  const { game, remarks, moments, state } = review.findings;
  if (!moments.length) return [state === "done" && el("p", {}, t("coach.review.clean"))];

  /** @param {number} index */
  const chip = (index) => {
    const { symbol, label, kind } = noteOn(/** @type {Remark} */ (remarks[index]));
    const onclick = () => review.goTo(index + 1);
    return el(
      "button",
      {
        type: "button",
        class: "button",
        "data-action": "review-moment",
        value: index + 1,
        onclick,
      },
      numbered(game, index),
      el("b", { class: kind, role: "img", "aria-label": label }, symbol),
    );
  };
  /** @param {Side} side */
  const row = (side) => {
    const own = moments.filter((index) => sideAt(game, index) === side);
    /** @param {string} verdict */
    const count = (verdict) =>
      t(`coach.review.tally.${verdict}`, {
        count: own.filter((index) => remarks[index]?.verdict === verdict).length,
      });
    const tally = {
      side: t(`side.${side}`),
      mistakes: count("mistake"),
      doubtful: count("doubtful"),
    };
    return [
      el("p", { class: "muted" }, t("coach.review.tally", tally)),
      el("div", { class: "row" }, ...own.map(chip)),
    ];
  };
  return [el("h2", {}, t("coach.review.moments")), ...SIDES.flatMap(row)];
}
