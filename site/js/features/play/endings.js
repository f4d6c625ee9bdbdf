/** A game's end, in sound and petals. */

/** @import { App } from "../../app/controller.js" */
/** @import { EndedGame } from "../../lib/types.js" */
import { endingKind } from "../../game/match.js";
import { sound } from "../../ui/sound.js";

const SOUNDS = /** @type {const} */ ({ won: "win", lost: "lose", drawn: "mill" });

/** @param {App} app @param {EndedGame} game */
export function onEnded(app, { outcome, players }) {
  const kind = endingKind(outcome, players);
  sound(SOUNDS[kind]);
  if (kind === "won") app.board.pieces.celebrate();
}
