/** A puzzle, from posing it until it is solved. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Posed } from "./words.js" */
import { beat, Exercise } from "../../exercise/exercise.js";
import { Hint } from "../../exercise/hint.js";
import { checkProgress, recordProgress } from "../../exercise/progress.js";
import { NEW_GAME } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { board } from "../../shell/input.js";
import { stage } from "../../shell/stage.js";
import { progress, today } from "../../storage/progress.js";
import { union } from "../../storage/progress-format.js";
import { visits } from "../../storage/visits.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";
import { sound } from "../../ui/sound.js";
import { Explanation } from "./explanation.js";
import { NoPuzzle } from "./no-puzzle.js";
import { PuzzlePanel } from "./panel.js";
import { goalInWords, hintSteps, stepInWords } from "./words.js";

/**
 * @typedef {object} Wanted Without a series or an id, the puzzle that suits the player.
 * @property {"daily" | "missed"} [series]
 * @property {string} [id]
 * @property {string} [skipped] The id of one that is not to come again at once.
 *
 * @typedef {object} Go How far the player has come.
 * @property {string[]} moves The right ones, and the replies to them.
 * @property {boolean} isMissed There has been a wrong move or a hint.
 * @property {boolean} isSolved
 * @property {number} day When it was posed.
 */

/** @implements {Mode} */
export class Puzzle extends Exercise {
  /** The last one that was posed outside a series. @type {Puzzle | undefined} */
  static #latest;

  /** Go back to the puzzle in hand, or else pose the next. */
  static resume() {
    const kept = Puzzle.#latest?.keep();
    if (!kept || kept.go.isSolved) return new Puzzle().open();
    return new Puzzle({ id: kept.id }).open(kept);
  }

  name = "puzzle";
  posed = /** @type {Posed} */ ({});
  #wanted;
  /** @type {Go} */
  #go = { moves: [], isMissed: false, isSolved: false, day: today() };
  #hint = this.#newHint();

  /** @param {Wanted} [wanted] */
  constructor(wanted = {}) {
    super();
    this.#wanted = wanted;
    this.titleKey = wanted.series ? `puzzle.${wanted.series}` : "place.puzzles";
    this.card = new PuzzlePanel(wanted.series, () => new Puzzle().open());
    this.panel = this.card.element;
  }

  title = () => t(this.titleKey);

  get address() {
    const { series, id = this.posed.id } = this.#wanted;
    return ["puzzles", series, id].filter(Boolean).join("/");
  }

