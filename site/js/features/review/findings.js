/** The review of one game, as far as Python has come with it. */

/** @import { Kind } from "../../board/marks.js" */
/** @import { Game, Side } from "../../lib/types.js" */
/** @import { Choice, Fact } from "../../ui/coach-words.js" */
/** @import { Moment } from "./moments.js" */
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { titleOf } from "./moments.js";

/**
 * @typedef {object} Verdict What morris/api/coach.py says of a move.
 * @property {Side} side
 * @property {"best" | "good" | "doubtful" | "mistake"} verdict
 * @property {string} label The verdict as the player is told it.
 * @property {string} claim What the move did to the result.
 * @property {string | null} symbol Only a fault has one.
 * @property {boolean} proven
 * @property {boolean} forced
 * @property {string} before The result before it.
 * @property {number} lead White's after it, from -1 to 1.
 * @property {Side | null} leader
 * @property {Fact[]} faults
 * @property {Choice | null} instead
 * @property {string} [unclaimed] How a game that it was winning was drawn.
 *
 * @typedef {Choice & Verdict} Annotation
 *
 * @typedef {object} Story What is known only once the whole game has been searched.
 * @property {number | null} turningPoint
 * @property {number | null} firstShown
 * @property {Moment[]} moments
 * @property {Partial<Record<Side, {index: number, reason: Fact}>>} praise
 */

/** With the praised move, so many fill a phone's row. */
const MOST_HIGHLIGHTS = 3;

/** @type {Story} */
const UNTOLD = { turningPoint: null, firstShown: null, moments: [], praise: {} };

/** @param {Annotation} annotation */
export const verdictInWords = ({ label }) => t(`coach.verdict.${label}`);

export class Findings {
  /** By move. It has gaps until every move has been searched. @type {Annotation[]} */
  annotations = [];
  /** @type {"working" | "stopped" | "done"} */
  state = "stopped";
  /** The share of the work that is done. */
  done = 0;
  story = UNTOLD;
  /** The moves whose better move is no secret any longer. @type {Set<number>} */
  revealed = new Set();
  #work = new AbortController();

  /** @param {Game} game @param {() => void} onChange */
  constructor(game, onChange) {
    this.game = game;
    this.onChange = onChange;
  }

  /** The indexes of the faults and the moments. */
  get marked() {
    return this.annotations.flatMap((_, index) => (this.isMarked(index) ? index : []));
  }

  /** @param {number} index */
  isMarked = (index) => Boolean(this.annotations[index]?.symbol || this.momentAt(index));

  /** @param {number} index */
  momentAt = (index) => this.story.moments.find((moment) => moment.index === index);

  /** The indexes of a side's moments, and of its turning point if that fits. @param {Side} side */
  highlights(side) {
    const { moments, turningPoint } = this.story;
    const all = new Set([...moments.map(({ index }) => index), turningPoint ?? -1]);
    const own = [...all].filter((index) => this.annotations[index]?.side === side);
    return own.slice(0, MOST_HIGHLIGHTS).sort((a, b) => a - b);
  }

  /** Why this is the move that its side is praised for, if it is. @param {number} index */
  praiseAt = (index) => Object.values(this.story.praise).find((one) => one.index === index)?.reason;

  /** The sign beside a marked move. @param {number} index */
  noteOn(index) {
    const [annotation, moment] = [this.annotations[index], this.momentAt(index)];
    const { symbol, verdict } = annotation;
    /** @type {Kind} */
    const kind = verdict === "mistake" ? "bad" : "hint";
    const label = moment && !symbol ? titleOf(moment.slip) : verdictInWords(annotation);
    return { symbol: symbol ?? "?", label, kind };
  }

  /** @param {number} index */
  betterAt = (index) => this.momentAt(index)?.better ?? this.annotations[index].instead;

  /** "Try again" asks for the better move, so it is not given away before. @param {number} index */
  shownBetterAt = (index) =>
    !this.isMarked(index) || this.revealed.has(index) ? this.betterAt(index) : null;

  /** @param {Side} [side] Whose moments come first. */
  async search(side) {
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
      const fields = { game: this.game, side };
      const options = { signal, onProgress, waitsWhileHidden: true };
      const { remarks, ...story } = await python.request("coach.review", fields, options);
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
