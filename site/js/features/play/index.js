/** Playing the saved match. */

/** @import { EndedGame } from "../../lib/types.js" */
import { endingKind } from "../../game/match.js";
import { match } from "../../match/match.js";
import { board } from "../../shell/input.js";
import { choose } from "../../storage/settings.js";
import { sound } from "../../ui/sound.js";

export { askToDelete } from "./commands.js";
export { MatchMode } from "./mode.js";

/**
 * Mark a game's end with a sound, and a win with petals. A winner plays on without the guide.
 * @param {EndedGame} game
 */
export function onEnded({ outcome, players }) {
  const kind = endingKind(outcome, players);
  sound(kind === "won" ? "win" : kind === "lost" ? "lose" : "mill");
  if (kind !== "won") return;
  board.pieces.celebrate();
  if (match.isGuided) choose({ guided: false });
}
