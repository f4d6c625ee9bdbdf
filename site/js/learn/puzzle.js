/** A puzzle, from posing it until it is solved. */

/** @import { Advice, Button, Side } from "../types.js" */
/** @import { Step } from "./words.js" */
import { celebrate } from "../board/board.js";
import { ICONS } from "../icons.js";
import { parts } from "../moves.js";
import { page } from "../page.js";
import { Exercise, glance } from "./exercise.js";
import { explainPuzzle } from "./explanation.js";
import { LEARN_ICONS } from "./icons.js";
import { checkProgress, progress, record } from "./progress.js";
import { PuzzlePanel } from "./puzzle-panel.js";
import { inWords } from "./words.js";

/**
 * @typedef {object} Posed
 * @property {string} id
 * @property {string} position
 * @property {Side} side
 * @property {"win" | "draw"} goal
 * @property {number | null} plies
 * @property {number} grade
 * @property {string[]} themes
 */

const { t } = page;

class Puzzle {
  #board = new Exercise();
  #panel = new PuzzlePanel(() => openPuzzle());
  #day;
  #posed = /** @type {Posed} */ ({});
  /** Only a first go counts, and it ends with a wrong move, a hint or the solution. */
  #counted = false;
  /** The right move, once the player has had a first hint for it. @type {Step | null} */
  #hinted = null;

  /** @param {number} [day] The date, for the puzzle of the day. */
  constructor(day) {
    this.#day = day;
  }

  #title = () => t(this.#day === undefined ? "learn.puzzles" : "learn.daily");

  #next = () => openPuzzle({ skipped: this.#posed.id });

  /** @param {string} [skipped] The id of a puzzle that is not to come again at once. */
  async open(skipped) {
    const [board, day] = [this.#board, this.#day];
    board.enter(
      { name: "puzzle", title: this.#title, panel: this.#panel.element },
      (move) => this.#play(move),
      () => this.#controls(),
    );
    checkProgress();
    await board.work(async () => {
      const { results, grade, theme } = progress();
      const seed = Math.floor(Math.random() * 2 ** 31);
      this.#posed = await (day === undefined
        ? board.ask("next_puzzle", { results, grade, theme, skipped, seed })
        : board.ask("daily_puzzle", { day }));
      const { id, side, position, goal, plies, themes } = this.#posed;
      const differs = (grade && grade !== this.#posed.grade) || (theme && !themes.includes(theme));
      if (day === undefined && differs) page.notice(() => t("learn.nearest"));
      this.#counted = day !== undefined && results.some((result) => result.id === id);
      board.side = side;
      await board.show({ rules: "", start: position, moves: [] }, () => ({
        headline: t("learn.you-play", { side: t(`side.${side}`) }),
        status: plies
          ? t("learn.goal.win-in", { count: (plies + 1) / 2 })
          : t(`learn.goal.${goal}`),
      }));
    });
  }

  /**
   * @param {string} op
   * @param {object} [fields]
   */
  #ask(op, fields) {
    return this.#board.ask(op, { id: this.#posed.id, moves: this.#board.game?.moves, ...fields });
  }

  /** @param {boolean} solved */
  #count(solved) {
    if (this.#counted) return;
    this.#counted = true;
    const { id, grade } = this.#posed;
    record(({ results }) => ({
      results: [...results.filter((result) => result.id !== id), { id, grade, solved }],
    }));
  }

  /** @param {string} move */
  async #play(move) {
    const board = this.#board;
    const { verdict, reply } = await this.#ask("puzzle_move", { move });
    if (verdict !== "solves") {
      this.#count(false);
      return board.refute(move, reply?.move, () => ({
        headline: t(`learn.wrong.${verdict}`, { move }),
        status: reply ? inWords("learn.reply", reply) : t("learn.quicker"),
      }));
    }
    this.#hinted = null;
    await board.advance(move, () => ({ headline: t("learn.right"), status: "" }));
    if (!this.#posed.plies || !reply) return this.#finish();
    await glance();
    const count = (this.#posed.plies - (board.game?.moves.length ?? 0)) / 2;
    await board.advance(reply.move, () => ({
      headline: t("learn.right"),
      status: t("learn.go-on", { count }),
    }));
  }

  async #finish() {
    const [posed, day] = [this.#posed, this.#day];
    const { lines } = await this.#ask("puzzle_lines");
    page.sound("win");
    if (!this.#counted) celebrate();
    const panel = this.#panel;
    explainPuzzle({ posed, lines, panel, title: this.#title, next: this.#next });
    // After the change of mode, which would sweep away a notice that this could not be kept.
    this.#count(true);
    if (day !== undefined) record(() => ({ day }));
  }

  /** The first press says what kind of move to look for, and the second shows it. */
  async #hint() {
    const shown = this.#hinted;
    /** @type {Step} */
    const step = shown ?? (await this.#ask("puzzle_hint"));
    this.#hinted = step;
    this.#count(false);
    this.#board.message = () => ({ headline: t("learn.hint"), ...(shown ? answer : clue)(step) });
  }

  /** Draw the panel, and give the bar's buttons. @returns {Button[]} */
  #controls() {
    const board = this.#board;
    if (!board.game) {
      const run = () => openPuzzle({ day: this.#day });
      return board.busy ? [] : [{ name: "retry", icon: ICONS.again, label: t("learn.retry"), run }];
    }
    this.#panel.draw(this.#posed, { solved: false });
    const hint = {
      name: "puzzle-hint",
      icon: LEARN_ICONS.hint,
      label: t(this.#hinted ? "learn.hint.show" : "learn.hint"),
      disabled: board.busy,
      repeats: true,
      run: () => board.work(() => this.#hint()),
    };
    return [
      hint,
      { name: "next-puzzle", icon: ICONS.last, label: t("learn.skip"), run: this.#next },
    ];
  }
}

/**
 * @param {Step} step
 * @returns {{status: string} & Advice}
 */
function clue({ move, fact }) {
  const { source } = parts(move);
  if (fact) return { status: t("learn.hint.fact", { fact: t(`learn.fact.${fact}`) }) };
  if (!source) return { status: t("learn.hint.quiet") };
  return { status: t("learn.hint.piece", { point: source }), marks: { [source]: "hint" } };
}

/**
 * @param {Step} step
 * @returns {{status: string} & Advice}
 */
function answer({ move }) {
  return { status: t("learn.hint.move", { move }), arrows: [{ move, kind: "hint" }] };
}

/** @param {{day?: number, skipped?: string}} [which] */
export const openPuzzle = ({ day, skipped } = {}) => new Puzzle(day).open(skipped);
