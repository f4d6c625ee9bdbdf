/** Turns the player's taps, keys and typed text into the mode's moves. */

/** @import { Turn } from "../game/turn.js" */
import { Board } from "../board/board.js";
import { afterTap, afterTyping, optionsOf } from "../game/turn.js";
import { find } from "../lib/dom.js";
import { python } from "../python/client.js";
import { isDialogOpen } from "../ui/dialog.js";
import { clearPassingNotices } from "../ui/notice.js";
import { sound } from "../ui/sound.js";
import { stage } from "./stage.js";

/** Taps that came in the instant between a move and Python's view of it. @type {string[]} */
const earlyTaps = [];

export const board = new Board(find("#board"), {
  tap,
  select: (point) => proceed({ selected: point }),
  movable(point) {
    const { state, view } = stage.scene;
    const { movable, targets } = optionsOf(view, {});
    const canMove = point ? movable.includes(point) : targets.length;
    return stage.takesMoves && state !== "remove" && canMove ? view.turn : null;
  },
});

export function listenToPlayer() {
  stage.addEventListener("leave", () => earlyTaps.splice(0));
  stage.addEventListener("refresh", () => {
    if (stage.scene.state !== "loading") for (const point of earlyTaps.splice(0)) tap(point);
  });
  addEventListener("keydown", onKey);
  find("#typed").onsubmit = (event) => {
    const field = /** @type {HTMLInputElement} */ (find("#typed input"));
    event.preventDefault();
    if (typeMove(field.value)) field.value = "";
    else field.select();
  };
}

/** @param {KeyboardEvent} event */
function onKey({ key, target, defaultPrevented, altKey, metaKey }) {
  if (defaultPrevented || altKey || metaKey || isDialogOpen()) return;
  // This puts down the selected piece, or takes back a step that awaits its removal.
  if (key === "Escape") return void (stage.takesMoves && proceed({}));
  if (target instanceof Element && target.matches("input, select, textarea")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) stage.goTo(stage.scene.ply + step);
}

/** Play a typed move, and tell whether it was taken. @param {string} text */
export function typeMove(text) {
  if (stage.mode.tap) stage.goTo(Infinity);
  if (!stage.takesMoves) return false;
  const next = afterTyping(stage.scene.view, stage.turn, text);
  proceed(next);
  return !next.refusal;
}

/** @param {string} point */
function tap(point) {
  const { mode, scene, turn } = stage;
  if (mode.tap) {
    mode.tap(point);
    stage.refresh();
  } else if (scene.state === "loading" && python.status.state === "ready") earlyTaps.push(point);
  else if (stage.takesMoves) proceed(afterTap(scene.view, turn, point));
}

/** @param {Turn} next */
function proceed(next) {
  const { mode, turn: before } = stage;
  stage.turn = next;
  if (next.refusal) sound("refuse");
  if (next.move) return play(next.move);
  if ((next.step ?? null) !== (before.step ?? null)) mode.hold?.(next.step ?? null);
  stage.refresh();
}

/** @param {string} move */
function play(move) {
  const finish = () => {
    if (stage.turn.move === move) stage.turn = {};
    stage.refresh();
  };
  clearPassingNotices();
  const answer = stage.mode.play?.(move);
  if (!(answer instanceof Promise)) return finish();
  stage.refresh();
  answer.finally(finish);
}
