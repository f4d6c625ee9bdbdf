/** A line to step through, with words for each move. */

/** @import { Side } from "../../lib/types.js" */
/** @import { Scene } from "../../ui/scene.js" */
import { seatsOf } from "../../exercise/exercise.js";
import { Cursor } from "../../game/cursor.js";
import { NEW_GAME } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { stage } from "../../shell/stage.js";
import { barSteps } from "../../ui/move-list.js";

export class Line {
  /** @param {string[]} moves @param {number} mistake Its index among them. */
  constructor(moves, mistake) {
    this.cursor = new Cursor({ ...NEW_GAME, moves });
    this.mistake = mistake;
  }

  title = () => t("openings.title");

  stepActions = () => barSteps(this.cursor, stage.goTo);

  /** @param {Side} [side] The player's, if they have one. @returns {Partial<Scene>} */
  frame(side) {
    const notes = { [this.mistake]: { symbol: "?", label: t("openings.mistake"), kind: "bad" } };
    return /** @type {Partial<Scene>} */ ({
      state: "over",
      steps: true,
      notes,
      ...(side && seatsOf(side)),
    });
  }
}
