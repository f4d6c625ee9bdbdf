/** The one menu, for all that is rarely used. */

import { actions, buttonsFor } from "./actions.js";
import { shown } from "./controller.js";
import { dialog } from "./dialog.js";
import { el, find, icon } from "./dom.js";
import { t } from "./i18n.js";
import { ICONS } from "./icons.js";
import { offerDraw, startMatch } from "./match/commands.js";
import { openSettings } from "./settings-dialog.js";

const GROUPS = ["play", "learn", "games", "page"];

actions.push(
  {
    name: "choose-game",
    place: "menu",
    group: "play",
    label: "match.new-game",
    icon: ICONS.add,
    run: () => startMatch({ ask: true }),
  },
  {
    name: "offer-draw",
    place: "menu",
    group: "play",
    label: "match.offer-draw",
    icon: ICONS.equal,
    when: ({ mode, state }) => mode === "match" && state !== "over",
    run: offerDraw,
  },
  {
    name: "guide",
    place: "menu",
    group: "page",
    label: "menu.guide",
    icon: ICONS.book,
    run: () => find("#guide h2")?.focus(),
  },
  {
    name: "settings",
    place: "menu",
    group: "page",
    label: "settings.title",
    icon: ICONS.settings,
    run: openSettings,
  },
);

export function openMenu() {
  if (document.querySelector("dialog[open]")) return;
  const buttons = buttonsFor("menu", shown);
  const lists = GROUPS.map((name) => {
    const items = buttons.filter(({ group = "games" }) => group === name).map(item);
    return items.length > 0 && el("ul", { class: "list" }, ...items);
  });
  const menu = dialog({ title: t("menu.title"), body: el("div", {}, ...lists) });
  menu.element.classList.add("menu");

  /** @param {import("./types.js").Button} button */
  function item({ name, label, icon: path, disabled, run }) {
    const onclick = () => {
      menu.close();
      run();
    };
    const attributes = { type: "button", "data-action": name, disabled, onclick };
    return el("li", {}, el("button", attributes, icon(path ?? ""), label));
  }
}
