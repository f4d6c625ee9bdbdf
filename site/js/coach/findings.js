/** The review of one game, as far as Python has come with it. */

/** @import { Game, Page } from "../types.js" */
/** @import { Remark } from "./words.js" */
import { isMoment } from "./words.js";

export class Findings {
  /** @type {(Remark | undefined)[]} */
  remarks = [];
  /** @type {"working" | "stopped" | "done"} */
  state = "stopped";
  /** The share of the work that is done. */
  done = 0;
  /** The index of the move that decided the game. @type {number | null} */
  turningPoint = null;
  /** The indexes of the faults whose better move is no secret any longer. @type {Set<number>} */
  revealed = new Set();
  #work = new AbortController();

  /**
   * @param {Page} page
   * @param {Game} game
   */
  constructor(page, game) {
    this.page = page;
    this.game = game;
  }

  /** The indexes of the mistakes, the doubtful moves and an unclaimed win. */
  get moments() {
    return this.game.moves.map((_, index) => index).filter((i) => isMoment(this.remarks[i]));
  }

  /** @returns {Promise<boolean>} Whether the search ran to its end. */
  async seek() {
    const { page, game } = this;
    this.#work = new AbortController();
    const { signal } = this.#work;
    [this.state, this.done, this.remarks] = ["working", 0, []];
    page.refresh();
    /** @param {{done?: number, remarks: Record<string, Remark>}} news */
    const onProgress = ({ done = 1, remarks }) => {
      this.done = done;
      for (const [index, fields] of Object.entries(remarks)) {
        this.remarks[+index] = { ...this.remarks[+index], ...fields };
      }
      page.refresh();
    };
    try {
      const answer = await page.python.request("coach.review", { game }, { signal, onProgress });
      [this.state, this.turningPoint] = ["done", answer.turningPoint];
      onProgress(answer);
      return true;
    } catch (error) {
      if (!signal.aborted) page.complain(error);
      if (signal === this.#work.signal) this.stop();
      return false;
    }
  }

  stop() {
    if (this.state !== "working") return;
    this.state = "stopped";
    this.#work.abort();
    this.page.refresh();
  }
}
