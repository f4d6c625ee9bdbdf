/** The settings. Each takes effect at once. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { applySettings } from "../../shell/preferences.js";
import { stage } from "../../shell/stage.js";
import { localStore } from "../../storage/local-store.js";
import { CHOICES, choose, setting } from "../../storage/settings.js";
import { action, button } from "../../ui/buttons.js";
import { choices } from "../../ui/choices.js";
import { confirm, dialog } from "../../ui/dialog.js";

/** @param {string} name */
function switchRow(name) {
  const input = el("input", { type: "checkbox", role: "switch", name, checked: setting(name) });
  return el("label", { class: "switch" }, t(`settings.${name}`), input);
}

/** @param {string} name */
function choiceRow(name) {
  const label = (/** @type {string} */ value) => t(`settings.${name}.${value}`);
  return choices(name, t(`settings.${name}`), CHOICES[name], setting(name), label);
}

export function openSettings() {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target: { name, type, value, checked } }) {
    choose({ [name]: type === "checkbox" ? checked : value });
    applySettings();
  }

  async function erase() {
    if (!(await confirm("erase"))) return;
    localStore.eraseAll();
    stage.say(() => ({ status: t("erase.done") }));
    settings.close();
  }

  const body = el(
    "div",
    { class: "stack", onchange },
    ...["pace", "scheme"].map(choiceRow),
    el("div", {}, ...["sound", "coordinates", "typing", "warn"].map(switchRow)),
    el("p", { class: "muted" }, t("settings.storage")),
    button(action("erase", erase, { label: t("erase.yes"), tone: "danger" })),
  );
  const settings = dialog({ title: t("action.settings"), body });
}
