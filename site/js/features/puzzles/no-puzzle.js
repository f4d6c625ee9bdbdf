/** An address that has no puzzle: an id that is not in the stock, or no missed one to practise. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { Scene } from "../../ui/scene.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { NEW_GAME, startOf } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { USUAL } from "../../lib/variants.js";
import { action } from "../../ui/buttons.js";

/** @implements {Mode} */
export class NoPuzzle {
  name = "puzzle-none";
  #why;
  #next;

  /** @param {Puzzle} sought @param {"unknown" | "none-missed"} why @param {() => unknown} next */
  constructor({ address, title, card }, why, next) {
    this.address = address;
    this.title = title;
    this.panel = card.element;
    this.drawPanel = () => card.draw();
    this.#why = why;
    this.#next = next;
  }

  /** @returns {Partial<Scene>} */
  scene() {
    return {
      view: startOf(NEW_GAME, USUAL),
      state: "over",
      headline: t(`puzzle.${this.#why}`),
      status: t(`puzzle.${this.#why}.text`),
      actions: [action("next-puzzle", this.#next, { label: t("puzzle.new"), tone: "primary" })],
    };
  }
}
