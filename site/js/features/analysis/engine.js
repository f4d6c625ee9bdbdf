/** Asks Python for the value of every move in the position on the board, while it is in sight. */

/** @import { Game, Report } from "../../lib/types.js" */
import { keyOf } from "../../game/moves.js";
import { Query } from "../../shell/query.js";
import { stage } from "../../shell/stage.js";

/** @typedef {{report?: Report, look: number, done: number}} Study */

const MOST_KEPT = 100;

export class Engine {
  /** The studies by position, so that stepping back is instant. @type {Map<string, Study>} */
  #studies = new Map();
  /** @type {Study | undefined} */
  study;
  query = new Query("analysis.moves");

  get report() {
    return this.study?.report;
  }

  /** Study a game's last position, or stop. @param {Game} [game] */
  follow(game) {
    const study = game && this.#studyOf(keyOf(game));
    this.study = study;
    if (!study || study.done === 1) return this.query.stop();
    this.query.ask({ game, look: study.look }, (report) => {
      study.done = report.done;
      // A new search starts shallow, so what was found before stays until it is passed.
      if (report.done === 1 || report.nodes >= (study.report?.nodes ?? 0)) study.report = report;
    });
  }

  goDeeper = () => {
    if (this.study) Object.assign(this.study, { look: this.study.look + 1, done: 0 });
    stage.refresh();
  };

  /** @param {string} key */
  #studyOf(key) {
    const study = this.#studies.get(key) ?? { look: 1, done: 0 };
    const [oldest] = this.#studies.set(key, study).keys();
    if (this.#studies.size > MOST_KEPT) this.#studies.delete(oldest);
    return study;
  }
}
