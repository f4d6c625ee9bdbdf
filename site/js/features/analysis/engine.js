/** Asks Python for the value of every move in the position on the board, while it is in sight. */

/** @import { Game, Report } from "../../lib/types.js" */
import { keyOf } from "../../game/moves.js";
import { python } from "../../python/client.js";
import { complain } from "../../ui/notice.js";

/** @typedef {{report?: Report, look: number, done: number, hasFailed?: boolean}} Study */

const MOST_KEPT = 100;

export class Engine {
  /** The studies by position, so that stepping back is instant. @type {Map<string, Study>} */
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

  /** Study a game's last position, or stop. @param {Game | null} game */
  follow(game) {
    if ((game && keyOf(game)) === (this.#game && keyOf(this.#game))) return;
    this.#game = game;
    if (game && !this.study) this.#studies.set(keyOf(game), { look: 1, done: 0 });
    const [oldest] = this.#studies.keys();
    if (this.#studies.size > MOST_KEPT) this.#studies.delete(oldest);
    this.#search();
  }

  /** Search deeper, or try the same search again after a failure. */
  goDeeper() {
    const { study } = this;
    if (study) Object.assign(study, { look: study.look + Number(!study.hasFailed), done: 0 });
    this.#search();
    this.#onChange();
  }

  async #search() {
    const [game, { study }] = [this.#game, this];
    this.#work.abort();
    if (!game || !study || study.done === 1) return;
    this.#work = new AbortController();
    const { signal } = this.#work;
    /** @param {Report} report */
    const take = (report) => {
      if (signal.aborted) return;
      study.done = report.done;
      // A new search starts shallow, so what was found before stays until it is passed.
      if (report.done === 1 || report.nodes >= (study.report?.nodes ?? 0)) study.report = report;
      this.#onChange();
    };
    study.hasFailed = false;
    try {
      const options = { signal, onProgress: take, waitsWhileHidden: true };
      take(await python.request("analysis.moves", { game, look: study.look }, options));
    } catch (error) {
      if (signal.aborted) return;
      study.hasFailed = true;
      complain(error);
      this.#onChange();
    }
  }
}
