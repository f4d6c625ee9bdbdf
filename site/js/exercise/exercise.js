/** A board on which Python judges each move that is played: a lesson, a puzzle, another try. */

/** @import { Game, PartialView, Players, Side } from "../lib/types.js" */
/** @import { Advice, Scene } from "../ui/scene.js" */
/** @import { Mode } from "../shell/mode.js" */
import { Cursor } from "../game/cursor.js";
import { opponent } from "../game/moves.js";
import { delay } from "../lib/async.js";
import { sideName, t } from "../lib/i18n.js";
import { python } from "../python/client.js";
import { stage } from "../shell/stage.js";
import { fetchView } from "../shell/views.js";
import { pause } from "../storage/settings.js";
import { announce } from "../ui/announcer.js";
import { complain } from "../ui/notice.js";
import { sound } from "../ui/sound.js";

const SHORTEST_BEAT_MS = 450;

/** Even at the fastest pace, a move stays long enough to be seen. */
export const beat = () => Promise.all([pause(), delay(SHORTEST_BEAT_MS)]);

/** The seats of a player and an opponent that has no level. @param {Side} side */
export function seatsOf(side) {
  const other = opponent(side);
  const players = /** @type {Players} */ ({ [side]: "person", [other]: 0 });
  return { players, names: { [other]: sideName(other) } };
}

export class Exercise {
  /** What was on the board stays there until there is one. @type {Cursor | undefined} */
  cursor;
  /** @type {Side} */
  side = "white";
  /** @type {() => Advice} */
  message = () => ({ status: t("turn.wait") });
  busy = false;
  done = false;
  #left = new AbortController();

  /** The moves on the board, once it has loaded. */
  get game() {
    return /** @type {Cursor} */ (this.cursor).here;
  }

  /** Aborts once the player has left. */
  get signal() {
    return this.#left.signal;
  }

  /** @param {Mode} _next */
  leave(_next) {
    this.#left.abort();
  }

  /**
   * Take the board, and load what is to be on it.
   * @this {Exercise & Mode}
   * @param {() => Promise<unknown>} load
   */
  begin(load) {
    stage.enter(this);
    return this.work(load);
  }

  /**
   * Do one thing at a time. If it fails, say why, and put the board back as it was.
   * @param {() => Promise<unknown>} steps They stop at their next wait once the player has left.
   */
  async work(steps) {
    if (this.busy) return;
    const { cursor, message } = this;
    this.busy = true;
    stage.refresh();
    try {
      await steps();
    } catch (error) {
      if (this.#left.signal.aborted) return;
      Object.assign(this, { cursor, message });
      complain(error);
    }
    this.busy = false;
    stage.refresh();
  }

  /** @param {string} op @param {object} [fields] */
  ask(op, fields) {
    return python.request(op, fields, { signal: this.#left.signal });
  }

  /** @param {Game} game */
  async show(game, message = this.message) {
    await fetchView(game);
    this.#left.signal.throwIfAborted();
    Object.assign(this, { cursor: new Cursor(game), message });
    stage.refresh();
  }

  /** @param {string} move @param {() => Advice} [message] */
  advance(move, message) {
    return this.show({ ...this.game, moves: [...this.game.moves, move] }, message);
  }

  /**
   * Show a wrong move and the reply or line that punishes it, then take all back. The reason stays.
   * @param {string} move @param {string | string[] | null} reply @param {() => Advice} reason
   */
  async refute(move, reply, reason) {
    const before = this.game;
    await this.advance(move, reason);
    sound("refuse");
    await beat();
    for (const one of [reply ?? []].flat()) await this.advance(one).then(beat);
    await beat();
    await this.show(before);
    announce(t("learn.taken-back"));
  }

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    const { cursor, done, busy } = this;
    if (!cursor) {
      const bare = { view: { ...view, notices: [] } };
      return busy
        ? { ...bare, state: "thinking", ...this.message() }
        : { ...bare, state: "failed" };
    }
    const state = busy ? "thinking" : done ? "over" : "your-turn";
    return { state, outcome: done ? view.outcome : null, ...seatsOf(this.side), ...this.message() };
  }
}
