/** A row of radio buttons. */

/** @import { Child } from "./dom.js" */
import { el } from "./dom.js";

/**
 * @template {string | number} T
 * @param {string} name
 * @param {string} legend
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => Child | Child[]} label
 */
export function choices(name, legend, values, chosen, label) {
  const options = values.map((value) => {
    const input = el("input", { type: "radio", name, value, checked: value === chosen });
    return el("label", {}, input, el("span", {}, ...[label(value)].flat()));
  });
  return el("fieldset", { class: `choices ${name}` }, el("legend", {}, legend), ...options);
}
