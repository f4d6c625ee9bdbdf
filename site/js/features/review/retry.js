/** Poses a move of the reviewed game again, to be played better. */

/** @import { PartialView } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
/** @import { Review } from "./review.js" */
import { Exercise } from "../../exercise/exercise.js";
import { Cursor } from "../../game/cursor.js";
import { upTo } from "../../game/moves.js";
import { stage } from "../../shell/stage.js";

export class Retry extends Exercise {
  #review;
  #index;
  #next;

  /** @param {Review} review @param {number} index Of the move to improve on. */
  constructor(review, index) {
    const { marked, annotations, betterAt, game } = review.findings;
    const own = marked.filter((at) => annotations[at].side === annotations[index].side);
    const next = own.find((at) => at > index && betterAt(at)) ?? 0;
    super("retry", {
      "review-next-moment": () => new Retry(review, next).open(),
      "review-to-review": () => {
        review.cursor.showGame(index + 1);
        stage.enter(review);
      },
    });
    this.#review = review;
    this.#index = index;
    this.#next = next;
    this.cursor = new Cursor(upTo(game, index));
  }

  get address() {
    return this.#review.retryAddress(this.#index);
  }

  keep = () => this.#review.keep();

  open() {
    const [{ findings, ownMoments }, index] = [this.#review, this.#index];
    const { move, before } = findings.annotations[index];
    const [better, slip] = [findings.betterAt(index), findings.momentAt(index)?.slip];
    const mistake = { game: upTo(findings.game, index), move, better, slip, before };
    // A move that the player has been shown solves nothing.
    const own = findings.revealed.has(index) ? null : ownMoments.find((one) => one.index === index);
    const moment = own?.practice && { ...own.practice, solved: false };
    return super.open({ state: { mistake, moment, has_next: this.#next > 0 } });
  }

  /** @param {Mode} next */
  leave(next) {
    if (this.isDone) this.#review.findings.revealed.add(this.#index);
    super.leave(next);
    this.#review.leave(next);
  }

  /** @param {PartialView} view */
  scene(view) {
    const { original, seats } = this.#review;
    return { ...super.scene(view), ...seats, original };
  }
}
