/** The one menu, for all that is rarely used. */

/** @import { Action } from "../../ui/buttons.js" */
import { delay } from "../../lib/async.js";
import { el, find } from "../../lib/dom.js";
import { LANGUAGES, language, t } from "../../lib/i18n.js";
import { switchLanguage } from "../../shell/preferences.js";
import { offlineInWords } from "../../shell/readiness.js";
import { button, press } from "../../ui/buttons.js";
import { dialog, isDialogOpen } from "../../ui/dialog.js";
import { addIcons } from "../../ui/icons.js";

const PATIENCE_MS = 600;

addIcons({
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  sheets: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  guide: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
});

/**
 * Open the menu. On a slow line it doesn't wait for the items that are still on their way.
 * @param {() => Action[][]} groups @param {Promise<unknown>} loading Settles once all have come.
 */
export async function openMenu(groups, loading) {
  const late = await Promise.race([loading, delay(PATIENCE_MS).then(() => true)]);
  if (isDialogOpen()) return;
  const items = el("div", { "aria-busy": late ? "true" : null }, ...lists());
  const offline = el("p", { class: "muted" }, offlineInWords());
  const languages = languagePicker(() => menu.close());
  const body = el("div", { class: "stack" }, items, languages, offline);
  const menu = dialog({ title: t("menu.title"), body, look: "menu" });
  if (!late) return;
  await loading;
  const focused = document.activeElement?.getAttribute("data-action");
  items.replaceChildren(...lists());
  items.removeAttribute("aria-busy");
  find(`.menu [data-action=${focused}]`)?.focus();

  function lists() {
    const filled = groups().filter((group) => group.length);
    return filled.map((group) => el("ul", { class: "list" }, ...group.map(item)));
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

export function pickLanguage() {
  const body = languagePicker(() => close());
  const { close } = dialog({ title: t("settings.language"), body, look: "languages" });
}

/** @param {() => void} close Closes the dialog that holds it. */
function languagePicker(close) {
  const options = Object.entries(LANGUAGES).map(([lang, name]) => {
    const onclick = () => {
      close();
      press(() => switchLanguage(lang));
    };
    const state = { "data-language": lang, "aria-pressed": `${lang === language()}` };
    return el("button", { type: "button", class: "button", lang, ...state, onclick }, name);
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, t("settings.language")), ...options);
}
