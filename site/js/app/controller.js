/** Lends the board to one mode at a time, and turns the player's taps into its moves. */

/** @import { Turn } from "../game/turn.js" */
/** @import { Advice, Scene } from "../ui/scene.js" */
/** @import { Sources } from "./features.js" */
/** @import { Routes } from "./router.js" */
/** @import { Mode } from "./state.js" */
import { Board, focusBoard } from "../board/board.js";
import { piecesKey } from "../game/moves.js";
import { afterTap, afterTyping, optionsOf } from "../game/turn.js";
import { find } from "../lib/dom.js";
import { python } from "../python/client.js";
import { isDialogOpen } from "../ui/dialog.js";
import { clearPassingNotices, complain } from "../ui/notice.js";
import { sound } from "../ui/sound.js";
import { hasTouched } from "../ui/touched.js";
import { draw } from "./draw.js";
import { Features } from "./features.js";
import { MatchController } from "./match.js";
import { Router, Waiting } from "./router.js";
import { AppState } from "./state.js";
import { fetchView, partialView } from "./views.js";

export class App {
  state = new AppState();
  match = new MatchController(this);
  board = new Board(find("#board"), {
    tap: (point) => this.#tap(point),
    select: (point) => this.#proceed({ selected: point }),
    movable: (point) => {
      const { state, view } = this.state.scene;
      const { movable, targets } = optionsOf(view, {});
      const canMove = point ? movable.includes(point) : targets.length;
      return this.takesMoves && state === "your-turn" && canMove ? view.turn : null;
    },
  });
  /** What the turn and the advice belong to, and the view that was last asked for. */
  #seen = { position: "", step: "", view: /** @type {unknown} */ (null) };

  /** @param {Sources} sources @param {Routes} routes */
  constructor(sources, routes) {
    this.features = new Features(this, sources);
    this.router = new Router(this, routes);
  }

  get takesMoves() {
    const { mode, scene } = this.state;
    return Boolean(mode.play && !mode.tap) && ["your-turn", "remove"].includes(scene.state);
  }

  /** @param {Mode} home */
  start(home) {
    this.state.mode = this.state.home = home;
    home.enter?.();
    this.refresh();
    this.router.start();
  }

  /** @param {Mode} next */
  enter(next) {
    const left = this.state.mode;
    if (next === left) return this.refresh();
    this.router.keep();
    this.router.history.update({ isNewPage: !(left instanceof Waiting) });
    Object.assign(this.state, { mode: next, earlyTaps: [] });
    this.#seen.position = "";
    left.leave?.(next);
    clearPassingNotices();
    next.enter?.();
    this.refresh();
    scrollTo(0, 0);
    find(".desk").scrollTo(0, 0);
    // A visitor who has only just come by a link has no focus to lose.
    if (!isDialogOpen() && hasTouched()) focusBoard();
  }

  goHome = () => this.enter(this.state.home);

  refresh = () => {
    const { state } = this;
    const scene = this.#sceneOf(state.mode);
    this.#forgetWhatIsPast(scene);
    const { step, move } = state.turn;
    if (move) scene.state = "thinking";
    if (step && scene.state === "your-turn") {
      Object.assign(scene, { state: "remove", status: undefined });
    }
    const waits = scene.state === "loading" || scene.state === "thinking";
    if (waits && python.status.state === "failed") scene.state = "failed";
    state.scene = { ...scene, ...(state.advice && { headline: undefined, ...state.advice() }) };
    state.address = state.mode.address ?? state.address;
    this.router.history.update();
    draw(this);
    if (scene.state !== "loading") for (const point of state.earlyTaps.splice(0)) this.#tap(point);
  };

  /**
   * Say something in the status line and on the board, until the position changes.
   * @param {(() => Advice) | null} advice
   */
  say(advice) {
    this.state.advice = advice;
    this.state.turn.refusal = undefined;
    this.refresh();
  }

  /** @param {number} ply */
  goTo = (ply) => {
    if (this.state.mode.steps) this.state.mode.cursor?.goTo(ply);
    this.refresh();
  };

  /** @param {string} text @returns {boolean} Whether it was taken. */
  typeMove(text) {
    if (this.state.mode.tap) this.goTo(Infinity);
    if (!this.takesMoves) return false;
    const next = afterTyping(this.state.scene.view, this.state.turn, text);
    this.#proceed(next);
    return !next.refusal;
  }

  /** Put down the selected piece, or take back a step that awaits its removal. */
  cancel() {
    if (this.takesMoves) this.#proceed({});
  }

  /** @param {Mode} mode @returns {Scene} */
  #sceneOf(mode) {
    const { cursor } = mode;
    const view = cursor ? partialView(cursor.here) : this.state.scene.view;
    const isLoading = cursor && !view.legal;
    const answer = isLoading && fetchView(cursor.here);
    // The match reports its own faults.
    const onFault = mode === this.state.home ? () => {} : complain;
    if (answer && answer !== this.#seen.view) answer.then(this.refresh, onFault);
    this.#seen.view = answer;
    // A record may play on past a draw, so only its last position can end it.
    const { outcome = (cursor?.atEnd && view.outcome) || null, ...given } = mode.scene(view);
    const [game, ply] = [cursor?.line ?? null, cursor?.ply ?? 0];
    const state = isLoading ? "loading" : outcome ? "over" : "your-turn";
    if (mode.boardless) given.status ??= "";
    return { view, game, ply, original: game && { game, outcome }, outcome, state, ...given };
  }

  /** @param {Scene} scene */
  #forgetWhatIsPast({ id, view, outcome, pending }) {
    const [state, seen] = [this.state, this.#seen];
    const position = JSON.stringify([id, piecesKey(view), view.hands, view.turn, outcome?.reason]);
    if (position !== seen.position) state.turn = {};
    if (state.mode.hold) state.turn.step = pending;
    const step = JSON.stringify([state.turn.step, state.turn.move]);
    if (position === seen.position && step === seen.step) return;
    Object.assign(seen, { position, step });
    state.untilChange.abort();
    Object.assign(state, { advice: null, untilChange: new AbortController() });
  }

  /** @param {string} point */
  #tap(point) {
    const { mode, scene, turn, earlyTaps } = this.state;
    if (mode.tap) {
      mode.tap(point);
      this.refresh();
    } else if (scene.state === "loading" && python.status.state === "ready") earlyTaps.push(point);
    else if (this.takesMoves) this.#proceed(afterTap(scene.view, turn, point));
  }

  /** @param {Turn} next */
  #proceed(next) {
    const { mode, turn: before } = this.state;
    this.state.turn = next;
    if (next.refusal) sound("refuse");
    if (next.move) return this.#play(next.move);
    if ((next.step ?? null) !== (before.step ?? null)) mode.hold?.(next.step ?? null);
    this.refresh();
  }

  /** @param {string} move */
  #play(move) {
    const finish = () => {
      if (this.state.turn.move === move) this.state.turn = {};
      this.refresh();
    };
    clearPassingNotices();
    const answer = this.state.mode.play?.(move);
    if (!(answer instanceof Promise)) return finish();
    this.refresh();
    answer.finally(finish);
  }
}
