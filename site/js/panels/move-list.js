/** The moves so far, and the buttons that step through them. */

/** @import { Scene } from "../types.js" */
import { el, find, redraw, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { ICONS } from "../icons.js";
import { sideAt } from "../moves.js";
import { drawButtons } from "./buttons.js";

const list = find("#moves");
let scrolledTo = -1;

function showCurrent() {
  const current = /** @type {HTMLElement | null} */ (list.querySelector('[tabindex="0"]'));
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  return current;
}

// On a wide screen, notices and offers take their room from the list.
new ResizeObserver(showCurrent).observe(list);

/**
 * @param {Scene} scene
 * @param {((turn: number) => void) | null} goTo
 */
export function drawMoveList({ game, turn = game?.moves.length ?? 0, notes = {} }, goTo) {
  const moves = game?.moves ?? [];
  const skipped = game && sideAt(game, 0) === "black" ? 1 : 0;
  const hadFocus = list.contains(document.activeElement);
  find("#record").hidden = !game;
  find("#record").classList.toggle("empty", !moves.length);
  while (list.children.length > moves.length) list.lastChild?.remove();
  while (list.children.length < moves.length) list.append(el("li", {}, el("button")));
  const buttons = list.querySelectorAll("button");
  moves.forEach((move, index) => {
    const [item, button, note] = [list.children[index], buttons[index], notes[index]];
    setAttribute(item, "class", (index + skipped) % 2 ? "black" : "white");
    setAttribute(item, "data-number", `${Math.floor((index + skipped) / 2) + 1}.`);
    setAttribute(button, "data-move", move);
    setAttribute(button, "aria-current", index + 1 === turn && "step");
    setAttribute(button, "tabindex", index + 1 === Math.max(turn, 1) ? 0 : -1);
    button.onclick = () => goTo?.(index + 1);
    redraw(button, [move, note], () => [
      move,
      note && el("b", { class: note.kind, role: "img", "aria-label": note.label }, note.symbol),
    ]);
  });
  setAttribute(list, "data-empty", t("moves.none"));

  if (turn !== scrolledTo) {
    const current = showCurrent();
    if (hadFocus) current?.focus({ preventScroll: true });
  }
  scrolledTo = turn;

  const steps = { first: 0, back: turn - 1, forward: turn + 1, last: moves.length };
  const stepButtons = Object.entries(goTo ? steps : {}).map(([name, to]) => ({
    name: `step-${name}`,
    label: t(`moves.${name}`),
    icon: ICONS[/** @type {keyof typeof steps} */ (name)],
    disabled: to === turn || to < 0 || to > moves.length,
    repeats: true,
    run: () => goTo?.(to),
  }));
  drawButtons(find("#steps"), stepButtons, "button quiet square");

  const rules = game?.rules ? game.rules.split(",").map((rule) => t(`rule.${rule}`)) : [];
  find("#house-rules").hidden = !rules.length;
  find("#house-rules").textContent = `${t("rules.title")}: ${rules.join(", ")}`;
}
