/** The computer's view of whichever position is on the board, sought as the player moves about. */

/** @import { Button, Game, Page, Scene, SideBoard } from "../types.js" */
/** @import { Choice, Result } from "./words.js" */
import { t } from "../i18n.js";
import { opponent, upTo } from "../moves.js";
import { button, hedged, reasons } from "./words.js";

/** @typedef {{advised: Choice, result: Result, proven: boolean}} Opinion */

export class Outlook {
  #page;
  #subject = "";
  #work = new AbortController();
  /** Null once asking has failed. @type {Opinion | null | undefined} */
  #opinion;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * What to say of a scene, and the button that plays the computer's move.
   * @param {Scene} scene
   * @param {SideBoard} board
   * @returns {{words: Partial<Scene>, play: Button}}
   */
  on({ view }, board) {
    const open = Boolean(view.legal?.length) && !view.outcome;
    if (open) this.#ask(upTo(board.line, board.turn));
    else this.stop();
    const opinion = this.#opinion;
    const run = () => {
      const moves = [...board.line.moves.slice(0, board.turn), opinion?.advised.move ?? ""];
      board.explore(0, moves);
    };
    const play = button("advised", run, { disabled: !opinion });
    if (!opinion) {
      const waiting = open && opinion !== null;
      return { words: waiting ? { status: t("coach.hint.thinking") } : {}, play };
    }
    const { advised, result, proven } = opinion;
    const side = t(`side.${result === "win" ? view.turn : opponent(view.turn)}`);
    const standing = t(`coach.outlook.${result === "draw" ? "level" : "winning"}`, { side });
    const [why = ""] = advised.winsIn ? reasons(advised, view.turn) : [];
    const words = {
      headline: t("coach.outlook.move", { side: t(`side.${view.turn}`), move: advised.move }),
      status: `${hedged(standing, proven)} ${why}`,
    };
    return { words: { ...words, arrows: [{ move: advised.move, kind: "hint" }] }, play };
  }

  stop() {
    this.#work.abort();
    [this.#subject, this.#opinion] = ["", undefined];
  }

  /** @param {Game} game */
  async #ask(game) {
    const subject = JSON.stringify(game);
    if (subject === this.#subject) return;
    this.stop();
    [this.#subject, this.#work] = [subject, new AbortController()];
    const { signal } = this.#work;
    const page = this.#page;
    const opinion = await page.python.request("coach.hint", { game }, { signal }).catch((error) => {
      if (!signal.aborted) page.complain(error);
      return null;
    });
    if (signal.aborted) return;
    this.#opinion = opinion;
    page.refresh();
  }
}
