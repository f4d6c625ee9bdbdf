/** The moves so far, and the buttons that step through them. */

/** @import { Action } from "./buttons.js" */
/** @import { Note, Scene } from "./scene.js" */
import { moveNumber, sideAt } from "../game/moves.js";
import { el, find, redraw, setAttribute } from "../lib/dom.js";
import { hasWords, t } from "../lib/i18n.js";
import { action } from "./buttons.js";

const list = find("#moves");
let scrolledTo = -1;

/** @param {Note} note */
export const noteSign = ({ kind, label, symbol }) =>
  el("b", { class: kind, role: "img", "aria-label": label }, symbol);

function showCurrent() {
  const current = /** @type {HTMLElement | null} */ (list.querySelector('[tabindex="0"]'));
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  return current;
}

// On a wide screen, notices and offers take their room from the list.
new ResizeObserver(showCurrent).observe(list);

/** @param {Pick<Scene, "game" | "ply">} scene @param {(ply: number) => void} goTo */
export function stepActions({ game, ply }, goTo) {
  const end = game?.moves.length ?? 0;
  /** @type {(name: string, to: number) => Action} */
  const step = (name, to) =>
    action(`step-${name}`, () => goTo(to), {
      disabled: to === ply || to < 0 || to > end,
      repeats: true,
    });
  return {
    first: step("first", 0),
    back: step("back", ply - 1),
    forward: step("forward", ply + 1),
    last: step("last", end),
  };
}

/** @type {(scene: Scene, goTo: ((ply: number) => void) | null) => void} */
export function drawMoveList({ game, ply, notes = {} }, goTo) {
  const moves = game?.moves ?? [];
  const hadFocus = list.contains(document.activeElement);
  find("#record").hidden = !game;
  find("#record").classList.toggle("empty", !moves.length);
  while (list.children.length > moves.length) list.lastChild?.remove();
  while (list.children.length < moves.length) list.append(el("li", {}, el("button")));
  const buttons = list.querySelectorAll("button");
  game?.moves.forEach((move, index) => {
    const [item, button, note] = [list.children[index], buttons[index], notes[index]];
    setAttribute(item, "class", sideAt(game, index));
    setAttribute(item, "data-number", `${moveNumber(game, index)}.`);
    setAttribute(button, "data-move", move);
    setAttribute(button, "aria-current", index + 1 === ply && "step");
    setAttribute(button, "tabindex", index + 1 === Math.max(ply, 1) ? 0 : -1);
    button.onclick = () => goTo?.(index + 1);
    redraw(button, [move, note], () => [move, note && noteSign(note)]);
  });
  setAttribute(list, "data-empty", t("moves.none"));

  if (ply !== scrolledTo) {
    const current = showCurrent();
    if (hadFocus) current?.focus({ preventScroll: true });
  }
  scrolledTo = ply;

  const keys = game?.rules.split(",").map((rule) => `rule.${rule}`) ?? [];
  const rules = keys.filter(hasWords).map((key) => t(key));
  find("#house-rules").hidden = !rules.length;
  find("#house-rules").textContent = `${t("rules.title")}: ${rules.join(", ")}`;
}
