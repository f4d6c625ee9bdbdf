/** Beside the board: what this is, how sure it is, and the ways on. */

import { el, redraw } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
/** @import { Game } from "../../lib/types.js" */
/** @import { Action } from "../../ui/buttons.js" */
/** @import { Trap } from "./words.js" */
import { addressOf } from "../../shell/address.js";
import { go } from "../../shell/router.js";
import { action, drawButtons } from "../../ui/buttons.js";
import { OVERVIEW } from "./words.js";

export class Card {
  #about = el("div", { class: "about" });
  #links = el("div", { class: "links" });
  element = el("section", { class: "learn opening" }, this.#about, this.#links);

  /** @param {{title: string, texts: string[], small: string, links: (Action | false)[]}} card */
  draw({ title, texts, small, links }) {
    redraw(this.#about, [title, texts, small], () => [
      el("h2", {}, title),
      ...texts.map((text) => el("p", {}, text)),
      el("p", { class: "muted" }, small),
    ]);
    const all = action("all-openings", () => go(OVERVIEW));
    drawButtons(this.#links, [...links.filter((link) => link !== false), all], "link");
  }
}

/** @type {(game: Game) => Action} */
export const analyse = ({ moves }) =>
  action("analyse-opening", () => go(addressOf("analyse", { game: `${moves}` })), {
    icon: "analyse",
  });

/** @type {(trap: Trap) => Action} */
export const showTrap = ({ name }) => action("show-trap", () => go(`${OVERVIEW}/${name}`));

/** @type {(trap: Trap, part: "avoid" | "punish", tone?: string) => Action} */
export const tryTrap = ({ name }, part, tone) =>
  action(`${part}-trap`, () => go(`${OVERVIEW}/${name}/${part}`), { tone });

/** After the last trap comes practice. @type {(trap: Trap, tone?: string) => Action} */
export const nextTrap = ({ next }, tone) =>
  action("next-trap", () => go(`${OVERVIEW}/${next ?? "practice"}`), {
    label: t(next ? "action.next-trap" : "openings.practice"),
    tone,
  });
