/** The one menu, for all that is rarely used. */

import { actions, buttonsFor } from "./actions.js";
import { shown } from "./controller.js";
import { dialog } from "./dialog.js";
import { el, find, icon } from "./dom.js";
import { t } from "./i18n.js";
import { ICONS } from "./icons.js";
import { offerDraw, startMatch } from "./match/commands.js";
import { orComplain } from "./panels/notice.js";
import { openSettings } from "./settings-dialog.js";

const GROUPS = ["play", "learn", "games", "page"];
const PATIENCE_MS = 600;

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
    run() {
      find("#guide h2")?.focus({ preventScroll: true });
      find("#guide").scrollIntoView();
    },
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

/** @param {Promise<unknown>} features They add items, but on a slow line the menu doesn't wait. */
export async function openMenu(features) {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  const late = (await Promise.race([features, patience])) === "late";
  if (document.querySelector("dialog[open]")) return;
  const body = el("div", { "aria-busy": late && "true" }, ...lists());
  const menu = dialog({ title: t("menu.title"), body });
  menu.element.classList.add("menu");
  if (!late) return;
  await features;
  const focused = document.activeElement?.getAttribute("data-action");
  body.replaceChildren(...lists());
  body.removeAttribute("aria-busy");
  /** @type {HTMLElement | null} */ (body.querySelector(`[data-action=${focused}]`))?.focus();

  function lists() {
    const buttons = buttonsFor("menu", shown);
    return GROUPS.map((name) => buttons.filter(({ group = "games" }) => group === name))
      .filter((group) => group.length)
      .map((group) => el("ul", { class: "list" }, ...group.map(item)));
  }

  /** @param {import("./types.js").Button} button */
  function item({ name, label, icon: path, disabled, run }) {
    const onclick = () => {
      menu.close();
      orComplain(run);
    };
    const attributes = { type: "button", "data-action": name, disabled, onclick };
    return el("li", {}, el("button", attributes, icon(path ?? ""), label));
  }
}
