/** A puzzle, from posing it until it is solved. */

/** @import { App } from "../../app/controller.js" */
/** @import { Steps } from "../../app/hint.js" */
/** @import { Mode } from "../../app/state.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Posed, Step } from "./words.js" */
import { beat, Exercise } from "../../app/exercise.js";
import { Hint } from "../../app/hint.js";
import { checkProgress, recordProgress } from "../../app/progress.js";
import { marksOn } from "../../board/marks.js";
import { NEW_GAME, parts } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { progress } from "../../storage/progress.js";
import { union } from "../../storage/progress-format.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";
import { sound } from "../../ui/sound.js";
import { Explanation } from "./explanation.js";
import { PuzzlePanel } from "./panel.js";
import { inWords } from "./words.js";

/** @implements {Mode} */
export class Puzzle extends Exercise {
  name = "puzzle";
  card = new PuzzlePanel(() => new Puzzle(this.app).open());
  panel = this.card.element;
  posed = /** @type {Posed} */ ({});
  #day;
  /** Only a first go counts, and it ends with a wrong move, a hint or the solution. */
  #counted = false;
  #hint = this.#newHint();

  /** @param {App} app @param {number} [day] The date, for the puzzle of the day. */
  constructor(app, day) {
    super(app);
    this.#day = day;
    this.address = day === undefined ? "puzzles" : "puzzles/daily";
    this.titleKey = day === undefined ? "action.puzzles" : "action.daily";
  }

  title = () => t(this.titleKey);

  next = () => new Puzzle(this.app).open(this.posed.id);

  /**
   * @param {string} [skipped] The id of a puzzle that is not to come again at once.
   * @returns {Promise<void>}
   */
  open(skipped) {
    return this.begin(async () => {
      checkProgress();
      const [{ results, grade, theme }, day] = [progress.read(), this.#day];
      const seed = Math.floor(Math.random() * 2 ** 31);
      this.posed = await (day === undefined
        ? this.ask("puzzles.next", { results, grade, theme, skipped, seed })
        : this.ask("puzzles.daily", { day }));
      const { id, side, position, goal, winsIn, nearest } = this.posed;
      if (nearest) notify("puzzle", () => t("learn.nearest"));
      this.#counted = day !== undefined && results.some((result) => result.id === id);
      this.side = side;
      await this.show({ ...NEW_GAME, start: position }, () => ({
        headline: t("learn.you-play", { side: sideName(side) }),
        status: winsIn ? t("learn.goal.win-in", { count: winsIn }) : t(`learn.goal.${goal}`),
      }));
    });
  }

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  drawPanel() {
    if (this.cursor) this.card.draw(this.posed);
  }

  /** @param {PartialView} view */
  scene(view) {
    const retry = !this.busy && action("retry", () => new Puzzle(this.app, this.#day).open());
    const label = t(this.#hint.presses ? "learn.hint.show" : "learn.hint");
    const hint = action("puzzle-hint", () => this.#hint.press(), {
      label,
      icon: "hint",
      disabled: this.busy,
    });
    const skip = action("next-puzzle", this.next, { label: t("learn.skip") });
    return { ...super.scene(view), actions: this.cursor ? [hint, skip] : [retry] };
  }

  /** @param {string} op @param {object} [fields] */
  #ask(op, fields) {
    return this.ask(`puzzles.${op}`, { id: this.posed.id, moves: this.game.moves, ...fields });
  }

  /** @param {boolean} solved */
  #count(solved) {
    if (this.#counted) return;
    this.#counted = true;
    const { id, grade } = this.posed;
    recordProgress(({ results }) => ({
      results: [...results.filter((result) => result.id !== id), { id, grade, solved }],
    }));
  }

  /** @param {string} move */
  async #judge(move) {
    const { verdict, reply, movesLeft } = await this.#ask("move", { move });
    if (verdict !== "solves") {
      this.#count(false);
      return this.refute(move, reply?.move, () => ({
        headline: t(`learn.wrong.${verdict}`, { move }),
        status: reply ? inWords("learn.reply", reply) : t("learn.quicker"),
      }));
    }
    this.#hint = this.#newHint();
    await this.advance(move, () => ({ headline: t("learn.right"), status: "" }));
    if (!movesLeft || !reply) return this.#finish();
    await beat();
    const status = () => t("learn.go-on", { count: movesLeft });
    await this.advance(reply.move, () => ({ headline: t("learn.right"), status: status() }));
  }

  async #finish() {
    const [{ lines }, day] = [await this.#ask("lines"), this.#day];
    sound("win");
    if (!this.#counted) this.app.board.pieces.celebrate();
    new Explanation(this, lines, lines[0]).open(this.posed.winsIn ? Infinity : 1);
    // After the change of mode, which would sweep away a notice that this could not be kept.
    this.#count(true);
    if (day !== undefined) recordProgress(({ days }) => ({ days: union(days, [day]) }));
  }

  #newHint() {
    return new Hint(this.app, "turn.wait", async () => {
      const steps = hintSteps(await this.#ask("hint"));
      this.#count(false);
      return steps.map((step) => () => ({ headline: t("learn.hint"), ...step() }));
    });
  }
}

/** The kind of move to look for, and then the move. @type {(step: Step) => Steps} */
function hintSteps({ move, fact }) {
  const { source } = parts(move);
  const clue = () => {
    if (fact) return { status: t("learn.hint.fact", { fact: t(`learn.fact.${fact}`) }) };
    if (!source) return { status: t("learn.hint.quiet") };
    return { status: t("learn.hint.piece", { point: source }), marks: marksOn([source], "hint") };
  };
  return [
    clue,
    () => ({ status: t("learn.hint.move", { move }), arrows: [{ move, kind: "hint" }] }),
  ];
}
