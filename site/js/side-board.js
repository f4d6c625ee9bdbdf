/** A game that borrows the board: to step through, to try moves in, and to take up. */

/** @import { Button, Game, Mode, Outcome, Players, Scene, Side } from "./types.js" */
import { enter, refresh } from "./controller.js";
import { t } from "./i18n.js";
import { ICONS } from "./icons.js";
import { startMatch } from "./match/commands.js";
import { upTo } from "./moves.js";
import { complain } from "./panels/notice.js";
import { fetchView, knownView, sketchOf } from "./views.js";

/**
 * @typedef {object} SideBoardOptions
 * @property {Game} game
 * @property {number} [turn] The turn to open at, if not the last.
 * @property {string} [name]
 * @property {() => string} [title]
 * @property {Outcome | null} [ending] A resignation or an agreed draw.
 * @property {Partial<Record<Side, string>>} [names]
 * @property {Players | null} [players]
 * @property {HTMLElement} [panel]
 * @property {(scene: Scene, board: SideBoard) => Scene} [decorate]
 * @property {() => void} [leave]
 */

export class SideBoard {
  #options;

  /** @param {SideBoardOptions} options */
  constructor(options) {
    this.#options = options;
    /** The game as it was opened. */
    this.game = upTo(options.game);
    /** The game on show, which differs once the player has tried other moves. */
    this.line = this.game;
    this.turn = options.turn ?? this.game.moves.length;
    this.#show(this.line, this.turn);
  }

  get branched() {
    return this.line !== this.game;
  }

  /** @param {number} turn */
  goTo(turn) {
    this.#show(this.game, turn);
    refresh();
  }

  /**
   * Leave the game after `turn` moves, for other ones.
   * @param {number} turn
   * @param {string[]} moves
   * @param {number} [at] How many of them to show.
   */
  explore(turn, moves, at = moves.length) {
    this.#show({ ...this.game, moves: [...this.game.moves.slice(0, turn), ...moves] }, turn + at);
    refresh();
  }

  /** @returns {Mode} */
  mode() {
    const { name = "side-board", title, panel, leave, decorate } = this.#options;
    return {
      name,
      panel,
      leave,
      title: title ?? (() => t("side-board.title")),
      scene: () => decorate?.(this.#scene(), this) ?? this.#scene(),
      goTo: (turn) => this.#show(this.line, turn),
      play: (move) => {
        const moves = [...this.line.moves.slice(0, this.turn), move];
        const lines = [this.game, this.line];
        const known = lines.find((line) => moves.every((made, turn) => made === line.moves[turn]));
        this.#show(known ?? { ...this.game, moves }, moves.length);
      },
    };
  }

  /**
   * @param {Game} line
   * @param {number} turn
   */
  #show(line, turn) {
    [this.line, this.turn] = [line, turn];
    fetchView(upTo(line, turn)).then(refresh, complain);
  }

  /** @returns {Scene} */
  #scene() {
    const { game, line, turn, branched } = this;
    const { ending, names, players } = this.#options;
    const here = upTo(line, turn);
    const view = sketchOf(here);
    const atEnd = turn === line.moves.length;
    // A record may play on past a draw, so only its last position can end it.
    const outcome = atEnd ? (view.outcome ?? (branched ? null : ending) ?? null) : null;
    const original = { game, outcome: ending ?? knownView(game)?.outcome ?? null };
    const actions = this.#buttons(here);
    /** @type {Scene} */
    const scene = { view, game: line, original, turn, outcome, names, actions };
    if (players) scene.players = players;
    if (!knownView(here)) return { ...scene, state: "loading" };
    if (outcome) return scene;
    const headline = t("turn.of", { side: t(`side.${view.turn}`) });
    const status = t(branched ? "side-board.branched" : "side-board.advice");
    return { ...scene, headline, status };
  }

  /**
   * @param {Game} here
   * @returns {Button[]}
   */
  #buttons(here) {
    const { line, game } = this;
    const parting = line.moves.findIndex((move, turn) => move !== game.moves[turn]);
    /** @type {(name: string, icon: string, run: () => unknown) => Button} */
    const button = (name, icon, run) => ({ name, icon, run, label: t(`side-board.${name}`) });
    const playOn = button("play-on", ICONS.play, () => startMatch({ game: here, ask: true }));
    return [
      { ...playOn, disabled: Boolean(knownView(here)?.outcome) },
      ...(this.branched
        ? [button("main-line", ICONS.undo, () => this.goTo(Math.max(parting, 0)))]
        : []),
    ];
  }
}

/** @param {SideBoardOptions} options */
export function openSideBoard(options) {
  const board = new SideBoard(options);
  enter(board.mode());
  return board;
}
