/** A lesson: a few tasks, each of one move or several. */

import { focusBoard } from "../../board/board.js";
/** @import { Mode } from "../../shell/mode.js" */
/** @import { PartialView } from "../../lib/types.js" */
/** @import { Action } from "../../ui/buttons.js" */
/** @import { Scene } from "../../ui/scene.js" */
/** @import { Prompt } from "./advice.js" */
/** @import { Outline } from "./outline.js" */
import { beat, Exercise } from "../../exercise/exercise.js";
import { checkProgress, recordProgress } from "../../exercise/progress.js";
import { against, NEW_GAME, sideAt } from "../../game/moves.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { match } from "../../match/match.js";
import { mayReplace } from "../../match/new-game.js";
import { board } from "../../shell/input.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { union } from "../../storage/progress-format.js";
import { announce } from "../../ui/announcer.js";
import { action } from "../../ui/buttons.js";
import { sound } from "../../ui/sound.js";
import { hintAdvice, slipAdvice, taskAdvice } from "./advice.js";
import { isCourseDone, outlineOf } from "./outline.js";
import { drawLessonPanel } from "./panel.js";

/** @implements {Mode} */
export class Lesson extends Exercise {
  name = "lesson";
  panel = el("section", { class: "learn lesson" });
  /** Null if there is no such lesson. @type {Outline | null | undefined} */
  #outline;
  #task = 0;
  /** The last task with a position of its own, from which a reload goes on. */
  #resumeAt = 0;
  /** @type {Prompt} */
  #prompt = { aim: "", hint: null };
  #headline = () => "";
  /** Black's move, where the next task goes on from this one. */
  #reply = "";

  /** @param {string} lesson */
  constructor(lesson) {
    super();
    this.lesson = lesson;
    this.address = `learn/${lesson}`;
  }

  title = () => t(this.#outline ? `learn.lesson.${this.lesson}` : "action.lessons");

  keep = () => ({ task: this.#isFinished ? 0 : this.#resumeAt });

  open(task = 0) {
    return this.begin(async () => {
      checkProgress();
      this.#outline = outlineOf(await this.ask("lessons.all"), this.lesson);
      if (!this.#outline) return;
      announce(`${this.title()}. ${t(`learn.lesson.${this.lesson}.text`)}`);
      await this.#pose(task < this.#outline.tasks ? task : 0, this.#outline);
    });
  }

  /** @param {string} move */
  play = (move) => this.work(() => this.#judge(move));

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    // A lesson tells of flying itself, and a notice would push its explanation out of sight.
    const scene = {
      ...super.scene(view),
      view: { ...view, notices: [] },
      actions: this.#actions(),
    };
    return this.#outline === null ? { ...scene, status: t("error.no-such-lesson") } : scene;
  }

  drawPanel() {
    if (this.#outline) drawLessonPanel(this.panel, this.#outline, this.#isFinished);
  }

  get #isFinished() {
    return this.done && this.#task + 1 === this.#outline?.tasks;
  }

  /** @param {number} task @param {Outline} outline */
  async #pose(task, { tasks }) {
    const { start, goal, prompt } = await this.ask("lessons.task", { lesson: this.lesson, task });
    const game = start
      ? { ...NEW_GAME, start }
      : { ...this.game, moves: [...this.game.moves, this.#reply] };
    const values = { number: task + 1, total: tasks };
    const headline = () => (goal ? t(`learn.study.${task ? goal : "example"}`, values) : "");
    await this.show(game, this.#asking(prompt, headline, task));
    [this.#task, this.#prompt, this.#headline, this.done] = [task, prompt, headline, false];
    if (!start) return;
    [this.#resumeAt, this.side] = [task, sideAt(game)];
  }

  /**
   * A lesson's first position shows its idea on the board, before any is asked for.
   * @param {Prompt} prompt
   */
  #asking(prompt, headline = this.#headline, task = this.#task) {
    return () => ({
      headline: headline(),
      ...taskAdvice(prompt),
      ...(!task && hintAdvice(prompt)),
    });
  }

  /** @param {string} move */
  async #judge(move) {
    const fields = { lesson: this.lesson, task: this.#task, game: this.game, move };
    const answer = await this.ask("lessons.move", fields);
    const { slip, line, praise, reply, prompt } = answer;
    if (slip) {
      const arrows = this.#task ? [] : hintAdvice(this.#prompt).arrows;
      await this.refute(move, line, () => slipAdvice(answer, this.side));
      this.message = () => ({ ...slipAdvice(answer, this.side), arrows });
    } else if (prompt) {
      await this.advance(move, () => ({ headline: t("learn.study.right"), status: "" }));
      await beat();
      await this.advance(reply, this.#asking(prompt));
      this.#prompt = prompt;
    } else {
      const hinted = { move: this.#prompt.hint?.move ?? "" };
      await this.advance(move, () => ({ status: t(`learn.task.${praise}.done`, hinted) }));
      [this.#reply, this.done] = [reply, true];
      if (this.#outline && this.#isFinished) this.#finish(this.#outline);
      stage.refresh();
      find("#bar .primary")?.focus();
    }
  }

  /** @param {Outline} outline */
  #finish(outline) {
    const { course, endsCourse } = outline;
    recordProgress(({ lessons, graduated }) => ({
      lessons: union(lessons, [this.lesson]),
      graduated: graduated || (endsCourse && course === 1),
    }));
    sound("win");
    if (!isCourseDone(outline)) return;
    board.pieces.celebrate();
    announce(t(`learn.course-end.${course}`));
  }

  #actions() {
    const [{ done, busy }, outline] = [this, this.#outline];
    const restart = () => new Lesson(this.lesson).open();
    if (outline === null) return [{ ...this.#overview(), tone: "primary" }];
    if (!outline || !this.cursor) return [!busy && action("retry", restart, { tone: "primary" })];
    const again = action("restart", restart);
    if (this.#isFinished) return this.#onward(outline, again);
    const goOn = () => {
      focusBoard();
      this.work(() => this.#pose(this.#task + 1, outline));
    };
    if (done) return [again, action("continue", goOn, { tone: "primary" })];
    const showHint = () => {
      this.message = () => hintAdvice(this.#prompt);
      stage.refresh();
      focusBoard();
    };
    const hasHint = Boolean(this.#prompt.hint && this.#task);
    return [
      hasHint && action("lesson-hint", showHint, { icon: "hint", disabled: busy }),
      again,
      outline.next ? this.#nextLesson(outline) : this.#overview(),
    ];
  }

  /** @param {Outline} outline @param {Action} again */
  #onward(outline, again) {
    const { endsCourse, next, opponent: level } = outline;
    const players = against("white", level);
    const start = async () => (await mayReplace()) && match.start(NEW_GAME, players);
    const play = action("play-level", start, { label: t("action.play-level", { level }) });
    if (!next) return [this.#overview(), { ...play, tone: "primary" }];
    return [endsCourse ? play : again, { ...this.#nextLesson(outline), tone: "primary" }];
  }

  /** @param {Outline} outline */
  #nextLesson({ endsCourse, next }) {
    const open = () => go(`learn/${next}`);
    return endsCourse ? action("second-course", open) : action("next-lesson", open);
  }

  #overview = () => action("all-lessons", () => go("learn"));
}
