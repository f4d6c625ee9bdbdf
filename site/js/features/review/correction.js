/** The position before a bad move, until the player finds a better one. */

/** @import { Choice, Fact, Game, Side, Slip } from "../../lib/types.js" */
import { Exercise } from "../../exercise/exercise.js";
import { el, redraw } from "../../lib/dom.js";
import { language, sideName, t } from "../../lib/i18n.js";
import { action } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";
import { sound } from "../../ui/sound.js";
import { lessonLink, titleOf, whatIsBetter, whatWentWrong } from "./moments.js";

/**
 * A moment has a `slip` to avoid. Any other fault has a result, `before`, to keep.
 * @typedef {{side: Side, move: string, better: Choice, slip?: Slip, before?: string}} Task
 */

export class Correction extends Exercise {
  /** @type {Task | undefined} */
  task;
  panel = el("div", { class: "correction" });

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  drawPanel() {
    const slip = this.task?.slip;
    redraw(this.panel, [language(), slip], () => [slip && lessonLink(slip)]);
  }

  /** @param {Game} game @param {Task} task */
  async pose(game, task) {
    const { side, move, slip } = task;
    const played = () => t("coach.retry.played", { side: sideName(side), move });
    const goal = () =>
      slip ? `${whatIsBetter(slip, side)} ${t("coach.retry.find")}` : t("coach.retry.task");
    await this.show(game, () => ({
      headline: slip && titleOf(slip),
      status: `${played()} ${goal()}`,
      arrows: [{ move, kind: "bad" }],
    }));
    Object.assign(this, { task, side, done: false });
  }

  /** @param {boolean} _wasFound By the player, who did not ask for the answer. */
  onAnswered(_wasFound) {}

  answerAction() {
    const { task } = this;
    const show = () => task && this.work(() => this.#accept(task.better, false));
    return action("review-answer", show, { disabled: !task });
  }

  /** @param {string} move */
  async #judge(move) {
    const { side, move: played, better, slip, before } = /** @type {Task} */ (this.task);
    if (move === better.move) return this.#accept(better, true);
    if (move === played) return this.#refuse(move, () => t("coach.retry.same"));
    this.message = () => ({ status: t("coach.retry.checking") });
    const { game } = this;
    /** @type {Choice & {holds: boolean, slip?: Slip, faults?: Fact[]}} */
    const tried = await (slip
      ? this.ask("learn.attempt", { game, move, played, better: better.move, kind: slip.code })
      : this.ask("learn.judge", { game, move, result: before }));
    if (tried.holds) return this.#accept(tried, true);
    const why = () => {
      if (tried.slip) return whatWentWrong(tried.slip, side);
      return tried.faults?.[0] ? factInWords(tried.faults[0], side) : t("coach.retry.no-better");
    };
    this.#refuse(move, () => `${why()} ${t("coach.retry.another")}`);
  }

  /** @param {Choice} choice @param {boolean} wasFound */
  async #accept(choice, wasFound) {
    const { side, better, slip } = /** @type {Task} */ (this.task);
    const plainly = () => {
      if (choice !== better) return t("coach.retry.holds");
      return slip ? whatIsBetter(slip, side) : t("coach.hint.no-reason");
    };
    await this.advance(choice.move, () => ({
      headline: t(wasFound ? "coach.retry.right" : "coach.review.better", { move: choice.move }),
      status: reasons(choice, side)[0] ?? plainly(),
    }));
    this.done = true;
    this.onAnswered(wasFound);
  }

  /** @param {string} move @param {() => string} why */
  #refuse(move, why) {
    sound("refuse");
    const headline = () => t("coach.retry.wrong", { move });
    this.message = () => ({ headline: headline(), status: why(), arrows: [{ move, kind: "bad" }] });
  }
}
