/** A game's end, in sound and petals. */

/** @import { EndedGame } from "../../lib/types.js" */
import { endingKind } from "../../game/match.js";
import { board } from "../../shell/input.js";
import { sound } from "../../ui/sound.js";

const SOUNDS = /** @type {const} */ ({ won: "win", lost: "lose", drawn: "mill" });

/** @param {EndedGame} game */
export function onEnded({ outcome, players }) {
  const kind = endingKind(outcome, players);
  sound(SOUNDS[kind]);
  if (kind === "won") board.pieces.celebrate();
}
