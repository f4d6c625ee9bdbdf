/** Lends the board to one mode at a time, and turns the player's taps into its moves. */

/** @import { Advice, Mode, Scene, Shown, State } from "./types.js" */
/** @import { Progress } from "./turn.js" */
import { focusBoard, setUpBoard } from "./board/board.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";
import { emit } from "./events.js";
import { upTo } from "./moves.js";
import { clearPassingNotices } from "./panels/notice.js";
import { python } from "./python.js";
import { sound } from "./sound.js";
import { afterTap, afterTyping, optionsOf } from "./turn.js";

/** @type {Mode} */
let home;
/** @type {Mode} */
let mode;
/** @type {Scene} */
let scene;
/** @type {Shown} */
export let shown;

/** @type {Progress} */
let progress = {};
/** @type {({status: string} & Advice) | null} */
let said = null;
/** The game and the position that `progress` and `said` belong to. */
let subject = "";
/** Taps that came in the instant between a move and Python's view of it. @type {string[]} */
let earlyTaps = [];

/** @returns {State} */
function stateOf() {
  const state = progress.move
    ? "thinking"
    : (scene.state ?? (scene.outcome ? "over" : "your-turn"));
  if (state === "your-turn") return progress.step ? "remove" : state;
  return state !== "over" && python.status.state === "failed" ? "failed" : state;
}

export function refresh() {
  const given = mode.scene();
  const { view, game } = given;
  const pieces = Object.entries(view.pieces).sort();
  const position = JSON.stringify([game?.id, pieces, view.hands, view.turn]);
  const outcome = given.outcome === undefined ? (view.outcome ?? null) : given.outcome;
  if (position !== subject || outcome?.reason !== scene?.outcome?.reason) {
    [progress, said] = [{}, null];
  }
  subject = position;
  if (mode.hold) progress.step = given.pending;
  scene = { ...given, outcome };
  if (progress.step && stateOf() === "remove") scene.status = undefined;
  if (said) Object.assign(scene, { headline: undefined }, said);
  shown = {
    mode: mode.name,
    game: game ? upTo(game) : null,
    original: given.original ?? (game ? { game: upTo(game), outcome } : null),
    turn: given.turn ?? game?.moves.length ?? 0,
    view,
    players: given.players ?? null,
    names: given.names,
    outcome,
    state: stateOf(),
  };
  draw(mode, scene, shown, progress, goTo);
  emit("shown", shown);
  if (shown.state !== "loading") for (const point of earlyTaps.splice(0)) tap(point);
}

const takesMoves = () => shown.state === "your-turn" || shown.state === "remove";

/** @param {Progress} next */
function proceed(next) {
  const before = progress;
  progress = next;
  if (next.refusal) sound("refuse");
  if (next.move) return play(next.move);
  if ((next.step ?? null) !== (before.step ?? null)) {
    said = null;
    mode.hold?.(next.step ?? null);
  }
  refresh();
}

/** @param {string} move */
function play(move) {
  said = null;
  clearPassingNotices();
  const finish = () => {
    if (progress.move === move) progress = {};
    refresh();
  };
  const answer = mode.play?.(move);
  if (!(answer instanceof Promise)) return finish();
  refresh();
  answer.finally(finish);
}

/** @param {string} point */
function tap(point) {
  if (mode.tap) {
    mode.tap(point);
    refresh();
  } else if (shown.state === "loading" && python.status.state === "ready") earlyTaps.push(point);
  else if (takesMoves() && mode.play) proceed(afterTap(scene.view, progress, point));
}

/**
 * @param {string} text
 * @returns {boolean} Whether it was taken.
 */
export function typeMove(text) {
  if (mode.tap && shown.game) goTo(shown.game.moves.length);
  if (!takesMoves() || !mode.play) return false;
  const next = afterTyping(scene.view, progress, text);
  proceed(next);
  return !next.refusal;
}

/** Put down the selected piece, or take back a step that awaits its removal. */
export function cancel() {
  if (takesMoves() && !mode.tap) proceed({});
}

/** @param {number} turn */
export function goTo(turn) {
  if (!mode.goTo || turn < 0 || turn > (shown.game?.moves.length ?? 0)) return;
  mode.goTo(turn);
  refresh();
}

/**
 * Say something in the status line and on the board, until the game or the position changes.
 * @param {string | null} status
 * @param {Advice} [advice]
 */
export function say(status, advice = {}) {
  said = status === null ? null : { status, ...advice };
  progress = { ...progress, refusal: undefined };
  refresh();
}

/** @param {Mode} next */
export function enter(next) {
  if (next === mode) return refresh();
  const left = mode;
  [mode, subject, earlyTaps] = [next, "", []];
  left.leave?.();
  clearPassingNotices();
  next.enter?.();
  refresh();
  scrollTo(0, 0);
  find(".desk").scrollTo(0, 0);
  if (!document.querySelector("dialog[open]")) focusBoard();
}

/** Back to my game. */
export const leave = () => enter(home);

/** @param {Mode} match */
export function startController(match) {
  home = mode = match;
  setUpBoard({
    tap,
    select: (point) => proceed({ selected: point }),
    movable(point) {
      if (shown.state !== "your-turn" || mode.tap || !mode.play) return null;
      const { movable, targets } = optionsOf(scene.view, {});
      return (point ? movable.includes(point) : targets.length) ? scene.view.turn : null;
    },
  });
  match.enter?.();
  refresh();
}
