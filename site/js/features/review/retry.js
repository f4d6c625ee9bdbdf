/** "Try again": a move of the reviewed game, to be played better. */

import { upTo } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
/** @import { Mode } from "../../shell/mode.js" */
/** @import { Choice, PartialView } from "../../lib/types.js" */
/** @import { Review } from "./review.js" */
import { gameAddress } from "../../shell/address.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { Correction } from "./correction.js";
import { storeMoments } from "./moments.js";

/** @implements {Mode} */
export class Retry extends Correction {
  name = "retry";
  #review;
  #index;

  /** @param {Review} review @param {number} index Of the move to improve on. */
  constructor(review, index) {
    super();
    this.#review = review;
    this.#index = index;
    this.address = gameAddress(`${review.path}&retry=${index + 1}`, review.original);
  }

  title = () => t("action.review-retry");
  keep = () => this.#review.keep();

  open() {
    const [{ findings }, index] = [this.#review, this.#index];
    const { side, move, before } = findings.annotations[index];
    const better = /** @type {Choice} */ (findings.betterAt(index));
    const task = { side, move, better, before, slip: findings.momentAt(index)?.slip };
    return this.begin(() => this.pose(upTo(findings.game, index), task));
  }

  /** @param {Mode} next */
  leave(next) {
    super.leave(next);
    this.#review.leave(next);
  }

  /** @param {boolean} wasFound */
  onAnswered(wasFound) {
    const [{ findings, ownMoments }, index] = [this.#review, this.#index];
    const moment = ownMoments.find((one) => one.index === index);
    if (moment && wasFound && !findings.revealed.has(index)) storeMoments([moment.practice], true);
    findings.revealed.add(index);
  }

  /** @param {PartialView} view */
  scene(view) {
    const { original, seats } = this.#review;
    return { ...super.scene(view), ...seats, original, actions: this.#actions() };
  }

  #actions() {
    const [review, index] = [this.#review, this.#index];
    const back = action("review-to-review", () => {
      review.cursor.showGame(index + 1);
      stage.enter(review);
    });
    if (!this.task) return [back];
    const onward = playOn(this.game, this.side);
    if (!this.done) return [back, this.answerAction(), onward];
    const next = review.stopsOf(this.side).find((at) => at > index && review.findings.betterAt(at));
    if (next === undefined) return [back, { ...onward, tone: "primary" }];
    const later = () => new Retry(review, next).open();
    return [back, onward, action("review-next-moment", later, { tone: "primary" })];
  }
}
