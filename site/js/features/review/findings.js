/** The review of one game, as far as Python has come with it. */

/** @import { Game, Remark, Side, Story } from "../../lib/types.js" */
import { Query } from "../../shell/query.js";

/** The most moments listed for a side. With the praised move, they fill a phone's row. */
const MOST_HIGHLIGHTS = 3;

/** Tell whether a move is a fault or a moment. @param {Remark} remark */
export const isMarked = ({ symbol, isMoment }) => Boolean(symbol || isMoment);

export class Findings {
  /** Each move's remark, with gaps until all are searched. @type {Remark[]} */
  remarks = [];
  /** The latest news, which is whole once the search is done. @type {Partial<Story>} */
  story = {};
  /** The moves whose better move is no secret any longer. @type {Set<number>} */
  revealed = new Set();
  /** Whether the player has asked to see more than the lead. */
  isUnfolded = false;
  query = new Query("coach.review");

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  get isWorking() {
    return this.query.state === "working";
  }

  get isDone() {
    return this.story.done === 1;
  }

  get marked() {
    return this.remarks.filter(isMarked);
  }

  /** Return a side's moments, and its turning point if it fits. @param {Side} side */
  highlights(side) {
    const own = this.remarks.filter((remark) => remark.side === side);
    const moments = own.filter(({ isMoment }) => isMoment);
    const hasRoom = moments.length < MOST_HIGHLIGHTS;
    return own.filter((one) => one.isMoment || (hasRoom && one.index === this.story.turningPoint));
  }

  /** Return the better move, unless "Try again" is yet to ask for it. @param {Remark} remark */
  shownBetter = (remark) =>
    !isMarked(remark) || this.revealed.has(remark.index) ? remark.better : null;

  /** Search the game afresh. @param {Side} [side] Whose moments come first. */
  search(side) {
    [this.remarks, this.story] = [[], {}];
    this.query.stop();
    return this.query.ask({ game: this.game, side }, (news) => {
      this.story = news;
      Object.assign(this.remarks, news.remarks);
    });
  }
}
