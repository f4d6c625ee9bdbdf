/** The parts of which Learn's pages are made. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Step } from "../../lib/types.js" */
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { challenge } from "../../match/new-game.js";
import { action, button } from "../../ui/buttons.js";
import { portrait } from "../../ui/seats.js";

/** @type {(title: string, text: string, control: HTMLElement, picture?: Child) => HTMLElement} */
export function nextCard(title, text, control, picture) {
  const heading = el("h2", {}, el("small", {}, t("path.next")), " ", title);
  const words = el("div", {}, heading, el("p", {}, text));
  return el("section", { class: "up-next" }, picture, words, control);
}

/** @param {Step} step */
export function stepCard({ title, text, go, address, level }) {
  const label = inWords(go);
  const control = level
    ? button(action("challenge", () => challenge(level), { label, tone: "primary" }))
    : el("a", { class: "button primary", href: `#${address}` }, label);
  return nextCard(inWords(title), inWords(text), control, level ? portrait(level) : null);
}

/** @type {(...parts: Child[]) => HTMLElement} */
export const wideCard = (...parts) => el("section", { class: "learn wide" }, ...parts);

/** @type {(text: string) => HTMLElement} */
export const muted = (text) => el("p", { class: "muted" }, text);

/** Count what is done of these lists. @param {Record<string, boolean>[]} lists */
export function tally(...lists) {
  const items = lists.flatMap(Object.values);
  return { done: items.filter(Boolean).length, total: items.length };
}
