/** The games of the family to choose from, each with its board and what differs. */

/** @import { Variant } from "../lib/types.js" */
import { smallBoard } from "../board/small-board.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { VARIANTS, variantName, variantOf } from "../lib/variants.js";
import { choices } from "./choices.js";

/** Make a line that names the game and unfolds to list all games. @param {Variant} chosen */
export function variantChoice(chosen) {
  const name = el("span", {}, variantName(chosen));
  const summary = el("summary", {}, name, " ", el("small", {}, t("new.variant.other")));
  const names = VARIANTS.map(({ name }) => name);
  const list = choices("variant", t("new.variant"), names, chosen.name, (name) => [
    smallBoard(variantOf(name)),
    el("span", {}, el("b", {}, variantName(variantOf(name))), " ", t(`game.${name}.about`)),
  ]);
  list.querySelector("legend")?.classList.add("visually-hidden");
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => name.replaceChildren(variantName(variantOf(target.value)));
  const details = el("details", { class: "variants", onchange }, summary, list);
  // Open, it hides the other choices on a phone. Arrow keys click too, but with no count.
  list.onclick = ({ detail, target }) => {
    if (!detail || !(target instanceof HTMLInputElement)) return;
    details.open = false;
    summary.focus();
  };
  return details;
}
