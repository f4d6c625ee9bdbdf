/** The one mode that poses a task on the board. Python decides all of it (morris/api/exercise). */

/** @import { Advice, Button, Memory, PartialView, Players, Side, Task } from "../lib/types.js" */
/** @import { Mode } from "../shell/mode.js" */
/** @import { Action } from "../ui/buttons.js" */
/** @import { Scene } from "../ui/scene.js" */
import { focusBoard } from "../board/board.js";
import { Cursor } from "../game/cursor.js";
import { NEW_GAME, opponent, parts, startOf } from "../game/moves.js";
import { find, setAttribute } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { USUAL } from "../lib/variants.js";
import { bestSoFar } from "../match/best-move.js";
import { challenge, playOn } from "../match/new-game.js";
import { python } from "../python/client.js";
import { addressOf } from "../shell/address.js";
import { board } from "../shell/input.js";
import { go, redirect } from "../shell/router.js";
import { stage } from "../shell/stage.js";
import { fetchView } from "../shell/views.js";
import { progress, today } from "../storage/progress.js";
import { visits } from "../storage/visits.js";
import { announce } from "../ui/announcer.js";
import { action } from "../ui/buttons.js";
import { addIcons } from "../ui/icons.js";
import { complain, notify } from "../ui/notice.js";
import { sound } from "../ui/sound.js";
import { Hint } from "./hint.js";
import { Panel } from "./panel.js";
import { addProgress, checkProgress } from "./progress.js";
import { beat, ToldLine } from "./told-line.js";
import { adviceInWords, inWords, say } from "./words.js";

addIcons({
  skip: "m7 6 6 6-6 6M17 6v12",
  "review-answer": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 10a2 2 0 1 0 .01 0",
});

/** @typedef {{state?: Memory["state"], ply?: number}} Kept */

/** @implements {Mode} */
export class Exercise {
  /** @type {Cursor | undefined} */
  cursor;
  #card = new Panel();
  panel = this.#card.element;
  /** @type {Task | undefined} */
  #task;
  /** @type {Omit<Memory, "achieved">} */
  #memory = { state: {}, kept: {} };
  /** @type {Advice} */
  #advice = { status: [say("turn.wait")] };
  /** @type {ToldLine | undefined} */
  #line;
  #hint = this.#newHint();
  #seed = randomSeed();
  #busy = false;
  #left = new AbortController();
  #path;
  #commands;
  #given;

  /**
   * @param {string} path What Python knows the exercise by.
   * @param {Record<string, () => unknown>} [commands] What a feature's own buttons do, by name.
   * @param {Memory["state"]} [given] What is part of every state, and is never kept.
   */
  constructor(path, commands = {}, given = {}) {
    this.#given = given;
    this.#path = path;
    this.#commands = commands;
  }

  get name() {
    return this.#task?.mode ?? "exercise";
  }

  get address() {
    return this.#task?.redirect ?? this.#path;
  }

