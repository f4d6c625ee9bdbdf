/** Asks for the computer's view of each position that the player tries on a side board. */

/** @import { Opinion, PartialView } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
/** @import { SideBoard } from "../../shell/side-board.js" */
import { keyOf } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { hedged, reasons } from "../../ui/coach-words.js";
import { complain } from "../../ui/notice.js";

export class Outlook {
  #board;
  #subject = "";
  #work = new AbortController();
  /** The computer's view, or null if asking has failed. @type {Opinion | null | undefined} */
  #opinion;

  /** @param {SideBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * Return what to say of the position at the board's cursor.
   * @param {PartialView} view @returns {Advice}
   */
  advice(view) {
    const isOpen = Boolean(view.legal?.length);
    if (isOpen) this.#ask();
    else this.stop();
    if (!this.#opinion) {
      return isOpen && this.#opinion !== null ? { status: t("coach.hint.thinking") } : {};
    }
    const { advised, leader, proven } = this.#opinion;
    const side = leader ? sideName(leader) : "";
    const standing = hedged(leader ? "analysis.ahead" : "analysis.level", { side }, proven);
    const [why = ""] = advised.winsIn ? reasons(advised, view.turn) : [];
    return {
      headline: t("coach.outlook.move", { side: sideName(view.turn), move: advised.move }),
      status: `${standing} ${why}`,
      arrows: [{ move: advised.move, kind: "hint" }],
    };
  }

  /** Return the button that plays the computer's move. */
  action() {
    const play = () => {
      if (this.#opinion) this.#board.play(this.#opinion.advised.move);
      stage.refresh();
    };
    return action("play-advised", play, { icon: "done", disabled: !this.#opinion });
  }

  stop() {
    this.#work.abort();
    [this.#subject, this.#opinion] = ["", undefined];
  }

  async #ask() {
    const game = this.#board.cursor.here;
    if (keyOf(game) === this.#subject) return;
    this.stop();
    [this.#subject, this.#work] = [keyOf(game), new AbortController()];
    const { signal } = this.#work;
    const opinion = await python.request("coach.hint", { game }, { signal }).catch(complain);
    if (signal.aborted) return;
    this.#opinion = opinion ?? null;
    stage.refresh();
  }
}
