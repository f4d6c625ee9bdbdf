/** The choice of a game of the family. */

/** @import { Variant } from "../lib/types.js" */
import { el, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { lazy } from "../lib/lazy.js";
import { variantName, variantOf } from "../lib/variants.js";

export const family = lazy(["variants"], () => import("./variant-list.js"));

/**
 * One line that names the game, and opens into the whole family, which is fetched after the first
 * screen.
 * @param {Variant} chosen
 */
export function variantChoice(chosen) {
  const name = el("span", {}, variantName(chosen));
  const summary = el("summary", {}, name, " ", el("small", {}, t("new.variant.other")));
  const unchanged = el("input", { type: "hidden", name: "variant", value: chosen.name });
  const list = el("div", {}, unchanged);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => name.replaceChildren(variantName(variantOf(target.value)));
  const fill = async () => {
    const { variantList } = await family.load();
    redraw(list, chosen.name, () => [variantList(chosen)]);
  };
  const details = el("details", { class: "variants", onchange }, summary, list);
  details.ontoggle = () =>
    fill().catch(() => list.replaceChildren(unchanged, t("error.part-missing")));
  return details;
}
