/** Where practice stops at a losing move: the answer to it, until the player tries again. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { Practice } from "./practice.js" */
/** @import { Step } from "./words.js" */
import { t } from "../../lib/i18n.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { analyse } from "./card.js";
import { Line } from "./line.js";
import { stepInWords } from "./words.js";

/** @implements {Mode} */
export class Refutation extends Line {
  name = "opening-refutation";
  #practice;
  #steps;

  /** @param {Practice} practice @param {string} move @param {Step[]} steps */
  constructor(practice, move, steps) {
    const { moves } = practice.game;
    super([...moves, move, ...steps.map((step) => step.move)], moves.length);
    this.#practice = practice;
    this.#steps = steps;
    this.address = practice.address;
    this.panel = practice.panel;
  }

  open() {
    this.cursor.goTo(this.mistake + 2);
    stage.enter(this);
  }

  keep = () => this.#practice.keep();

  drawPanel() {
    this.#practice.drawPanel();
  }

  scene() {
    const [back, forward] = this.stepActions();
    const retry = action("retry", () => this.#practice.another().open(this.keep()), {
      tone: "primary",
    });
    return {
      ...this.frame(this.#practice.side),
      headline: t("openings.loses", { move: this.cursor.line.moves[this.mistake] }),
      ...this.#caption(),
      actions: [back, retry, analyse(this.cursor.here), forward],
    };
  }

  /** @returns {Advice} */
  #caption() {
    const step = this.#steps[this.cursor.ply - this.mistake - 2];
    if (!step) return { status: t("openings.step-on") };
    const { status, marks } = stepInWords(step);
    const sureness = t(step.proven ? "openings.proven-move" : "openings.opinion");
    return { status: `${status} ${sureness}`, marks };
  }
}
