/** Rows of radio buttons. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Variant } from "../lib/types.js" */
import { stone } from "../board/pieces.js";
import { SIDES } from "../game/moves.js";
import { el } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { rulesOf, variantOf } from "../lib/variants.js";

/**
 * @template {string | number} T
 * @param {string} name @param {string} legend @param {T[]} values @param {T} chosen
 * @param {(value: T) => Child | Child[]} label
 */
export function choices(name, legend, values, chosen, label) {
  const options = values.map((value) => {
    const input = el("input", { type: "radio", name, value, checked: value === chosen });
    return el("label", {}, input, el("span", {}, ...[label(value)].flat()));
  });
  return el("fieldset", { class: `choices ${name}` }, el("legend", {}, legend), ...options);
}

/** @param {string} side Or "lot". */
export function sideLabel(side) {
  const stones = SIDES.filter((colour) => side === colour || side === "lot").map(stone);
  return [el("span", { class: "stones" }, ...stones), sideName(side)];
}

/** Make the fold-out choice of house rules, preset to `rules`. @param {string} rules */
export function houseRules(rules) {
  const variant = variantOf(rules);
  const rows = Object.entries(variant.houseRules).map(([rule, words]) => {
    const chosen = words.find((word) => word && rules.split(",").includes(word)) ?? "";
    const label = (/** @type {string} */ word) => t(`new.${rule}.${word || "usual"}`);
    return choices(rule, t(`new.${rule}`), words, chosen, label);
  });
  const [summary, open] = [el("summary", {}, t("rules.title")), rules !== rulesOf(variant)];
  return el("details", { open }, summary, el("div", { class: "stack" }, ...rows));
}

/** Return the rules string for a form's game and house rules. @param {HTMLFormElement} form */
export function chosenRules(form) {
  const data = new FormData(form);
  const variant = variantOf(String(data.get("variant")));
  const words = Object.keys(variant.houseRules).map((rule) => data.get(rule));
  return rulesOf(variant, words);
}
