/** The moves so far with their variations, and the buttons that step through them. */

/** @import { Node } from "../game/tree.js" */
/** @import { Action } from "./buttons.js" */
/** @import { Note, Scene } from "./scene.js" */
import { Cursor } from "../game/cursor.js";
import { NEW_GAME } from "../game/moves.js";
import { mainline } from "../game/tree.js";
import { el, find, redraw, setAttribute } from "../lib/dom.js";
import { hasWords, t } from "../lib/i18n.js";
import { variantOf } from "../lib/variants.js";
import { action } from "./buttons.js";
import { rowsOf } from "./move-tree.js";

const list = find("#moves");
const NO_MOVES = new Cursor(NEW_GAME);
let drawn = {
  cursor: NO_MOVES,
  revision: 0,
  buttons: /** @type {Map<Node, HTMLElement>} */ (new Map()),
  line: /** @type {HTMLElement[]} */ ([]),
};

/** @param {Note} note */
export const noteSign = ({ kind, label, symbol }) =>
  el("b", { class: kind, role: "img", "aria-label": label }, symbol);

const tabStop = () => drawn.line.find(({ tabIndex }) => tabIndex === 0);

function showCurrent() {
  const current = tabStop();
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
}

// On a wide screen, notices and offers take their room from the list.
new ResizeObserver(([{ contentRect }]) => {
  list.style.setProperty("--height", `${contentRect.height}px`);
  showCurrent();
}).observe(find(".moves-box"));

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

/** @param {Cursor} cursor @param {(() => void) | null} onStep */
function drawTree(cursor, onStep) {
  const buttons = new Map();
  const rows = rowsOf(cursor.root, cursor.game, (node, number) => {
    const onclick = () => {
      if (!onStep) return;
      cursor.showNode(node);
      onStep();
    };
    const label = number + node.move + (node.mark ?? "");
    buttons.set(node, el("button", { type: "button", tabindex: -1, onclick }, label, el("span")));
    return buttons.get(node);
  });
  list.replaceChildren(...rows);
  drawn = { cursor, revision: cursor.revision, buttons, line: [] };
}

/**
 * Mark the shown line and its notes.
 * @param {Cursor} cursor @param {Record<number, Note>} notes
 */
function markLine({ path, ply, root }, notes) {
  const line = path.flatMap((node) => drawn.buttons.get(node) ?? []);
  drawn.line.forEach((button, index) => {
    if (button === line[index]) return;
    for (const name of ["data-move", "aria-current"]) button.removeAttribute(name);
    button.tabIndex = -1;
  });
  drawn.line = line;
  line.forEach((button, index) => {
    setAttribute(button, "data-move", path[index + 1].move);
    setAttribute(button, "aria-current", index + 1 === ply && "step");
    setAttribute(button, "tabindex", index + 1 === Math.max(ply, 1) ? 0 : -1);
  });
  mainline(root).forEach((node, index) => {
    const [sign, note] = [drawn.buttons.get(node)?.lastElementChild, notes[index]];
    const isNews = note && note.symbol !== node.mark;
    if (sign) redraw(sign, isNews ? note : null, () => [isNews && noteSign(note)]);
  });
}

/** @type {(scene: Scene, onStep: (() => void) | null, cursor?: Cursor) => void} */
export function drawMoveList({ game, notes = {} }, onStep, cursor = NO_MOVES) {
  const [hadFocus, wasAt] = [list.contains(document.activeElement), tabStop()];
  const isNew = cursor !== drawn.cursor || cursor.revision !== drawn.revision;
  find("#record").hidden = !game;
  find("#record").classList.toggle("empty", !cursor.root.children.length);
  if (isNew) drawTree(cursor, onStep);
  markLine(cursor, notes);
  const none = variantOf(game?.rules).millWins ? "moves.none.mill-wins" : "moves.none";
  setAttribute(list, "data-empty", t(none));
  if (tabStop() !== wasAt) {
    showCurrent();
    if (hadFocus) tabStop()?.focus({ preventScroll: true });
  }

  const keys = game?.rules.split(",").map((rule) => `rule.${rule}`) ?? [];
  const rules = keys.filter(hasWords).map((key) => t(key));
  find("#house-rules").hidden = !rules.length;
  find("#house-rules").textContent = `${t("rules.title")}: ${rules.join(", ")}`;
}

/**
 * Return the back and forward actions, with the short labels that fit the bar.
 * @param {Cursor} cursor @param {(ply: number) => void} goTo
 */
export function barSteps({ line, ply }, goTo) {
  const { back, forward } = stepActions({ game: line, ply }, goTo);
  return [back, forward].map((step) => ({ ...step, label: t(`action.${step.name}.short`) }));
}
