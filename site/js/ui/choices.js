/** Rows of radio buttons. */

/** @import { Child } from "../lib/dom.js" */
/** @import { Variant } from "../lib/types.js" */
import { stone } from "../board/pieces.js";
import { SIDES } from "../game/moves.js";
import { el, redraw } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { rulesOf, variantName, variantOf } from "../lib/variants.js";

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

/** @param {string} rules The game, and the ones to begin with. */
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

/**
 * One line that names the game, and opens into the whole family, which is fetched after the first
 * screen.
 * @param {Variant} chosen @param {() => Promise<{variantList?: (chosen: Variant) => Node}>} load
 */
export function variantChoice(chosen, load) {
  const name = el("span", {}, variantName(chosen));
  const summary = el("summary", {}, name, " ", el("small", {}, t("new.variant.other")));
  const unchanged = el("input", { type: "hidden", name: "variant", value: chosen.name });
  const list = el("div", {}, unchanged);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => name.replaceChildren(variantName(variantOf(target.value)));
  const fill = async () => {
    const { variantList } = await load();
    redraw(list, chosen.name, () => [variantList?.(chosen)]);
  };
  const details = el("details", { class: "variants", onchange }, summary, list);
  details.ontoggle = () =>
    fill().catch(() => list.replaceChildren(unchanged, t("error.part-missing")));
  return details;
}

/** The game that is chosen in a form, with its house rules. @param {HTMLFormElement} form */
export function chosenRules(form) {
  const data = new FormData(form);
  const variant = variantOf(String(data.get("variant")));
  return rulesOf(
    variant,
    Object.keys(variant.houseRules).map((rule) => data.get(rule)),
  );
}
