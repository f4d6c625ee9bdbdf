/** The two players, each with the pieces in hand and the pieces won. */

/** @import { Placement, Side } from "../lib/types.js" */
/** @import { Scene } from "./scene.js" */
import { stone } from "../board/pieces.js";
import { loneSide, opponent, startOf } from "../game/moves.js";
import { el, find, redraw } from "../lib/dom.js";
import { hasWords, language, sideName, t } from "../lib/i18n.js";
import { variantOf } from "../lib/variants.js";
import { clocks } from "./clocks.js";

/** A pile of more pieces than this is drawn tighter, to leave room for the name. */
const ROOMY_PILE = 9;

/** Make the picture of a level's opponent. @param {number} level */
export const portrait = (level) =>
  el("img", { class: "portrait", src: `icons/level-${level}.svg`, alt: "", width: 64, height: 64 });

/** Tell whether a player is a level with a name and a portrait. @param {unknown} player */
export const hasPortrait = (player) => hasWords(`level.${player}.name`);

/** @type {(scene: Pick<Scene, "names" | "players">, side: Side) => string} */
export function nameOf({ names, players }, side) {
  const player = players?.[side];
  if (names?.[side]) return names[side];
  if (loneSide(players) === side) return t("seat.you");
  if (typeof player !== "number") return sideName(side);
  return hasPortrait(player) ? t(`level.${player}.name`) : t("seat.level", { level: player });
}

/** Make the level's label that follows the computer's name. @param {number} level */
const levelMark = (level) =>
  hasPortrait(level) && el("span", { class: "level" }, ` · ${t("seat.level", { level })}`);

/** @type {(view: Placement, side: Side) => number} */
const piecesLeft = (view, side) =>
  view.hands[side] + Object.values(view.pieces).filter((owner) => owner === side).length;

/** @type {(row: "hand" | "tray", side: Side, count: number) => HTMLElement} */
function pile(row, side, count) {
  const look = `${row} ${side}${count > ROOMY_PILE ? " crowded" : ""}`;
  const label = t(`seat.${row}`, { count });
  const stones = Array.from({ length: count }, () => stone(side));
  const number = row === "hand" && count > 0 && el("b", {}, `${count}`);
  return el("span", { class: look, role: "img", "aria-label": label }, ...stones, number);
}

/** @param {number} points */
function scoreMark(points) {
  const score = `${points}`.replace(/^0(?=\.)/, "").replace(".5", "½");
  return el("b", { class: "score", role: "img", "aria-label": t("seat.score", { score }) }, score);
}

/** Make a copy of the status line for one seat. @param {(string | undefined)[]} words */
const prompt = ([headline, text]) =>
  el("p", { class: "prompt", "aria-hidden": "true" }, el("strong", {}, headline), " ", text);

/**
 * @param {Scene} scene
 * @param {Placement} view What is on the board, which may be part of the way through a turn.
 * @param {{flipped: boolean, words: (string | undefined)[]}} look
 */
export function drawSeats(scene, view, { flipped, words }) {
  const { players, score, state } = scene;
  const own = loneSide(players) ?? "white";
  const near = flipped ? opponent(own) : own;
  const start = scene.game ? startOf(scene.game, variantOf(view.variant)) : view;
  find(".game").classList.toggle("two-players", Boolean(score));
  for (const side of [near, opponent(near)]) {
    const seat = find(side === near ? ".seat.near" : ".seat.far");
    const other = opponent(side);
    const won = piecesLeft(start, other) - piecesLeft(view, other);
    const [name, level] = [nameOf(scene, side), Number(players?.[side])];
    const toMove = view.turn === side && state !== "over";
    const told = score && (toMove || state === "over") ? words : [];
    const points = score && score.white + score.black > 0 ? score[side] : null;
    const isTimed = Boolean(scene.clock) && !level;
    seat.classList.toggle("to-move", toMove);
    seat.classList.toggle("empty-handed", !view.hands[side] && !isTimed);
    seat.classList.toggle("thinking", toMove && state === "thinking");
    const shown = [side, name, level, won, view.hands[side], points, told, isTimed, language()];
    redraw(seat, shown, () => [
      el("span", { class: "lamp" }, hasPortrait(level) && portrait(level), stone(side)),
      points !== null && scoreMark(points),
      el("span", { class: "name" }, name, !scene.names?.[side] && levelMark(level)),
      pile("tray", other, won),
      pile("hand", side, view.hands[side]),
      isTimed && clocks[side],
      score && prompt(told),
    ]);
  }
}
