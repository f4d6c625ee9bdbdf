/** The two players, each with the pieces in hand and the pieces won. */

/** @import { Placement, Side } from "../lib/types.js" */
/** @import { Scene } from "./scene.js" */
import { stone } from "../board/pieces.js";
import { loneSide, opponent, startOf } from "../game/moves.js";
import { el, find, redraw } from "../lib/dom.js";
import { hasWords, language, sideName, t } from "../lib/i18n.js";
import { SETUP } from "../lib/site.js";

/** @type {(scene: Scene, side: Side) => string} */
function nameOf({ names, players }, side) {
  const player = players?.[side];
  if (names?.[side]) return names[side];
  if (typeof player !== "number") {
    return loneSide(players) === side ? t("seat.you") : sideName(side);
  }
  const [key, level] = [`level.${player}.name`, t("seat.level", { level: player })];
  return hasWords(key) ? `${t(key)} · ${level}` : level;
}

/** @type {(view: Placement, side: Side) => number} */
const piecesLeft = (view, side) =>
  view.hands[side] + Object.values(view.pieces).filter((owner) => owner === side).length;

/** @type {(row: "hand" | "tray", side: Side, count: number) => HTMLElement} */
function pile(row, side, count) {
  const label = t(`seat.${row}`, { count });
  const stones = Array.from({ length: count }, () => stone(side));
  return el("span", { class: `${row} ${side}`, role: "img", "aria-label": label }, ...stones);
}

/**
 * @param {Scene} scene
 * @param {Placement} view What is on the board, which may be part of the way through a turn.
 */
export function drawSeats(scene, view) {
  const near = loneSide(scene.players) ?? "white";
  const start = scene.game ? startOf(scene.game, SETUP) : view;
  for (const side of [near, opponent(near)]) {
    const seat = find(side === near ? ".seat.near" : ".seat.far");
    const other = opponent(side);
    const won = piecesLeft(start, other) - piecesLeft(view, other);
    const name = nameOf(scene, side);
    const toMove = view.turn === side && scene.state !== "over";
    seat.classList.toggle("to-move", toMove);
    seat.classList.toggle("thinking", toMove && scene.state === "thinking");
    redraw(seat, [side, name, won, view.hands[side], language()], () => [
      el("span", { class: "lamp" }, stone(side)),
      el("span", { class: "name" }, name),
      pile("tray", other, won),
      pile("hand", side, view.hands[side]),
    ]);
  }
}
