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

/** Return the engine's files that only games with such rules need. @param {string} [rules] */
export const dataFilesOf = (rules = "") =>
  variantOf(rules).dataFiles[rules.includes("no-flying") ? "no-flying" : ""];

/** @param {Variant} variant */
export const variantName = ({ name }) => t(`game.${name}.name`);

/** Return the game's name, or false for nine men's morris. @param {string} [rules] */
export const otherName = (rules) => variantOf(rules) !== USUAL && variantName(variantOf(rules));

/** Return a point and a slide to show as examples of typing. @param {Variant} variant */
export const typedExamples = ({ geometry: { points } }) => ({
  at: points[9] ?? points[8],
  step: `${points[6]} ${points[7]}`,
});

/**
 * Return a variant's rules string as Python writes it, with the given house rules that apply.
 * @param {Variant} variant @param {unknown[]} [words]
 */
export function rulesOf(variant, words = []) {
  const chosen = Object.values(variant.houseRules).map((choices) =>
    choices.find((word) => word && words.includes(word)),
  );
  return [variant !== USUAL && variant.name, ...chosen].filter(Boolean).join(",");
}