  keep = () => ({ id: this.posed.id, go: this.#go });

  next = () => {
    const series = this.#wanted.series === "missed" ? "missed" : undefined;
    return new Puzzle({ series, skipped: this.posed.id }).open();
  };

  /** @param {{id: string, go: Go}} [kept] @returns {Promise<void>} */
  open(kept) {
    return this.begin(async () => {
      checkProgress();
      const posed = await this.#fetch();
      if (!posed) return this.#sayNone();
      Object.assign(this, { posed, side: posed.side });
      if (kept?.id === posed.id) this.#go = { ...this.#go, ...kept.go };
      else if (this.#wanted.series === "daily") this.#takeUpTodaysGo();
      if (!this.#wanted.series) Puzzle.#latest = this;
      if (this.#go.isSolved) return this.#explain();
      if (posed.nearest) notify("puzzle", () => t("puzzle.nearest"));
      await this.show({ ...NEW_GAME, start: posed.position, moves: this.#go.moves }, this.#task());
    });
  }

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  drawPanel() {
    if (this.cursor) this.card.draw(this.posed);
  }

  /** @param {PartialView} view */
  scene(view) {
    const again = () => new Puzzle(this.#wanted).open(this.keep());
    const retry = !this.busy && action("retry", again, { tone: "primary" });
    const hint = action("puzzle-hint", () => this.#hint.press(), {
      label: t(this.#hint.presses === 1 ? "puzzle.hint.show" : "puzzle.hint"),
      icon: "hint",
      disabled: this.busy,
    });
    const skip = action("skip-puzzle", this.next);
    return { ...super.scene(view), actions: this.cursor ? [hint, skip] : [retry] };
  }

  /** @returns {Promise<Posed | null>} */
  async #fetch() {
    const { series, id, skipped } = this.#wanted;
    const { results, solvedLater, grade, theme } = progress.read();
    if (id) {
      return this.ask("puzzles.named", { id }).catch((error) => {
        if (error.code === "no-such-puzzle") return null;
        throw error;
      });
    }
    if (series === "daily") return this.ask("puzzles.daily", { day: this.#go.day });
    if (series === "missed") {
      const posed = await this.ask("puzzles.missed", { results, solvedLater, skipped });
      return posed.id ? posed : null;
    }
    const seed = Math.floor(Math.random() * 2 ** 31);
    return this.ask("puzzles.next", { results, solvedLater, grade, theme, skipped, seed });
  }

  /** What is kept is under the address with the id, which the link to the daily puzzle lacks. */
  #takeUpTodaysGo() {
    const go = visits.details(this.address)?.go;
    if (go?.day === this.#go.day) this.#go = go;
  }

  #sayNone() {
    const why = this.#wanted.id ? "unknown" : "none-missed";
    stage.enter(new NoPuzzle(this, why, () => new Puzzle().open()));
  }

  #task() {
    const [{ id, side }, { moves, isMissed }] = [this.posed, this.#go];
    const isBack = !isMissed && progress.read().results.some((one) => one.id === id && !one.solved);
    return () => ({
      headline: t(isBack ? "puzzle.again" : "learn.you-play", { side: sideName(side) }),
      status: goalInWords(this.posed, moves.length / 2),
    });
  }

  /** @param {string} op @param {object} [fields] */
  #ask(op, fields) {
    return this.ask(`puzzles.${op}`, { id: this.posed.id, moves: this.#go.moves, ...fields });
  }

  /** @param {string} move */
  async #judge(move) {
    const { verdict, reply, movesLeft } = await this.#ask("move", { move });
    if (verdict !== "solves") {
      this.#miss();
      return this.refute(move, reply?.move, () => ({
        headline: t(`puzzle.wrong.${verdict}`, { move }),
        status: reply ? stepInWords("puzzle.reply", reply) : t("puzzle.quicker"),
      }));
    }
    this.#hint = this.#newHint();
    await this.advance(move, () => ({ headline: t("puzzle.right"), status: "" }));
    if (!movesLeft || !reply) return this.#finish();
    await beat();
    const status = () => t("puzzle.go-on", { count: movesLeft });
    await this.advance(reply.move, () => ({ headline: t("puzzle.right"), status: status() }));
    this.#go = { ...this.#go, moves: this.game.moves };
  }

  async #finish() {
    // One that is finished after midnight counts for the day on which it was posed.
    const dates = [this.#go.day, today()];
    const dailies = await Promise.all(dates.map((day) => this.ask("puzzles.daily", { day })));
    const won = dates.filter((_, index) => dailies[index].id === this.posed.id);
    await this.#explain({ ...this.#go, moves: this.game.moves, isSolved: true });
    sound("win");
    board.pieces.celebrate();
    // After the change of mode, which would sweep away a notice that this could not be kept.
    if (!this.#go.isMissed) recordGo(this.posed, true);
    if (won.length) recordProgress(({ days }) => ({ days: union(days, won) }));
  }

  async #explain(go = this.#go) {
    const { lines } = await this.#ask("lines", { moves: go.moves });
    this.#go = go;
    new Explanation(this, lines, lines[0]).open(this.posed.winsIn ? Infinity : 1);
  }

  #miss() {
    if (!this.#go.isMissed) recordGo(this.posed, false);
    this.#go = { ...this.#go, isMissed: true };
  }

  #newHint() {
    return new Hint("turn.wait", async () => {
      const hint = await this.#ask("hint");
      this.#miss();
      return hintSteps(hint);
    });
  }
}

/**
 * The first go at a puzzle stands. A later one can only make up for a miss.
 * @param {Posed} posed @param {boolean} solved
 */
function recordGo({ id, grade }, solved) {
  recordProgress(({ results, solvedLater }) => {
    const first = results.find((result) => result.id === id);
    if (!first) return { results: [...results, { id, grade, solved }] };
    return solved && !first.solved ? { solvedLater: union(solvedLater, [id]) } : {};
  });
}
