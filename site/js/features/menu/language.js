/** The choice of a language. */

/** @import { App } from "../../app/controller.js" */
import { switchLanguage } from "../../app/preferences.js";
import { el } from "../../lib/dom.js";
import { LANGUAGES, language, t } from "../../lib/i18n.js";
import { press } from "../../ui/buttons.js";

/** @param {App} app @param {() => void} close Closes the dialog that holds it. */
export function languagePicker(app, close) {
  const options = Object.entries(LANGUAGES).map(([lang, name]) => {
    const onclick = () => {
      close();
      press(() => switchLanguage(app, lang));
    };
    const state = { "data-language": lang, "aria-pressed": `${lang === language()}` };
    return el("button", { type: "button", class: "button", lang, ...state, onclick }, name);
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, t("settings.language")), ...options);
}
