/** What lessons and puzzles share: a board on which Python judges each move that is played. */

/** @import { Advice, Button, Game, Mode, Players, Scene, Side, Sketch } from "../types.js" */
import { opponent, upTo } from "../moves.js";
import { page } from "../page.js";

/**
 * Words are a function, so that they follow the language.
 * @typedef {() => Pick<Scene, "headline" | "status"> & Advice} Message
 */

/** Even at the fastest pace, a wrong move stays long enough to be seen. */
const GLANCE_MS = 450;

/** @type {Message} */
const WAITING = () => ({ status: page.t("turn.wait") });

/**
 * The seats of a player and an opponent that has no level.
 * @param {Side} side
 */
export function seats(side) {
  const other = opponent(side);
  const players = /** @type {Players} */ ({ [side]: "person", [other]: 0 });
  return { players, names: { [other]: page.t(`side.${other}`) } };
}

export async function glance() {
  await Promise.all([page.pause(), new Promise((resolve) => setTimeout(resolve, GLANCE_MS))]);
}

export class Exercise {
  /** @type {Game | undefined} */
  game;
  /** What was on the board stays there until the exercise has loaded. @type {Sketch} */
  view = page.shown.view;
  /** @type {Side} */
  side = "white";
  message = WAITING;
  busy = false;
  done = false;
  #left = new AbortController();

  /**
   * Take the board.
   * @param {Pick<Mode, "name" | "title" | "panel">} mode
   * @param {(move: string) => Promise<void>} play
   * @param {() => Button[]} buttons
   */
  enter(mode, play, buttons) {
    page.enter({
      ...mode,
      scene: () => ({ ...this.#scene(), actions: buttons() }),
      play: (move) => this.work(() => play(move)),
      leave: () => this.#left.abort(),
    });
  }

  /**
   * Do one thing at a time. If it fails, say why, and put the board back as it was.
   * @param {() => Promise<void>} steps They stop at their next wait once the player has left.
   */
  async work(steps) {
    if (this.busy) return;
    const { game, view, message } = this;
    this.busy = true;
    page.refresh();
    try {
      await steps();
    } catch (error) {
      if (this.#left.signal.aborted) return;
      Object.assign(this, { game, view, message });
      page.complain(error);
    }
    this.busy = false;
    page.refresh();
  }

  /**
   * @param {string} op
   * @param {object} [fields]
   */
  ask(op, fields) {
    return page.python.request(`learn.${op}`, fields, { signal: this.#left.signal });
  }

  /**
   * @param {Game} game
   * @param {Message} [message]
   */
  async show(game, message = this.message) {
    const view = await page.view(game);
    this.#left.signal.throwIfAborted();
    Object.assign(this, { game, view, message });
    page.refresh();
  }

  /**
   * @param {string} move
   * @param {Message} [message]
   */
  advance(move, message) {
    const game = /** @type {Game} */ (this.game);
    return this.show({ ...game, moves: [...game.moves, move] }, message);
  }

  /**
   * Show a wrong move and the reply that punishes it, then take both back. The reason stays.
   * @param {string} move
   * @param {string | null} reply
   * @param {Message} reason
   */
  async refute(move, reply, reason) {
    const before = upTo(/** @type {Game} */ (this.game));
    await this.advance(move, reason);
    page.sound("refuse");
    await glance();
    if (reply) {
      await this.advance(reply);
      await glance();
    }
    await glance();
    await this.show(before);
    page.announce(page.t("learn.taken-back"));
  }

  /** @returns {Scene} */
  #scene() {
    const { game, view, done, busy } = this;
    if (!game) {
      const scene = { view: { ...view, notices: [] }, outcome: null };
      return busy ? { ...scene, state: "thinking", ...WAITING() } : { ...scene, state: "failed" };
    }
    return {
      game,
      view,
      outcome: done ? view.outcome : null,
      state: busy ? "thinking" : done ? "over" : "your-turn",
      ...seats(this.side),
      ...this.message(),
    };
  }
}
