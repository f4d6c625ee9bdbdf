/** The board. It knows no rules: it is told what stands where, and what may be done. */

/** @import { Advice, Outcome, Sketch, State } from "../types.js" */
/** @import { Handlers } from "./input.js" */
import { el, find, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { POINTS } from "../moves.js";
import { put, spotOf } from "./geometry.js";
import { listen } from "./input.js";
import { adviceLayer, drawAdvice, drawTraces, traceLayer } from "./marks.js";
import { drawPieces, pieceLayer, reducedMotion } from "./pieces.js";

/**
 * @typedef {object} Options What the player may do now.
 * @property {string | null} selected
 * @property {string[]} movable
 * @property {string[]} targets
 * @property {string[]} removable
 */

const PETALS = ["#f6c453", "#fff6dd", "#c8451c", "#1c8a70"];

const board = find("#board");
const result = el("div", { class: "result", "aria-hidden": "true", hidden: true });

/** In reading order, for a screen reader's swipes. */
const buttons = new Map(
  [...POINTS]
    .sort((a, b) => b[1].localeCompare(a[1]) || a.localeCompare(b))
    .map((point) => {
      const attributes = { type: "button", class: "point", "data-point": point, tabindex: -1 };
      return [point, put(el("button", attributes), spotOf(point))];
    }),
);
let tabStop = "a7";

/** @param {string} point */
function moveTabStop(point) {
  buttons.get(tabStop)?.setAttribute("tabindex", "-1");
  buttons.get(point)?.setAttribute("tabindex", "0");
  tabStop = point;
}

export function focusBoard(point = tabStop) {
  buttons.get(point)?.focus({ preventScroll: true });
}

/** @param {Handlers} handlers */
export function setUpBoard(handlers) {
  const points = el("div", {}, ...buttons.values());
  board.append(traceLayer, pieceLayer, adviceLayer, result, points);
  // As an application, it gets the arrow keys that a screen reader would keep for itself.
  board.setAttribute("role", "application");
  for (const [point, button] of buttons) button.addEventListener("focus", () => moveTabStop(point));
  moveTabStop(tabStop);
  listen(board, handlers, (point) => buttons.get(point)?.focus());
}

/**
 * @param {Sketch} view
 * @param {State} state
 * @param {Options} options
 * @param {Advice} advice
 * @param {Outcome | null} outcome
 */
export function drawBoard(view, state, options, advice, outcome) {
  const { selected, movable, targets, removable } = options;
  for (const [point, button] of buttons) {
    const side = view.pieces[point];
    const open = targets.includes(point);
    let mark = null;
    if (point === selected) mark = "selected";
    else if (removable.includes(point)) mark = "removable";
    else if (open && selected) mark = "target";
    const name = [point, t(`point.${side ?? "empty"}`), mark && t(`point.${mark}`)];
    setAttribute(button, "data-piece", side ?? "");
    setAttribute(button, "data-mark", mark);
    setAttribute(button, "aria-label", name.filter(Boolean).join(", "));
    button.classList.toggle("open", open);
    button.classList.toggle("movable", movable.includes(point));
  }
  drawPieces(view, selected);
  drawTraces(view);
  drawAdvice(advice);
  result.hidden = !outcome;
  result.textContent = outcome?.result.replaceAll("1/2", "½").replace("-", "–") ?? "";
  setAttribute(board, "aria-label", t("board.label"));
  setAttribute(board, "data-state", state);
}

/** A burst of petals from the middle of the board. */
export function celebrate() {
  if (reducedMotion.matches) return;
  for (let index = 0; index < 40; index++) {
    const petal = pieceLayer.appendChild(el("div", { class: "petal" }));
    const reach = board.clientWidth * (0.2 + 0.3 * Math.random());
    const [x, y] = [Math.cos(index) * reach, Math.sin(index) * reach];
    petal.style.background = PETALS[index % PETALS.length];
    const frames = {
      transform: ["none", `translate(${x}px, ${y}px) rotate(${index * 40}deg)`],
      opacity: [1, 1, 1, 1, 1, 1, 1, 0],
    };
    const timing = { duration: 1300 + 30 * index, easing: "cubic-bezier(.1, .7, .3, 1)" };
    petal.animate(frames, timing).onfinish = () => petal.remove();
  }
}
