/** "Try again": the position before a mistake, until the player finds a move that holds. */

/** @import { Mode } from "../../app/state.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Choice } from "../../ui/coach-words.js" */
/** @import { Annotation } from "./findings.js" */
/** @import { Review } from "./review.js" */
import { Exercise } from "../../app/exercise.js";
import { playOn } from "../../app/new-game.js";
import { upTo } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { action } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";
import { sound } from "../../ui/sound.js";

/** @implements {Mode} */
export class Retry extends Exercise {
  name = "retry";
  #review;
  #index;
  #mistake;
  #answer;

  /** @param {Review} review @param {number} index Of the move to improve on. */
  constructor(review, index) {
    super(review.app);
    this.#review = review;
    this.#index = index;
    this.#mistake = review.findings.annotations[index];
    this.#answer = /** @type {Choice} */ (this.#mistake.instead);
    this.side = this.#mistake.side;
  }

  title = () => t("action.review-retry");

  open() {
    const { move, side } = this.#mistake;
    return this.begin(() =>
      this.show(upTo(this.#review.findings.game, this.#index), () => ({
        status: t("coach.retry.task", { side: sideName(side), move }),
        arrows: [{ move, kind: "bad" }],
      })),
    );
  }

  /** @param {Mode} next */
  leave(next) {
    super.leave(next);
    this.#review.leave(next);
  }

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  /** @param {PartialView} view */
  scene(view) {
    const { original, seats } = this.#review;
    return { ...super.scene(view), ...seats, original, actions: this.#actions() };
  }

  /** @param {string} move */
  async #judge(move) {
    if (move === this.#answer.move) return this.#accept(this.#answer, "coach.retry.right");
    if (move === this.#mistake.move) return this.#refuse(move, () => t("coach.retry.same"));
    this.message = () => ({ status: t("coach.retry.checking") });
    /** @type {Annotation & {holds: boolean}} */
    const tried = await this.ask("coach.judge", {
      game: this.game,
      move,
      result: this.#mistake.before,
    });
    if (tried.holds) return this.#accept(tried, "coach.retry.right");
    const [fault] = tried.faults;
    const why = () => (fault ? factInWords(fault, this.side) : t("coach.retry.no-better"));
    this.#refuse(move, () => `${why()} ${t("coach.retry.another")}`);
  }

  /** @param {Choice} choice @param {string} headlineKey */
  async #accept(choice, headlineKey) {
    const plain = choice === this.#answer ? "coach.hint.no-reason" : "coach.retry.holds";
    this.#review.findings.revealed.add(this.#index);
    await this.advance(choice.move, () => ({
      headline: t(headlineKey, { move: choice.move }),
      status: reasons(choice, this.side)[0] ?? t(plain),
    }));
    this.done = true;
  }

  /** @param {string} move @param {() => string} why */
  #refuse(move, why) {
    sound("refuse");
    const headline = () => t("coach.retry.wrong", { move });
    this.message = () => ({ headline: headline(), status: why(), arrows: [{ move, kind: "bad" }] });
  }

  #actions() {
    const [app, review, index] = [this.app, this.#review, this.#index];
    const back = action("review-to-review", () => {
      review.cursor.showGame(index + 1);
      app.enter(review);
    });
    if (!this.cursor) return [back];
    const onward = playOn(app, this.game, this.side);
    const answer = () => this.work(() => this.#accept(this.#answer, "coach.review.better"));
    if (!this.done) return [back, action("review-answer", answer), onward];
    const { annotations, moments } = review.findings;
    const next = moments.find(
      (at) => at > index && annotations[at].side === this.side && annotations[at].instead,
    );
    const later =
      next !== undefined && action("review-next-moment", () => new Retry(review, next).open());
    return [back, later, { ...onward, tone: "primary" }];
  }
}