  /** Whether the task on show takes no more moves. */
  get isDone() {
    return Boolean(this.#task && !this.#task.goal);
  }

  title = () => inWords(this.#task?.title ?? say("page.name"));

  /** @returns {object} */
  keep = () => ({ state: this.#memory.kept, ply: this.#line?.cursor.ply });

  /** Take the board, and go on from what was kept. @param {Kept} [kept] */
  async open({ state = {}, ply } = {}) {
    this.#memory = { state, kept: state };
    stage.enter(this);
    checkProgress();
    await this.#work(() => this.#pose(state, { ply }));
    const { redirect: elsewhere, notice } = this.#task ?? {};
    if (stage.mode !== this) return;
    if (elsewhere) await redirect(elsewhere);
    if (notice) notify("link", () => inWords(notice));
  }

  /** @param {Mode} _next */
  leave(_next) {
    this.#left.abort();
    this.#line?.pause();
    showTone();
  }

  /** @param {string} move */
  play = (move) => (this.#line ? this.#line.play(move) : this.#work(() => this.#judge(move)));

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    const [task, line, busy] = [this.#task, this.#line, this.#busy];
    if (!task) return this.#sceneWithoutTask(view);
    if (task.boardless) return { boardless: true };
    const isOver = !busy && this.isDone;
    const said = line ? line.caption && { ...this.#advice, ...line.caption } : this.#advice;
    const notices = view.notices?.filter(({ code }) => !task.hidesFlying || code !== "flying");
    const actions = task.buttons.map(this.#actionOf);
    // Only one button leads: the last of those that may.
    const leader = actions.findLast(({ tone, disabled }) => tone && !disabled);
    return {
      ...(line?.scene(view) ?? {
        state: busy ? "thinking" : isOver ? "over" : "your-turn",
        outcome: isOver ? view.outcome : null,
      }),
      ...(task.side && seatsOf(task.side)),
      // While a piece is to be taken, the status line speaks of that alone.
      ...(said && (stage.turn.step ? { arrows: said.arrows } : adviceInWords(said))),
      view: { ...view, notices },
      actions: actions.map((one) => (one === leader ? one : { ...one, tone: "" })),
    };
  }

  drawPanel() {
    showTone(/** @type {Pick<Advice, "tone">} */ (stage.scene).tone);
    if (this.#task && !this.#task.redirect) this.#card.draw(this.#visit(), this.#actionOf);
  }

  /** The board is empty meanwhile, since the last one may show the answer. @param {PartialView} view @returns {Partial<Scene>} */
  #sceneWithoutTask(view) {
    const shown = { view: this.cursor ? view : startOf(NEW_GAME, USUAL) };
    if (this.#busy) return { ...shown, state: "thinking", status: t("turn.wait") };
    const retry = () => this.open({ state: this.#memory.state });
    return { ...shown, state: "failed", actions: [action("retry", retry, { tone: "primary" })] };
  }

  /**
   * Do one thing at a time. If it fails, say why, and put the board back as it was.
   * @param {() => Promise<unknown>} steps They stop at their next wait once the player has left.
   */
  async #work(steps) {
    if (this.#busy) return;
    const [task, memory, line, cursor] = [this.#task, this.#memory, this.#line, this.cursor];
    this.#busy = true;
    stage.refresh();
    try {
      await steps();
    } catch (error) {
      if (this.#left.signal.aborted) return;
      [this.#task, this.#memory, this.#line, this.cursor] = [task, memory, line, cursor];
      // A verdict stands even if no refutation can be had.
      if (this.#advice.tone !== "wrong") this.#advice = task?.advice ?? {};
      complain(error);
    }
    this.#busy = false;
    stage.refresh();
    if (task?.goal && this.isDone) find("#bar .primary")?.focus();
    else if (task && !task.goal && !this.isDone) focusBoard();
  }

  #visit(own = this.#memory.state) {
    const state = { ...own, ...this.#given };
    return { path: this.#path, state, progress: progress.read(), today: today(), seed: this.#seed };
  }

  /** @param {Memory} memory */
  #remember({ state, kept, achieved }) {
    this.#memory = { state, kept };
    if (achieved) addProgress(achieved);
    if (this.#task?.shortcut) visits.keep(this.#task.shortcut, { state, isShortcut: true });
  }

  /**
   * Show the task of a state, and the computer's move if one is due.
   * @param {Memory["state"]} state
   * @param {{ply?: number, refused?: Advice}} [more] Where its line stood, or why a move was taken back.
   */
  async #pose(state, { ply, refused } = {}) {
    const { signal } = this.#left;
    const visit = this.#visit(state);
    const { task, memory } = await python.request("exercise.task", { visit }, { signal });
    await fetchView(task.game);
    signal.throwIfAborted();
    this.#line?.pause();
    this.#line = task.line && new ToldLine(task.game, task.line, ply);
    this.cursor = this.#line?.cursor ?? new Cursor(task.game);
    [this.#task, this.#path, this.#hint] = [task, task.address, this.#newHint()];
    this.#advice = refused ? askAgain(task, refused) : task.advice;
    this.#remember(memory);
    stage.say(null);
    if (!task.awaitsReply) return;
    const asked = bestSoFar("exercise.reply", { visit: this.#visit() }, signal);
    const [reply] = await Promise.all([asked, beat()]);
    signal.throwIfAborted();
    await this.#pose({ ...memory.state, moves: [...task.game.moves, reply?.move ?? ""] });
  }

  /** Show the verdict on a move, and then the task that follows. @param {string} move */
  async #judge(move) {
    const { signal } = this.#left;
    /** @type {(next: string, advice: Advice) => Promise<void>} */
    const show = async (next, advice) => {
      const game = { ...this.#here, moves: [...this.#here.moves, next] };
      await fetchView(game);
      signal.throwIfAborted();
      [this.cursor, this.#advice] = [new Cursor(game), advice];
      stage.refresh();
    };
    this.#advice = { status: [say("turn.wait")] };
    const fields = { visit: this.#visit(), move };
    const { verdict, memory } = await python.request("exercise.move", fields, { signal });
    const { advice, line, stands } = verdict;
    this.#remember(memory);
    if (advice.tone === "wrong") sound("refuse");
    await show(move, advice);
    for (const next of line) await beat().then(() => show(next, advice));
    if (!stands) await beat().then(beat);
    signal.throwIfAborted();
    await this.#pose(memory.state, { refused: stands ? undefined : advice });
    if (!stands) return announce(t("exercise.taken-back"));
    if (this.#advice.tone === "wrong" && advice.tone !== "wrong") sound("refuse");
    if (this.#advice.tone !== "finished") return;
    sound("win");
    board.pieces.celebrate();
  }

  get #here() {
    return this.cursor?.here ?? NEW_GAME;
  }

  #newHint() {
    return new Hint("turn.wait", async (signal) => {
      const hinted = await bestSoFar("exercise.hint", { visit: this.#visit() }, signal);
      if (hinted) this.#remember(hinted.memory);
      const steps = hinted?.steps ?? [];
      return steps.map((step) => () => adviceInWords(removalIn(steps[steps.length - 1]) ?? step));
    });
  }

  /** @type {(button: Button) => Action} */
  #actionOf = ({ name, label, primary, address, state, level, ...looks }) => {
    const known = this.#knownActions().find((one) => one.name === name);
    const run = () => {
      if (level) return challenge(level);
      if (!address) return this.#goTo(state ?? {});
      return state ? new Exercise(address, this.#commands).open({ state }) : go(address);
    };
    if (state && !address) looks.disabled ||= this.#busy;
    const words = label && { label: inWords(label) };
    return { name, run, ...looks, ...known, ...words, tone: primary ? "primary" : "" };
  };

  /** Return the buttons that Python only names. */
  #knownActions() {
    const [game, hint, line] = [this.#here, this.#hint, this.#line];
    const label = t(hint.hasMore ? "exercise.hint.show" : "action.hint");
    return [
      action("hint", () => hint.press(), { label, disabled: this.#busy }),
      action("analyse-opening", () => go(addressOf("analyse", { game: `${game.moves}` }))),
      playOn(game, (!line && this.#task?.side) || undefined),
      ...(line?.actions() ?? []),
      ...Object.entries(this.#commands).map(([name, run]) => action(name, run)),
    ];
  }

  /** Go to another state of this exercise. @param {Memory["state"]} state */
  #goTo(state) {
    [this.#seed, stage.turn] = [randomSeed(), {}];
    scrollTo(0, 0);
    return this.#work(() => this.#pose(state));
  }
}

/** Make the status line look right, wrong, finished or plain. @param {Advice["tone"]} [tone] */
const showTone = (tone) => setAttribute(find("#status"), "data-tone", tone);

const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** Return why a move was wrong, followed by the goal. @type {(task: Task, refused: Advice) => Advice} */
function askAgain({ goal, advice }, refused) {
  if (!goal || refused.tone !== "wrong") return refused;
  return { arrows: advice.arrows, ...refused, status: [...(refused.status ?? []), goal] };
}

/** Return what is left of a hint whose step the player has made. @type {(hint: Advice) => Advice | undefined} */
function removalIn({ headline, arrows = [] }) {
  const advised = arrows.filter(({ kind }) => kind === "hint").map(({ move }) => parts(move));
  const removed = advised.find(({ step }) => step === stage.turn.step)?.removed;
  if (!removed) return undefined;
  const status = [say("exercise.hint.take", { point: removed })];
  return { headline, status, arrows: [{ move: removed, kind: "hint" }] };
}

/** Return the seats of a player and an opponent that has no level. @param {Side} side */
function seatsOf(side) {
  const other = opponent(side);
  const players = /** @type {Players} */ ({ [side]: "person", [other]: 0 });
  return { players, names: { [other]: sideName(other) } };
}
