/** The choice of a language. */

import { el } from "../../lib/dom.js";
import { LANGUAGES, language, t } from "../../lib/i18n.js";
import { switchLanguage } from "../../shell/preferences.js";
import { press } from "../../ui/buttons.js";

/** @param {() => void} close Closes the dialog that holds it. */
export function languagePicker(close) {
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
