/** Lends the board to one mode at a time, and works out the scene that is to be drawn. */

/** @import { Turn } from "../game/turn.js" */
/** @import { Advice, Scene } from "../ui/scene.js" */
/** @import { Mode } from "./mode.js" */
import { focusBoard } from "../board/board.js";
import { piecesKey } from "../game/moves.js";
import { find } from "../lib/dom.js";
import { python } from "../python/client.js";
import { isDialogOpen } from "../ui/dialog.js";
import { clearPassingNotices, complain } from "../ui/notice.js";
import { hasTouched } from "../ui/touched.js";
import { fetchView, partialView } from "./views.js";

/** Holds the mode and its scene. It fires "leave" before a new mode, and "refresh" on a new scene. */
class Stage extends EventTarget {
  mode = /** @type {Mode} */ ({});
  /** The mode of the saved match. */
  home = this.mode;
  address = "";
  scene = /** @type {Scene} */ ({});
  /** How far the player's move has come. @type {Turn} */
  turn = {};
  /** Aborts when a step is made or the position changes, which also ends the advice. */
  untilChange = new AbortController();
  /** @type {(() => Advice) | null} */
  #advice = null;
  /** What the turn and the advice belong to, and the view that was last asked for. */
  #seen = { position: "", step: "", view: /** @type {unknown} */ (null) };

  get atHome() {
    return this.mode === this.home;
  }

  get takesMoves() {
    const { mode, scene } = this;
    const isOpen = scene.playsOn || ["your-turn", "remove"].includes(scene.state);
    return Boolean(mode.play && !mode.tap) && isOpen;
  }

  /** @param {Mode} home */
  start(home) {
    this.mode = this.home = home;
    home.enter?.();
    this.refresh();
  }

  /** @param {Mode} next */
  enter(next) {
    const left = this.mode;
    if (next === left) return this.refresh();
    this.dispatchEvent(new Event("leave"));
    this.mode = next;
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

  goHome = () => this.enter(this.home);

  refresh = () => {
    const scene = this.#sceneOf(this.mode);
    this.#forgetWhatIsPast(scene);
    const { step, move } = this.turn;
    if (move) scene.state = "thinking";
    if (step && (scene.state === "your-turn" || scene.playsOn)) {
      Object.assign(scene, { state: "remove", status: undefined });
    }
    const waits = scene.state === "loading" || scene.state === "thinking";
    if (waits && python.status.state === "failed") scene.state = "failed";
    this.scene = { ...scene, ...(this.#advice && { headline: undefined, ...this.#advice() }) };
    this.address = this.mode.address ?? this.address;
    this.dispatchEvent(new Event("refresh"));
  };

  /**
   * Say something in the status line and on the board, until the position changes.
   * @param {(() => Advice) | null} advice
   */
  say(advice) {
    this.#advice = advice;
    this.turn.refusal = undefined;
    this.refresh();
  }

  /** Step along the line on show, if the player may. @param {number} ply */
  goTo = (ply) => {
    if (this.scene.steps) this.mode.cursor?.goTo(ply);
    this.refresh();
  };

  /** @param {Mode} mode @returns {Scene} */
  #sceneOf(mode) {
    const { cursor } = mode;
    const view = cursor ? partialView(cursor.here) : this.scene.view;
    const isLoading = cursor && !view.legal;
    const answer = isLoading && fetchView(cursor.here);
    // The match reports its own faults.
    const onFault = this.atHome ? () => {} : complain;
    if (answer && answer !== this.#seen.view) answer.then(this.refresh, onFault);
    this.#seen.view = answer;
    // A record may play on past a draw, so only its last position can end it.
    const { outcome = (cursor?.atEnd && view.outcome) || null, ...given } = mode.scene(view);
    const [game, ply] = [cursor?.line ?? null, cursor?.ply ?? 0];
    const state = isLoading ? "loading" : outcome ? "over" : "your-turn";
    if (given.boardless) given.status ??= "";
    return { view, game, ply, original: game && { game, outcome }, outcome, state, ...given };
  }

  /** Drop the turn and the advice of another position. @param {Scene} scene */
  #forgetWhatIsPast({ id, view, outcome, pending }) {
    const seen = this.#seen;
    const position = JSON.stringify([id, piecesKey(view), view.hands, view.turn, outcome?.reason]);
    if (position !== seen.position) this.turn = {};
    if (this.mode.hold) this.turn.step = pending;
    const step = JSON.stringify([this.turn.step, this.turn.move]);
    if (position === seen.position && step === seen.step) return;
    Object.assign(seen, { position, step });
    this.untilChange.abort();
    [this.#advice, this.untilChange] = [null, new AbortController()];
  }
}

export const stage = new Stage();
