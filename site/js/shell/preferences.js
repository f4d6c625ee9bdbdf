/** Makes the page follow the settings: its language, its colours, and what it shows. */

import { find } from "../lib/dom.js";
import { LANGUAGES, language, languageOf, setLanguage } from "../lib/i18n.js";
import { choose, setting } from "../storage/settings.js";
import { complain } from "../ui/notice.js";
import { pageHistory } from "./history.js";
import { stage } from "./stage.js";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** Return the language that is one tap away. */
export const otherLanguage = () => (language() === "fil" ? "en" : "fil");

export function applySettings() {
  const root = document.documentElement;
  const automatic = darkScheme.matches ? "dark" : "light";
  root.dataset.scheme = setting("scheme") === "auto" ? automatic : setting("scheme");
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll("[name=theme-color]")) {
    meta.setAttribute("content", paper);
  }
  for (const name of ["coordinates", "typing"]) root.toggleAttribute(`data-${name}`, setting(name));
}

/** Use the link's language, or else the player's last choice, or else the browser's. */
export async function useFirstLanguage() {
  const linked = languageOf(new URLSearchParams(location.search).get("lang") ?? "");
  const known = [setting("language"), ...navigator.languages].map(languageOf).find(Boolean);
  // Offline, only English and Filipino are sure to be here.
  await useLanguage(linked ?? known ?? "en").catch((error) =>
    useLanguage("en").then(() => complain(error)),
  );
  if (linked && setting("language") !== linked) choose({ language: linked });
}

/** Switch to the player's choice of language, which outlasts a link's. @param {string} code */
export async function switchLanguage(code) {
  await useLanguage(code);
  if (language() !== code) return;
  pageHistory.dropFromQuery("lang");
  choose({ language: code });
  stage.refresh();
}

/** @param {string} code */
async function useLanguage(code) {
  await setLanguage(code);
  const lang = otherLanguage();
  Object.assign(find("[data-action=switch-language]"), { lang, textContent: LANGUAGES[lang] });
}
