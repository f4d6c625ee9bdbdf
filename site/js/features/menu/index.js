/** The one menu, for all that is rarely used. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/router.js" */
/** @import { Action } from "../../ui/buttons.js" */
import { delay } from "../../lib/async.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { action, button } from "../../ui/buttons.js";
import { dialog, isDialogOpen } from "../../ui/dialog.js";
import { openSettings } from "./settings.js";

const GROUPS = ["menu-play", "menu-learn", "menu-games", "menu-page"];
const PATIENCE_MS = 600;

/** @type {Slots} */
export const slots = {
  "menu-page": (app) => [
    action("guide", () => app.router.open("guide")),
    action("settings", () => openSettings(app)),
  ],
};

/** Features add items, but on a slow line the menu doesn't wait for them. @param {App} app */
export async function open({ router }) {
  const features = router.loadAll();
  const late = await Promise.race([features, delay(PATIENCE_MS).then(() => true)]);
  if (isDialogOpen()) return;
  const body = el("div", { "aria-busy": late ? "true" : null }, ...lists());
  const menu = dialog({ title: t("menu.title"), body, look: "menu" });
  if (!late) return;
  await features;
  const focused = document.activeElement?.getAttribute("data-action");
  body.replaceChildren(...lists());
  body.removeAttribute("aria-busy");
  find(`.menu [data-action=${focused}]`)?.focus();

  function lists() {
    const groups = GROUPS.map((slot) => router.actions(slot)).filter((group) => group.length);
    return groups.map((group) => el("ul", { class: "list" }, ...group.map(item)));
  }

  /** @param {Action} chosen */
  function item(chosen) {
    const run = () => {
      menu.close();
      return chosen.run();
    };
    return el("li", {}, button({ ...chosen, run }, "item"));
  }
}
