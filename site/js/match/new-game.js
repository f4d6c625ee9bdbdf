/** The ways to a new game. */

/** @import { Game, Side } from "../lib/types.js" */
import { against, NEW_GAME } from "../game/moves.js";
import { lazy } from "../lib/lazy.js";
import { knownView } from "../shell/views.js";
import { choose } from "../storage/settings.js";
import { action } from "../ui/buttons.js";
import { confirm } from "../ui/dialog.js";
import { match } from "./match.js";

export const newGame = lazy(["new-game"], () => import("./new-game-dialog.js"));

/** @type {(...given: Parameters<typeof import("./new-game-dialog.js").askForGame>) => Promise<void>} */
export const askForGame = async (given) => (await newGame.load()).askForGame(given);

/** Tell whether the match may be replaced, after asking if it is in progress. */
export const mayReplace = async () => !match.inProgress || confirm("replace");

/** Start a game against a level, unless the player keeps the one in progress. @param {number} level */
export async function challenge(level) {
  if (!(await mayReplace())) return;
  choose({ level });
  match.start(NEW_GAME, against("white", level));
}

/**
 * Return the button that plays on from a game.
 * @param {Game} game @param {Side} [side] The player's, if not the one they have on the board.
 */
export const playOn = (game, side) =>
  action("play-on", () => askForGame({ from: game, own: side }), {
    disabled: Boolean(knownView(game)?.outcome),
  });
