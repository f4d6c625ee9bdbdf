/** The review of one game, as far as Python has come with it. */

/** @import { Kind } from "../../board/marks.js" */
/** @import { Game, Side } from "../../lib/types.js" */
/** @import { Choice, Fact } from "../../ui/coach-words.js" */
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";

/**
 * @typedef {object} Verdict What morris/api/coach.py says of a move.
 * @property {Side} side
 * @property {"best" | "good" | "doubtful" | "mistake"} verdict
 * @property {string} label The verdict as the player is told it.
 * @property {string} claim What the move did to the result.
 * @property {string | null} symbol Only a key moment has one.
 * @property {boolean} proven
 * @property {boolean} forced
 * @property {string} before The result before it.
 * @property {number} white White's expected score after it, from 0 to 1.
 * @property {Side | null} leader
 * @property {Fact[]} faults
 * @property {Choice | null} instead
 * @property {string} [unclaimed] How a game that it was winning was drawn.
 *
 * @typedef {Choice & Verdict} Annotation
 */

/** @param {Annotation} annotation */
export const verdictInWords = ({ label }) => t(`coach.verdict.${label}`);

export class Findings {
  /** By move. It has gaps until every move has been searched. @type {Annotation[]} */
  annotations = [];
  /** @type {"working" | "stopped" | "done"} */
  state = "stopped";
  /** The share of the work that is done. */
  done = 0;
  /**
   * The move that decided the game, and the one to show first.
   * @type {Record<string, number | null>}
   */
  story = {};
  /** The faults whose better move is no secret any longer. @type {Set<number>} */
  revealed = new Set();
  #work = new AbortController();

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.game = game;
    this.onChange = onChange;
  }

  /** The indexes of the key moments. */
  get moments() {
    return this.annotations.flatMap(({ symbol }, index) => (symbol ? index : []));
  }

  /** The sign beside a key moment. @param {number} index */
  noteOn(index) {
    const annotation = this.annotations[index];
    /** @type {Kind} */
    const kind = annotation.verdict === "mistake" ? "bad" : "hint";
    return { symbol: annotation.symbol ?? "", label: verdictInWords(annotation), kind };
  }

  /** "Try again" asks for the better move, so it is not given away before. @param {number} index */
  insteadOf(index) {
    const { symbol, instead } = this.annotations[index];
    return !symbol || this.revealed.has(index) ? instead : null;
  }

  async search() {
    this.#work = new AbortController();
    const { signal } = this.#work;
    [this.state, this.done, this.annotations] = ["working", 0, []];
    this.onChange();
    /** @param {{done?: number, remarks: Record<string, Annotation>}} news */
    const onProgress = ({ done = 1, remarks }) => {
      this.done = done;
      for (const [index, fields] of Object.entries(remarks)) {
        this.annotations[+index] = { ...this.annotations[+index], ...fields };
      }
      this.onChange();
    };
    try {
      const asking = python.request("coach.review", { game: this.game }, { signal, onProgress });
      const { remarks, ...story } = await asking;
      [this.state, this.story] = ["done", story];
      onProgress({ remarks });
    } finally {
      if (signal === this.#work.signal) this.stop();
    }
  }

  stop() {
    if (this.state !== "working") return;
    this.state = "stopped";
    this.#work.abort();
    this.onChange();
  }
}
