/** Rows of radio buttons. */

/** @import { Child } from "../lib/dom.js" */
import { stone } from "../board/pieces.js";
import { SIDES } from "../game/moves.js";
import { el } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { SETUP } from "../lib/site.js";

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

/** @param {string} rules The ones to begin with. */
export function houseRules(rules) {
  const rows = Object.entries(SETUP.houseRules).map(([rule, words]) => {
    const chosen = words.find((word) => word && rules.split(",").includes(word)) ?? "";
    const label = (/** @type {string} */ word) => t(`new.${rule}.${word || "usual"}`);
    return choices(rule, t(`new.${rule}`), words, chosen, label);
  });
  const summary = el("summary", {}, t("rules.title"));
  return el("details", { open: Boolean(rules) }, summary, el("div", { class: "stack" }, ...rows));
}

/** @param {HTMLFormElement} form */
export function chosenRules(form) {
  const words = Object.keys(SETUP.houseRules).map((rule) => new FormData(form).get(rule));
  return words.filter(Boolean).join(",");
}
