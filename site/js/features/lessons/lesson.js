/** A lesson: a few tasks of one move each. */

/** @import { App } from "../../app/controller.js" */
/** @import { Mode } from "../../app/state.js" */
/** @import { PartialView } from "../../lib/types.js" */
import { Exercise } from "../../app/exercise.js";
import { mayReplace } from "../../app/new-game.js";
import { checkProgress, recordProgress } from "../../app/progress.js";
import { focusBoard } from "../../board/board.js";
import { marksOn } from "../../board/marks.js";
import { against, NEW_GAME, parts } from "../../game/moves.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import { drawLessonPanel } from "./panel.js";

/** @implements {Mode} */
export class Lesson extends Exercise {
  name = "lesson";
  panel = el("section", { class: "learn lesson" });
  /** @type {{name: string, tasks: {name: string, start: string | null}[]}[]} */
  #course = [];
  #number = 0;
  #task = 0;
  /** Black's move, where the next task goes on from this one. */
  #reply = "";

  /** @param {App} app @param {string} lesson */
  constructor(app, lesson) {
    super(app);
    this.lesson = lesson;
    this.address = `learn/${lesson}`;
  }

  title = () => t("action.lessons");

  open() {
    return this.begin(async () => {
      checkProgress();
      this.#course = (await this.ask("lessons.all")).lessons;
      this.#number = this.#course.findIndex(({ name }) => name === this.lesson);
      if (this.#number < 0) throw { code: "no-such-lesson", details: { lesson: this.lesson } };
      const key = `learn.lesson.${this.#outline.name}`;
      announce(`${t(key)}. ${t(`${key}.text`)}`);
      await this.#pose(0);
    });
  }

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  /** @param {PartialView} view */
  scene(view) {
    return { ...super.scene(view), actions: this.#actions() };
  }

  drawPanel() {
    const names = this.#course.map(({ name }) => name);
    const course = { names, number: this.#number, finished: this.#hasFinishedCourse };
    if (this.cursor) drawLessonPanel(this.panel, course, this.#openAnother);
  }

  /** @param {number} [number] */
  #openAnother = (number) =>
    new Lesson(this.app, this.#course[number ?? -1]?.name ?? this.lesson).open();

  get #outline() {
    return this.#course[this.#number];
  }

  get #onLastTask() {
    return this.#task === this.#outline.tasks.length - 1;
  }

  get #onLastLesson() {
    return this.#number === this.#course.length - 1;
  }

  get #hasFinishedCourse() {
    return this.done && this.#onLastTask && this.#onLastLesson;
  }

  /** @param {number} task */
  async #pose(task) {
    const { name, start } = this.#outline.tasks[task];
    const message = () => ({ status: t(`learn.task.${name}`) });
    await (start ? this.show({ ...NEW_GAME, start }, message) : this.advance(this.#reply, message));
    [this.#task, this.done] = [task, false];
  }

  /** @param {string} move */
  async #judge(move) {
    const { name: lesson, tasks } = this.#outline;
    const fields = { lesson, task: this.#task, game: this.game, move };
    const { slip, pieces, reply } = await this.ask("lessons.move", fields);
    if (slip) {
      const [point, marks] = [reply ? parts(reply).target : "", marksOn(pieces, "hint")];
      return this.refute(move, reply, () => ({
        status: t(`learn.slip.${slip}`, { point }),
        marks,
      }));
    }
    const { name } = tasks[this.#task];
    await this.advance(move, () => ({ status: t(`learn.task.${name}.done`) }));
    [this.#reply, this.done] = [reply, true];
    if (this.#onLastTask) this.#finish();
    this.app.refresh();
    find("#bar .primary")?.focus();
  }

  #finish() {
    recordProgress(({ lessons, graduated }) => ({
      lessons: [...new Set([...lessons, this.#outline.name])],
      graduated: graduated || this.#onLastLesson,
    }));
    sound("win");
    if (!this.#onLastLesson) return;
    this.app.board.pieces.celebrate();
    announce(t("learn.lesson.finished"));
  }

  #actions() {
    const { app, done } = this;
    if (!this.cursor) return [!this.busy && action("retry", () => this.#openAnother())];
    const again = action("restart", () => this.#openAnother(this.#number));
    const goOn = () => {
      focusBoard();
      this.work(() => this.#pose(this.#task + 1));
    };
    if (done && !this.#onLastTask) return [again, action("continue", goOn, { tone: "primary" })];
    const players = against("white", SETUP.levels[0]);
    const playGame = async () => (await mayReplace(app)) && app.match.start(NEW_GAME, players);
    const onward = this.#onLastLesson
      ? action("play-game", playGame)
      : action("next-lesson", () => this.#openAnother(this.#number + 1));
    const puzzles = action("puzzles", () => app.router.go("puzzles"));
    return [this.#hasFinishedCourse ? puzzles : again, { ...onward, tone: done ? "primary" : "" }];
  }
}
