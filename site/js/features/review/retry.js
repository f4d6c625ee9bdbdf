/** Poses a move of the reviewed game again, to be played better. */

/** @import { PartialView, Remark } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
/** @import { Review } from "./review.js" */
import { Exercise } from "../../exercise/exercise.js";
import { Cursor } from "../../game/cursor.js";
import { upTo } from "../../game/moves.js";
import { stage } from "../../shell/stage.js";

export class Retry extends Exercise {
  #review;
  #remark;
  #hasNext;

  /** @param {Review} review @param {Remark} remark On the move to improve on. */
  constructor(review, remark) {
    const { marked, game } = review.findings;
    const { index, side } = remark;
    const [next] = marked.filter((one) => one.side === side && one.index > index && one.better);
    super("retry", {
      "review-next-moment": () => new Retry(review, next).open(),
      "review-to-review": () => {
        review.cursor.showGame(index + 1);
        stage.enter(review);
      },
    });
    this.#review = review;
    this.#remark = remark;
    this.#hasNext = Boolean(next);
    this.cursor = new Cursor(upTo(game, index));
  }

  get address() {
    return this.#review.retryAddress(this.#remark.index);
  }

  keep = () => this.#review.keep();

  open() {
    const { findings, ownMoments } = this.#review;
    const { index, practice } = this.#remark;
    const mistake = { ...this.#remark, game: upTo(findings.game, index) };
    // A move that the player has been shown solves nothing.
    const solves = !findings.revealed.has(index);
    const moment = ownMoments.find(({ id }) => solves && id === practice?.id);
    return super.open({ state: { mistake, moment, has_next: this.#hasNext } });
  }

  /** @param {Mode} next */
  leave(next) {
    if (this.isDone) this.#review.findings.revealed.add(this.#remark.index);
    super.leave(next);
    this.#review.leave(next);
  }

  /** @param {PartialView} view */
  scene(view) {
    const { original, seats } = this.#review;
    return { ...super.scene(view), ...seats, original };
  }
}
