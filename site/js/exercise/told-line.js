/** A line to step through, with words for each move: a solution, a trap, a refutation. */

/** @import { Game, PartialView, ToldLine as Told } from "../lib/types.js" */
/** @import { Scene } from "../ui/scene.js" */
import { delay } from "../lib/async.js";
import { t } from "../lib/i18n.js";
import { SideBoard } from "../shell/side-board.js";
import { stage } from "../shell/stage.js";
import { pause } from "../storage/settings.js";
import { action } from "../ui/buttons.js";

const SHORTEST_BEAT_MS = 450;

/** Wait long enough for a move to be seen, even at the fastest pace. */
export const beat = () => Promise.all([pause(), delay(SHORTEST_BEAT_MS)]);

export class ToldLine extends SideBoard {
  #told;
  /** Stands for the present run of the line, so that an earlier one knows to stop. @type {?object} */
  #run = null;

  /** @param {Game} game @param {Told} told */
  constructor(game, told, ply = told.ply) {
    super({ game, outcome: null }, "");
    this.#told = told;
    this.cursor.goTo(ply);
    if (told.playsItself) this.#watch();
  }

  /** What is said of the move on the board, unless the player has left the line. */
  get caption() {
    return this.cursor.isVariation ? null : this.#told.captions[this.cursor.ply];
  }

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    const { mistake, takesMoves } = this.#told;
    if (takesMoves) return super.scene(view);
    const note = { symbol: "?", label: t("exercise.mistake"), kind: /** @type {const} */ ("bad") };
    return { state: "over", steps: true, notes: mistake === undefined ? {} : { [mistake]: note } };
  }

  /** Return the buttons that step along the line or play it. */
  actions() {
    const looks = this.#run ? { label: t("exercise.pause"), icon: "pause" } : {};
    return [...this.stepActions(), action("watch-line", () => this.#toggle(), looks)];
  }

  pause() {
    this.#run = null;
  }

  #toggle() {
    const { cursor } = this;
    if (this.#run) this.pause();
    else {
      if (cursor.isVariation || cursor.atEnd) cursor.showGame(0);
      this.#watch();
    }
    stage.refresh();
  }

  /** Step on until the line ends, or the player pauses, steps or tries a move. */
  async #watch() {
    const [{ cursor }, run] = [this, {}];
    if (cursor.atEnd) return;
    this.#run = run;
    for (let ply = cursor.ply; !cursor.atEnd; ply++) {
      await beat().then(beat).then(beat);
      if (this.#run !== run) return;
      if (cursor.isVariation || cursor.ply !== ply) break;
      this.showGame(ply + 1);
    }
    this.pause();
    stage.refresh();
  }
}
