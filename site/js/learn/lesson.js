/** A lesson: a few tasks of one move each. */

/** @import { Button } from "../types.js" */
import { celebrate, focusBoard } from "../board/board.js";
import { el } from "../dom.js";
import { ICONS } from "../icons.js";
import { parts } from "../moves.js";
import { page } from "../page.js";
import { Exercise } from "./exercise.js";
import { LEARN_ICONS } from "./icons.js";
import { drawLessonPanel } from "./lesson-panel.js";
import { checkProgress, progress, record } from "./progress.js";
import { openPuzzle } from "./puzzle.js";

/** @typedef {{name: string, tasks: {name: string, start: string | null}[]}} Outline */

const { t } = page;

class Lesson {
  #board = new Exercise();
  #panel = el("section", { class: "learn lesson" });
  /** @type {Outline[]} */
  #course = [];
  #number = 0;
  #task = 0;
  /** Black's move, where the next task goes on from this one. @type {string | null} */
  #reply = null;

  /** @param {number} [number] Without it, the first lesson that is not done. */
  async open(number) {
    const board = this.#board;
    const mode = { name: "lesson", title: () => t("learn.lessons"), panel: this.#panel };
    board.enter(
      mode,
      (move) => this.#play(move),
      () => this.#controls(),
    );
    checkProgress();
    await board.work(async () => {
      this.#course = (await board.ask("lessons")).lessons;
      const { lessons } = progress();
      const unfinished = this.#course.findIndex(({ name }) => !lessons.includes(name));
      this.#number = number ?? Math.max(unfinished, 0);
      const { name } = this.#outline;
      page.announce(`${t(`learn.lesson.${name}`)}. ${t(`learn.lesson.${name}.text`)}`);
      await this.#pose(0);
    });
  }

  get #outline() {
    return this.#course[this.#number];
  }

  get #onLastTask() {
    return this.#task === this.#outline.tasks.length - 1;
  }

  get #onLastLesson() {
    return this.#number === this.#course.length - 1;
  }

  /** @param {number} task */
  async #pose(task) {
    const board = this.#board;
    const { name, start } = this.#outline.tasks[task];
    const message = () => ({ status: t(`learn.task.${name}`) });
    if (start) await board.show({ rules: "", start, moves: [] }, message);
    else await board.advance(/** @type {string} */ (this.#reply), message);
    [this.#task, board.done] = [task, false];
  }

  /** @param {string} move */
  async #play(move) {
    const board = this.#board;
    const { name: lesson, tasks } = this.#outline;
    const fields = { lesson, task: this.#task, game: board.game, move };
    const { slip, pieces, reply } = await board.ask("lesson_move", fields);
    if (slip) {
      const point = reply ? parts(reply).target : "";
      const marks = Object.fromEntries(pieces.map((/** @type {string} */ at) => [at, "hint"]));
      const reason = () => ({ status: t(`learn.slip.${slip}`, { point }), marks });
      return board.refute(move, reply, reason);
    }
    const { name } = tasks[this.#task];
    await board.advance(move, () => ({ status: t(`learn.task.${name}.done`) }));
    [this.#reply, board.done] = [reply, true];
    if (this.#onLastTask) this.#finish();
    page.refresh();
    /** @type {HTMLElement | null} */ (document.querySelector("#bar .primary"))?.focus();
  }

  #finish() {
    record(({ lessons, graduated }) => ({
      lessons: [...new Set([...lessons, this.#outline.name])],
      graduated: graduated || this.#onLastLesson,
    }));
    page.sound("win");
    if (!this.#onLastLesson) return;
    celebrate();
    page.announce(t("learn.lesson.finished"));
  }

  /** Draw the panel, and give the bar's buttons. @returns {Button[]} */
  #controls() {
    const board = this.#board;
    /** @type {(name: string, icon: string, run: () => unknown) => Button} */
    const button = (name, icon, run) => ({ name, icon, run, label: t(`learn.${name}`) });
    if (!board.game) return board.busy ? [] : [button("retry", ICONS.again, () => openLesson())];

    const finished = board.done && this.#onLastTask && this.#onLastLesson;
    const names = this.#course.map(({ name }) => name);
    drawLessonPanel(this.#panel, { names, number: this.#number, finished }, openLesson);

    const again = button("restart", ICONS.again, () => openLesson(this.#number));
    const onward = this.#onLastLesson
      ? button("play-game", ICONS.play, playFirstGame)
      : button("next-lesson", ICONS.last, () => openLesson(this.#number + 1));
    if (!board.done) return [again, onward];
    if (!this.#onLastTask) {
      const next = button("continue", ICONS.forward, () => this.#continue());
      return [again, { ...next, primary: true }];
    }
    const puzzles = button("puzzles", LEARN_ICONS.puzzles, () => openPuzzle());
    return [finished ? puzzles : again, { ...onward, primary: true }];
  }

  #continue() {
    focusBoard();
    this.#board.work(() => this.#pose(this.#task + 1));
  }
}

function playFirstGame() {
  page.startMatch({ players: { white: "person", black: 1 } });
}

/** @param {number} [number] */
export const openLesson = (number) => new Lesson().open(number);
