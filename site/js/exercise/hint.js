/** A hint in presses: first a clue, and then the move. */

/** @import { Advice } from "../ui/scene.js" */
import { t } from "../lib/i18n.js";
import { stage } from "../shell/stage.js";

/** @typedef {(() => Advice)[]} Steps What each press says. */

export class Hint {
  presses = 0;
  /** @type {Promise<Steps> | null} */
  #steps = null;
  #isReady = false;

  /**
   * @param {string} waitKey @param {(signal: AbortSignal) => Promise<Steps>} ask
   */
  constructor(waitKey, ask) {
    this.waitKey = waitKey;
    this.ask = ask;
  }

  async press() {
    const { signal } = stage.untilChange;
    this.presses += 1;
    this.#steps ??= this.ask(signal);
    if (!this.#isReady) stage.say(() => ({ status: t(this.waitKey) }));
    try {
      const steps = await this.#steps;
      this.#isReady = true;
      if (!signal.aborted) stage.say(steps[Math.min(this.presses, steps.length) - 1]);
    } catch (error) {
      [this.presses, this.#steps] = [0, null];
      if (!signal.aborted) stage.say(null);
      throw error;
    }
  }
}
