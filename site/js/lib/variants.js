/** The games of the family, and which of them a game's rules name. */

/** @import { Variant } from "./types.js" */
import { t } from "./i18n.js";
import { SETUP } from "./site.js";

export const VARIANTS = Object.values(SETUP.variants);

/** Nine men's morris, which rules need not name. */
export const [USUAL] = VARIANTS;

/** @param {string} [rules] Or just the variant's name. */
export const variantOf = (rules = "") =>
  VARIANTS.find(({ name }) => rules.split(",").includes(name)) ?? USUAL;

/** @param {Variant} variant */
export const variantName = ({ name }) => t(`game.${name}.name`);

/** Its name, where the usual game would go without saying. @param {string} [rules] */
export const otherName = (rules) => variantOf(rules) !== USUAL && variantName(variantOf(rules));

/** A point and a slide of its board, as they are typed: d6 and a1 a4. @param {Variant} variant */
export const typedExamples = ({ geometry: { points } }) => ({
  at: points[9] ?? points[8],
  step: `${points[6]} ${points[7]}`,
});

/**
 * A variant's rules as Python writes them, with those of these house rules that it has.
 * @param {Variant} variant @param {unknown[]} [words]
 */
export function rulesOf(variant, words = []) {
  const chosen = Object.values(variant.houseRules).map((choices) =>
    choices.find((word) => word && words.includes(word)),
  );
  return [variant !== USUAL && variant.name, ...chosen].filter(Boolean).join(",");
}
