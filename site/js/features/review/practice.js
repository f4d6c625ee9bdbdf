/** Moments from the player's own games, posed one by one until each is solved. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Moment, PartialView } from "../../lib/types.js" */
/** @import { Moment as Stored } from "../../storage/progress-format.js" */
import { checkProgress } from "../../exercise/progress.js";
import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { Correction } from "./correction.js";
import { lessonLink, storeMoments } from "./moments.js";

const unsolved = () => progress.read().moments.filter(({ solved }) => !solved);

/** @implements {Mode} */
export class Practice extends Correction {
  name = "moments";
  address = "learn/moments";
  /** Nothing is left to practise. */
  boardless = false;
  /** @type {Stored | undefined} */
  #moment;

  title = () => t("coach.practice.title");
  keep = () => ({ id: this.#moment?.id });

  /** @param {string} [id] Of the moment to go on with. */
  open(id) {
    checkProgress();
    return this.begin(() => this.#poseFirst((one) => one.id === id));
  }

  /** @param {boolean} wasFound */
  onAnswered(wasFound) {
    if (wasFound && this.#moment) storeMoments([this.#moment], true);
  }

  /** @param {PartialView} view */
  scene(view) {
    if (this.boardless) return { boardless: true };
    return { ...super.scene(view), game: null, actions: this.#actions() };
  }

  drawPanel() {
    const [count, slip] = [unsolved().length, this.task?.slip];
    redraw(this.panel, [language(), count, slip, this.boardless], () => {
      if (this.boardless) return [this.#nothingLeft()];
      return [slip && lessonLink(slip), el("p", {}, t("coach.practice.left", { count }))];
    });
  }

  #actions() {
    if (!this.task) return this.busy ? [] : [action("retry", () => this.#next())];
    const next = () => this.#next();
    if (this.done) return [action("continue", next, { tone: "primary" })];
    return [this.answerAction(), action("review-skip", next, { disabled: unsolved().length < 2 })];
  }

  /** They come in a circle, so one that was skipped or shown returns after the others. */
  #next() {
    const { moments } = progress.read();
    const later = moments.slice(moments.findIndex(({ id }) => id === this.#moment?.id) + 1);
    return this.work(() => this.#poseFirst((one) => later.some(({ id }) => id === one.id)));
  }

  /** @param {(moment: Stored) => boolean} isPreferred */
  async #poseFirst(isPreferred) {
    const all = unsolved();
    for (const stored of new Set([...all.filter(isPreferred), ...all])) {
      /** @type {{moment: Moment | null}} */
      const { moment } = await this.ask("learn.moment", { moment: stored });
      if (moment) {
        await this.pose({ rules: stored.rules, start: stored.position, moves: [] }, moment);
        this.#moment = stored;
        return;
      }
      // It is damaged, or of a kind that is no longer taught.
      storeMoments([stored], true);
    }
    this.boardless = true;
  }

  #nothingLeft() {
    const state = this.#moment ? "done" : "none";
    return el(
      "div",
      { class: "learn", role: "status" },
      el("h2", {}, t(`coach.practice.${state}`)),
      el("p", {}, t("coach.practice.about")),
      el("a", { class: "button primary", href: "#play" }, t("coach.practice.play")),
    );
  }
}
