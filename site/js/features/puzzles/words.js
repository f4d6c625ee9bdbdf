/** A puzzle as Python poses it, and a move of its lines in words. */

/** @import { Side } from "../../lib/types.js" */
import { sideName, t } from "../../lib/i18n.js";

/**
 * @typedef {object} Posed
 * @property {string} id
 * @property {string} position
 * @property {Side} side
 * @property {"win" | "draw"} goal
 * @property {number | null} winsIn The player's moves, if the win is to be played out.
 * @property {number} grade
 * @property {string[]} themes
 * @property {boolean} [nearest] No new puzzle was of the kind that the player chose.
 *
 * @typedef {{move: string, side: Side, fact: string | null}} Step
 */

/**
 * @param {string} key Its wording without a fact; `KEY.fact` is the one with.
 * @param {Step} step
 */
export function inWords(key, { move, side, fact }) {
  const values = { move, side: sideName(side) };
  return fact ? t(`${key}.fact`, { ...values, fact: t(`learn.fact.${fact}`) }) : t(key, values);
}
