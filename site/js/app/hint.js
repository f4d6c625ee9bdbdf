/** A hint in presses: first a clue, and then the move. */

/** @import { Advice } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
import { t } from "../lib/i18n.js";

/** @typedef {(() => Advice)[]} Steps What each press says. */

export class Hint {
  presses = 0;
  /** @type {Promise<Steps> | null} */
  #steps = null;
  #isReady = false;

  /**
   * @param {App} app @param {string} waitKey @param {(signal: AbortSignal) => Promise<Steps>} ask
   */
  constructor(app, waitKey, ask) {
    this.app = app;
    this.waitKey = waitKey;
    this.ask = ask;
  }

  async press() {
    const { signal } = this.app.state.untilChange;
    this.presses += 1;
    this.#steps ??= this.ask(signal);
    if (!this.#isReady) this.app.say(() => ({ status: t(this.waitKey) }));
    try {
      const steps = await this.#steps;
      this.#isReady = true;
      if (!signal.aborted) this.app.say(steps[Math.min(this.presses, steps.length) - 1]);
    } catch (error) {
      [this.presses, this.#steps] = [0, null];
      if (!signal.aborted) this.app.say(null);
      throw error;
    }
  }
}
