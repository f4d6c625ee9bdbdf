/** A move of a puzzle's line, in words. */

/** @import { Side } from "../types.js" */
import { page } from "../page.js";

/** @typedef {{move: string, side: Side, fact: string | null}} Step */

/**
 * @param {string} key Its wording without a fact; `<key>.fact` is the one with.
 * @param {Step} step
 */
export function inWords(key, { move, side, fact }) {
  const values = { move, side: page.t(`side.${side}`), fact: page.t(`learn.fact.${fact}`) };
  return page.t(fact ? `${key}.fact` : key, values);
}
