/** A solved puzzle on a side board: its lines play themselves, and the player may try others. */

/** @import { PartialView, Side } from "../../lib/types.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Step } from "./words.js" */
import { beat, seatsOf } from "../../exercise/exercise.js";
import { NEW_GAME } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { playOn } from "../../match/new-game.js";
import { SideBoard } from "../../shell/side-board.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { stepInWords } from "./words.js";

/** @typedef {{verdict: string, steps: Step[], winner: Side | null}} Line */

export class Explanation extends SideBoard {
  #puzzle;
  #lines;
  #line;
  /**
   * Stands for the present run of the line, so that an earlier one knows to stop.
   * @type {object | null}
   */
  #run = null;

  /**
   * @param {Puzzle} puzzle @param {Line[]} lines The player's own comes first.
   * @param {Line} line
   */
  constructor(puzzle, lines, line) {
    const game = {
      ...NEW_GAME,
      start: puzzle.posed.position,
      moves: line.steps.map(({ move }) => move),
    };
    super({ game, outcome: null }, puzzle.titleKey);
    this.#puzzle = puzzle;
    this.#lines = lines;
    this.#line = line;
    this.name = line === lines[0] ? "puzzle-solved" : "puzzle-line";
    this.panel = puzzle.panel;
  }

  get address() {
    return this.#puzzle.address;
  }

  /** Its address is the puzzle's, so it is the puzzle that is kept. @returns {any} */
  keep = () => this.#puzzle.keep();

  /** @param {number} ply */
  open(ply) {
    this.cursor.goTo(ply);
    stage.enter(this);
    this.#watch();
  }

  leave() {
    this.#run = null;
  }

  drawPanel() {
    this.#puzzle.card.draw(this.#puzzle.posed, playOn(this.cursor.here));
  }

  /** @param {PartialView} view */
  scene(view) {
    const { posed, next } = this.#puzzle;
    const pause = action("watch-line", () => this.#pause(), {
      label: t("puzzle.pause"),
      icon: "pause",
    });
    const actions = [
      this.#run ? pause : action("watch-line", () => this.#resume()),
      ...this.#lines.map((line, index) => line !== this.#line && this.#leadTo(line, index)),
      action("next-puzzle", next, { tone: "primary" }),
    ];
    const caption = !this.cursor.isVariation && this.#caption(this.cursor.ply);
    return { ...super.scene(view), ...seatsOf(posed.side), ...caption, actions };
  }

  /** Step on until the line ends, or the player pauses, steps or tries a move. */
  async #watch() {
    const [{ cursor }, run] = [this, {}];
    this.#run = run;
    stage.refresh();
    for (let ply = cursor.ply; !cursor.atEnd; ply++) {
      await beat().then(beat).then(beat);
      if (this.#run !== run) return;
      if (cursor.isVariation || cursor.ply !== ply) break;
      this.showGame(ply + 1);
    }
    this.#pause();
  }

  #pause() {
    this.#run = null;
    stage.refresh();
  }

  #resume() {
    if (this.cursor.isVariation || this.cursor.atEnd) this.cursor.showGame(0);
    this.#watch();
  }

  /** @param {number} ply */
  #caption(ply) {
    const [{ goal, winsIn }, { verdict, steps, winner }] = [this.#puzzle.posed, this.#line];
    const key = verdict === "solves" ? `puzzle.also.${goal}` : `puzzle.wrong.${verdict}`;
    const isOwn = this.#line === this.#lines[0];
    const headline = isOwn ? t("puzzle.solved") : t(key, { move: steps[0].move });
    if (!ply) return { headline, status: t("puzzle.line.start") };
    const step = stepInWords("puzzle.step", steps[ply - 1]);
    const isToldEnd = !winsIn && (ply === steps.length || (isOwn && ply === 1));
    if (!isToldEnd) return { headline, status: step };
    const end = winner ? t("puzzle.end.win", { side: sideName(winner) }) : t("puzzle.end.draw");
    return { headline, status: `${step} ${end}` };
  }

  /** @param {Line} line @param {number} index */
  #leadTo(line, index) {
    // A word joiner keeps a narrow button from breaking the move at its hyphen.
    const move = line.steps[0].move.replace("-", "-\u2060");
    const show = () => new Explanation(this.#puzzle, this.#lines, line).open(0);
    if (line.verdict !== "solves") {
      return action("why-not", show, { label: t("puzzle.line.trap", { move }) });
    }
    return action(`solution-${index + 1}`, show, {
      label: t("puzzle.line.solves", { move }),
      icon: "done",
    });
  }
}
