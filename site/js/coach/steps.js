/** The buttons that the review and the analysis share. */

/** @import { Page, Side, SideBoard } from "../types.js" */
import { upTo } from "../moves.js";
import { knownView } from "../views.js";
import { button } from "./words.js";

/**
 * A move back and a move forward, along the line that is on show.
 * @param {SideBoard} board
 */
export function stepButtons(board) {
  const { line, turn } = board;
  /** @param {number} to */
  const step = (to) => (board.branched ? board.explore(0, line.moves, to) : board.goTo(to));
  return [
    button("back", () => step(turn - 1), { disabled: turn === 0, repeats: true }),
    button("forward", () => step(turn + 1), {
      disabled: turn === line.moves.length,
      repeats: true,
    }),
  ];
}

/**
 * @param {Page} page
 * @param {Pick<SideBoard, "line" | "turn">} board
 * @param {Side} [side] The player's, if it is not the one that they had in the game.
 */
export function playOnButton(page, { line, turn }, side) {
  const game = upTo(line, turn);
  const disabled = Boolean(knownView(game)?.outcome);
  return button("play-on", () => page.startMatch({ game, ask: true, side }), { disabled });
}
