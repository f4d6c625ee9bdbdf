/** Remembers the work in hand, and chooses whether Analyse opens it or the match. */

/** @import { Original } from "../lib/types.js" */
import { USUAL, variantOf } from "../lib/variants.js";
import { gameAddress, pathOf } from "../shell/address.js";
import { visits } from "../storage/visits.js";
import { match } from "./match.js";

/** Make this the work in hand. @param {string} address @param {{original?: Original}} details */
export const holdInHand = (address, details) =>
  visits.hold({ address, details, match: matchBeside(details) });

/** Return where Analyse leads: to the work in hand, or the game in view. @param {string} from */
export function analysisAddress(from) {
  const held = visits.inHand();
  if (pathOf(from) === "analyse/review") {
    const game = from.slice(from.indexOf("game="));
    return held?.address.endsWith(game) ? held.address : `analyse&${game}`;
  }
  const { moves, start, rules } = match.saved;
  const inView = !from && (moves.length > 0 || start || variantOf(rules) !== USUAL);
  const isOvertaken = held?.match && held.match !== matchBeside(held.details);
  if (held && !(inView && isOvertaken)) return held.address;
  return inView ? gameAddress("analyse", match.original) : "analyse";
}

/**
 * Describe the match as far as it bears on some work. A new game or an ending is more to the point
 * than any earlier work, and a new move than work on the same game.
 * @param {{original?: Original}} details
 */
function matchBeside({ original }) {
  const { saved, ended } = match;
  return [saved.id, Boolean(ended), original?.played?.id === saved.id && saved.moves].join();
}
