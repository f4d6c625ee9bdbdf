/** The settings. Each takes effect at once. */

import { choices } from "./choices.js";
import { dialog } from "./dialog.js";
import { el } from "./dom.js";
import { askToErase } from "./erasing.js";
import { LANGUAGES, language, switchLanguage, t } from "./i18n.js";
import { orComplain } from "./panels/notice.js";
import { CHOICES, choose, setting, switches } from "./settings.js";

/** @param {{name: string, label: string}} option */
function switchRow({ name, label }) {
  const input = el("input", { type: "checkbox", role: "switch", name, checked: setting(name) });
  return el("label", { class: "switch" }, t(label), input);
}

/** @param {"pace" | "scheme"} name */
function choiceRow(name) {
  return choices(name, t(`settings.${name}`), CHOICES[name], setting(name), (value) =>
    t(`settings.${name}.${value}`),
  );
}

export function openSettings() {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target: { name, type, value, checked } }) {
    if (name !== "language") return choose({ [name]: type === "checkbox" ? checked : value });
    await orComplain(() => switchLanguage(value));
    settings.close();
    // If the words did not arrive, the dialog would cover the notice that says so.
    if (language !== value) return;
    openSettings().element.querySelector("input:checked")?.closest("label")?.control?.focus();
  }

  const erase = async () => (await askToErase()) && settings.close();
  const eraser = { type: "button", class: "button danger", "data-action": "erase", onclick: erase };
  const body = el(
    "div",
    { class: "stack", onchange },
    choices("language", t("settings.language"), Object.keys(LANGUAGES), language, (code) =>
      el("span", { lang: code }, LANGUAGES[code]),
    ),
    choiceRow("pace"),
    choiceRow("scheme"),
    el("div", {}, ...switches.map(switchRow)),
    el("p", { class: "muted" }, t("settings.storage")),
    el("button", eraser, t("erase.button")),
  );
  const settings = dialog({ title: t("settings.title"), body });
  return settings;
}
