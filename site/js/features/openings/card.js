/** Beside the board: what this is, how sure it is, and the ways on. */

/** @import { App } from "../../app/controller.js" */
/** @import { Game } from "../../lib/types.js" */
/** @import { Action } from "../../ui/buttons.js" */
/** @import { Trap } from "./words.js" */
import { addressOf } from "../../app/address.js";
import { el, redraw } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { action, drawButtons } from "../../ui/buttons.js";
import { OVERVIEW } from "./words.js";

export class Card {
  #about = el("div", { class: "about" });
  #links = el("div", { class: "links" });
  element = el("section", { class: "learn opening" }, this.#about, this.#links);
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {{title: string, texts: string[], small: string, links: (Action | false)[]}} card */
  draw({ title, texts, small, links }) {
    redraw(this.#about, [title, texts, small], () => [
      el("h2", {}, title),
      ...texts.map((text) => el("p", {}, text)),
      el("p", { class: "muted" }, small),
    ]);
    const all = action("all-openings", () => this.#app.router.go(OVERVIEW));
    drawButtons(this.#links, [...links.filter((link) => link !== false), all], "link");
  }
}

/** @type {(app: App, game: Game) => Action} */
export const analyse = (app, { moves }) =>
  action("analyse-opening", () => app.router.go(addressOf("analyse", { game: `${moves}` })), {
    icon: "analyse",
  });

/** @type {(app: App, trap: Trap) => Action} */
export const showTrap = (app, { name }) =>
  action("show-trap", () => app.router.go(`${OVERVIEW}/${name}`));

/** @type {(app: App, trap: Trap, part: "avoid" | "punish", tone?: string) => Action} */
export const tryTrap = (app, { name }, part, tone) =>
  action(`${part}-trap`, () => app.router.go(`${OVERVIEW}/${name}/${part}`), { tone });

/** After the last trap comes practice. @type {(app: App, trap: Trap, tone?: string) => Action} */
export const nextTrap = (app, { next }, tone) =>
  action("next-trap", () => app.router.go(`${OVERVIEW}/${next ?? "practice"}`), {
    label: t(next ? "action.next-trap" : "openings.practice"),
    tone,
  });
