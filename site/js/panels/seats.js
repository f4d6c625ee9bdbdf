/** The two players, each with the pieces in hand and the pieces won. */

/** @import { Scene, Side, Sketch, State } from "../types.js" */
import { stone } from "../board/pieces.js";
import { el, find, redraw } from "../dom.js";
import { hasWords, t } from "../i18n.js";
import { loneSide, opponent, startOf } from "../moves.js";

/**
 * @param {Scene} scene
 * @param {Side} side
 */
function nameOf({ names, players }, side) {
  const player = players?.[side];
  if (names?.[side]) return names[side];
  if (typeof player !== "number")
    return t(loneSide(players) === side ? "seat.you" : `side.${side}`);
  const [key, level] = [`level.${player}.name`, t("seat.level", { level: player })];
  return hasWords(key) ? `${t(key)} · ${level}` : level;
}

/**
 * @param {Sketch} view
 * @param {Side} side
 */
const piecesLeft = (view, side) =>
  view.hands[side] + Object.values(view.pieces).filter((owner) => owner === side).length;

/**
 * @param {"hand" | "tray"} place
 * @param {Side} side
 * @param {number} count
 */
function pile(place, side, count) {
  const label = t(`seat.${place}`, { count });
  const stones = Array.from({ length: count }, () => stone(side));
  return el("span", { class: `${place} ${side}`, role: "img", "aria-label": label }, ...stones);
}

/**
 * @param {Scene} scene
 * @param {Sketch} view What is on the board, which may be part of the way through a turn.
 * @param {State} state
 */
export function drawSeats(scene, view, state) {
  const near = loneSide(scene.players) ?? "white";
  for (const side of [near, opponent(near)]) {
    const seat = find(side === near ? ".seat.near" : ".seat.far");
    const other = opponent(side);
    const won =
      piecesLeft(scene.game ? startOf(scene.game) : view, other) - piecesLeft(view, other);
    const name = nameOf(scene, side);
    const toMove = view.turn === side && state !== "over";
    seat.classList.toggle("to-move", toMove);
    seat.classList.toggle("thinking", toMove && state === "thinking");
    redraw(seat, [side, name, won, view.hands[side], t("seat.hand")], () => [
      el("span", { class: "lamp" }, stone(side)),
      el("span", { class: "name" }, name),
      pile("tray", other, won),
      pile("hand", side, view.hands[side]),
    ]);
  }
}
