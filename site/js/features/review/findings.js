/** The review of one game, as far as Python has come with it. */

/** @import { Kind } from "../../board/marks.js" */
/** @import { Game, Remark, ReviewNews, Side, Story } from "../../lib/types.js" */
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { titleOf } from "./moments.js";

/** The most moments listed for a side. With the praised move, they fill a phone's row. */
const MOST_HIGHLIGHTS = 3;

/** @type {Omit<Story, "summary"> & {summary: Story["summary"] | null}} */
const UNTOLD = {
  done: 0,
  remarks: {},
  turningPoint: null,
  firstShown: null,
  moments: [],
  mistakes: [],
  summary: null,
  praise: [],
};

/** @param {Remark} annotation */
export const verdictInWords = ({ label }) => t(`coach.verdict.${label}`);

export class Findings {
  /** Each move's remark, with gaps until all are searched. @type {Remark[]} */
  annotations = [];
  /** @type {"working" | "stopped" | "done"} */
  state = "stopped";
  /** The share of the work that is done. */
  done = 0;
  story = UNTOLD;
  /** The moves whose better move is no secret any longer. @type {Set<number>} */
  revealed = new Set();
  /** Whether the player has asked to see more than the lead. */
  isUnfolded = false;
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

  /** Return the indexes of a side's moments, and its turning point if it fits. @param {Side} side */
  highlights(side) {
    const { moments, turningPoint } = this.story;
    const all = new Set([...moments.map(({ index }) => index), turningPoint ?? -1]);
    const own = [...all].filter((index) => this.annotations[index]?.side === side);
    return own.slice(0, MOST_HIGHLIGHTS).sort((a, b) => a - b);
  }

  /** Return the reason that a move is praised, if it is. @param {number} index */
  praiseAt = (index) => this.story.praise.find((one) => one.index === index)?.reason;

  /** Return the sign beside a marked move. @param {number} index */
  noteOn(index) {
    const [annotation, slip] = [this.annotations[index], this.momentAt(index)?.slip];
    const { symbol, verdict } = annotation;
    /** @type {Kind} */
    const kind = verdict === "mistake" ? "bad" : "hint";
    const label = slip && !symbol ? titleOf(slip) : verdictInWords(annotation);
    return { symbol: symbol ?? "?", label, kind };
  }

  /** @param {number} index */
  betterAt = (index) => this.momentAt(index)?.better ?? this.annotations[index].instead;

  /** Return the better move, unless "Try again" is yet to ask for it. @param {number} index */
  shownBetterAt = (index) =>
    !this.isMarked(index) || this.revealed.has(index) ? this.betterAt(index) : null;

  /** @param {Side} [side] Whose moments come first. */
  async search(side) {
    this.#work = new AbortController();
    const { signal } = this.#work;
    [this.state, this.done, this.annotations] = ["working", 0, []];
    this.onChange();
    /** @param {ReviewNews} news */
    const onProgress = ({ done, remarks }) => {
      this.done = done;
      Object.assign(this.annotations, remarks);
      this.onChange();
    };
    try {
      const fields = { game: this.game, side };
      const options = { signal, onProgress, waitsWhileHidden: true };
      this.story = await python.request("coach.review", fields, options);
      this.state = "done";
      onProgress(this.story);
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
