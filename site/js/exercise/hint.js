/** Gives a hint in presses: first a clue, and then the move. */

/** @import { Advice } from "../ui/scene.js" */
import { t } from "../lib/i18n.js";
import { stage } from "../shell/stage.js";

/** @typedef {(() => Advice)[]} Steps What each press says. */

export class Hint {
  #presses = 0;
  /** @type {Promise<Steps> | null} */
  #steps = null;
  /** How many steps it has, once they have come. */
  #length = 0;

  /**
   * @param {string} waitKey @param {(signal: AbortSignal) => Promise<Steps>} ask
   */
  constructor(waitKey, ask) {
    this.waitKey = waitKey;
    this.ask = ask;
  }

  /** Whether a step is on show, and another press would say more. */
  get hasMore() {
    return this.#presses < this.#length;
  }

  async press() {
    const { signal } = stage.untilChange;
    this.#presses += 1;
    this.#steps ??= this.ask(signal);
    if (!this.#length) stage.say(() => ({ status: t(this.waitKey) }));
    try {
      const steps = await this.#steps;
      this.#length = steps.length;
      if (!signal.aborted) stage.say(steps[Math.min(this.#presses, steps.length) - 1]);
    } catch (error) {
      [this.#presses, this.#steps] = [0, null];
      if (!signal.aborted) stage.say(null);
      throw error;
    }
  }
}
