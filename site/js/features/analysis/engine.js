/** Asks Python for the value of every move in the position on the board, while it is in sight. */

/** @import { Game } from "../../lib/types.js" */
import { keyOf } from "../../game/moves.js";
import { python } from "../../python/client.js";
import { complain } from "../../ui/notice.js";

/**
 * As morris/api/analysis.py gives them.
 * @typedef {object} MoveValue
 * @property {string} move
 * @property {"win" | "draw" | "loss"} value
 * @property {boolean} isProven
 * @property {number | null} moves To the end.
 * @property {boolean} isExact Otherwise `moves` is the most that it takes.
 * @property {string[]} line
 * @property {string} twin The first of the moves that are the same by symmetry.
 * @property {number} losingReplies
 * @property {number} replies
 * @property {boolean} isTesting
 *
 * @typedef {object} Report
 * @property {MoveValue[]} moves The best first.
 * @property {string[]} lines
 * @property {number} white
 * @property {boolean} isProven
 * @property {number} nodes
 * @property {number} done
 * @property {boolean} [canDeepen]
 *
 * @typedef {{report?: Report, look: number, done: number, hasFailed?: boolean}} Study
 */

const MOST_KEPT = 100;

export class Engine {
  /** By position, so that stepping back shows the marks at once. @type {Map<string, Study>} */
  #studies = new Map();
  /** @type {Game | null} */
  #game = null;
  #work = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get study() {
    return this.#game ? this.#studies.get(keyOf(this.#game)) : undefined;
  }

  get report() {
    return this.study?.report;
  }

  /** @param {Game | null} game Null stops it. */
  follow(game) {
    if ((game && keyOf(game)) === (this.#game && keyOf(this.#game))) return;
    this.#game = game;
    if (game && !this.study) this.#studies.set(keyOf(game), { look: 1, done: 0 });
    const [oldest] = this.#studies.keys();
    if (this.#studies.size > MOST_KEPT) this.#studies.delete(oldest);
    this.#search();
  }

  /** After a failure, it tries the same look again. */
  goDeeper() {
    const { study } = this;
    if (study) Object.assign(study, { look: study.look + Number(!study.hasFailed), done: 0 });
    this.#search();
    this.#onChange();
  }

  async #search() {
    const [game, { study }] = [this.#game, this];
    this.#work.abort();
    if (!study || study.done === 1) return;
    this.#work = new AbortController();
    const { signal } = this.#work;
    /** A new search starts shallow, so what was found before stays until it is passed. @param {Report} report */
    const take = (report) => {
      if (signal.aborted) return;
      study.done = report.done;
      if (report.done === 1 || report.nodes >= (study.report?.nodes ?? 0)) study.report = report;
      this.#onChange();
    };
    study.hasFailed = false;
    try {
      take(
        await python.request(
          "analysis.moves",
          { game, look: study.look },
          { signal, onProgress: take, waitsWhileHidden: true },
        ),
      );
    } catch (error) {
      if (signal.aborted) return;
      study.hasFailed = true;
      complain(error);
      this.#onChange();
    }
  }
}
