/** A solved puzzle on a side board: its lines play themselves, and the player may try others. */

/** @import { Button, Scene, SideBoard } from "../types.js" */
/** @import { Posed } from "./puzzle.js" */
/** @import { PuzzlePanel } from "./puzzle-panel.js" */
/** @import { Step } from "./words.js" */
import { ICONS } from "../icons.js";
import { opponent } from "../moves.js";
import { page } from "../page.js";
import { openSideBoard } from "../side-board.js";
import { glance, seats } from "./exercise.js";
import { LEARN_ICONS } from "./icons.js";
import { inWords } from "./words.js";

/**
 * @typedef {{verdict: string, steps: Step[]}} Line
 *
 * @typedef {object} Solved
 * @property {Posed} posed
 * @property {Line[]} lines The player's own comes first.
 * @property {PuzzlePanel} panel
 * @property {() => string} title
 * @property {() => unknown} next
 */

const { t } = page;

class Explanation {
  #solved;
  #line;
  #board;
  /** Stands for the present run of the line, so that an earlier one knows to stop. */
  #run = /** @type {object | null} */ (null);

  /**
   * @param {Solved} solved
   * @param {Line} line
   * @param {number} turn
   */
  constructor(solved, line, turn) {
    this.#solved = solved;
    this.#line = line;
    const { posed, title, panel } = solved;
    this.#board = openSideBoard({
      name: "puzzle-line",
      game: { rules: "", start: posed.position, moves: line.steps.map(({ move }) => move) },
      turn,
      title,
      panel: panel.element,
      decorate: (scene, board) => this.#decorate(scene, board),
      leave: () => (this.#run = null),
    });
    this.#play();
  }

  /** Step on until the line ends, or the player pauses, steps or tries a move. */
  async #play() {
    const [board, run] = [this.#board, {}];
    this.#run = run;
    page.refresh();
    for (let turn = board.turn; turn < this.#line.steps.length; turn++) {
      await glance().then(glance).then(glance);
      if (this.#run !== run) return;
      if (board.branched || board.turn !== turn) break;
      board.goTo(turn + 1);
    }
    this.#pause();
  }

  #pause() {
    this.#run = null;
    page.refresh();
  }

  #resume() {
    const board = this.#board;
    if (board.branched || board.turn === this.#line.steps.length) board.goTo(0);
    this.#play();
  }

  /**
   * @param {Scene} scene
   * @param {SideBoard} board
   * @returns {Scene}
   */
  #decorate(scene, board) {
    const { posed, panel, lines } = this.#solved;
    const playOn = scene.actions?.find(({ name }) => name === "play-on");
    panel.draw(posed, { solved: true, playOn });
    const told = board.branched ? {} : this.#caption(board.turn);
    const others = lines.filter((line) => line !== this.#line).map((line) => this.#leadTo(line));
    const next = { name: "next-puzzle", label: t("learn.next"), icon: ICONS.last, primary: true };
    const actions = [this.#player(), ...others, { ...next, run: this.#solved.next }];
    return { ...scene, ...seats(posed.side), ...told, actions };
  }

  /** @param {number} turn */
  #caption(turn) {
    const { posed, lines } = this.#solved;
    const { verdict, steps } = this.#line;
    const { move } = steps[0];
    const right = verdict === "solves";
    const own = this.#line === lines[0] ? "solved" : "also";
    const headline = t(right ? `learn.${own}.${posed.goal}` : `learn.wrong.${verdict}`, { move });
    if (!turn) return { headline, status: t("learn.line.start") };
    const step = inWords("learn.step", steps[turn - 1]);
    if (turn < steps.length || posed.plies) return { headline, status: step };
    const drawn = right ? posed.goal === "draw" : verdict === "draws";
    const side = t(`side.${right ? posed.side : opponent(posed.side)}`);
    return {
      headline,
      status: `${step} ${t(drawn ? "learn.end.draw" : "learn.end.win", { side })}`,
    };
  }

  /** @returns {Button} */
  #player() {
    const [label, icon, run] = this.#run
      ? ["learn.pause", LEARN_ICONS.pause, () => this.#pause()]
      : ["learn.watch", ICONS.play, () => this.#resume()];
    return { name: "watch-line", label: t(label), icon, run };
  }

  /**
   * @param {Line} line
   * @returns {Button}
   */
  #leadTo(line) {
    const right = line.verdict === "solves";
    return {
      name: right ? `solution-${this.#solved.lines.indexOf(line) + 1}` : "why-not",
      label: t(right ? "learn.line.solves" : "learn.line.trap", { move: line.steps[0].move }),
      icon: right ? LEARN_ICONS.done : LEARN_ICONS.trap,
      run: () => new Explanation(this.#solved, line, 0),
    };
  }
}

/** @param {Solved} solved */
export function explainPuzzle(solved) {
  const [own] = solved.lines;
  new Explanation(solved, own, solved.posed.plies ? own.steps.length : 1);
}
