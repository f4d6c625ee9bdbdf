/** The player's choices, kept on the device. */

import { emit } from "./events.js";
import { stored } from "./storage.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7];

/** Milliseconds between the things that the computer does. */
export const PACES = { slow: 1200, normal: 550, fast: 0 };

/** @type {Record<string, string | number | boolean>} */
const defaults = {
  language: "",
  scheme: "auto",
  pace: "normal",
  sound: true,
  coordinates: false,
  typing: false,
  opponent: "computer",
  level: 2,
  side: "white",
  rules: "",
};

/** @type {Record<string, any[]>} */
export const CHOICES = {
  scheme: ["auto", "light", "dark"],
  pace: Object.keys(PACES),
  opponent: ["computer", "person"],
  level: LEVELS,
  side: ["white", "black", "lot"],
};

/** Each house rule's choices, as the words that name a departure from the default. */
export const HOUSE_RULES = {
  flying: ["", "no-flying"],
  repetition: ["", "repetition-2"],
  turns: ["turns-100", "", "turns-400"],
};

/** The settings that are shown as switches. */
export const switches = ["sound", "coordinates", "typing"].map((name) => ({
  name,
  label: `settings.${name}`,
}));

const store = stored("settings", {
  version: 1,
  initial: /** @type {Record<string, unknown>} */ ({}),
  check: (value) => typeof value === "object" && value !== null,
  merge: (here, backedUp) => ({ ...backedUp, ...here }),
});
let chosen = store.read();

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {string} name
 * @returns {any}
 */
export function setting(name) {
  const value = chosen[name];
  const fits = typeof value === typeof defaults[name] && (CHOICES[name]?.includes(value) ?? true);
  return fits ? value : defaults[name];
}

export function rememberedRules() {
  const stored = setting("rules").split(",");
  return Object.values(HOUSE_RULES)
    .flatMap((words) => words.find((word) => word && stored.includes(word)) ?? [])
    .join(",");
}

/** @param {Record<string, string | number | boolean>} changes */
export function choose(changes) {
  store.update((old) => ({ ...old, ...changes }));
  loadSettings();
}

/** @param {{name: string, label: string, initial: boolean}} added */
export function addSetting({ name, label, initial }) {
  defaults[name] = initial;
  switches.push({ name, label });
}

export function loadSettings() {
  chosen = store.read();
  const root = document.documentElement;
  const automatic = darkScheme.matches ? "dark" : "light";
  root.dataset.scheme = setting("scheme") === "auto" ? automatic : setting("scheme");
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll("[name=theme-color]")) {
    meta.setAttribute("content", paper);
  }
  for (const name of ["coordinates", "typing"]) root.toggleAttribute(`data-${name}`, setting(name));
  emit("settings");
}

/**
 * Wait for one beat of the player's pace.
 * @returns {Promise<void>}
 */
export function pause() {
  const beat = PACES[/** @type {keyof typeof PACES} */ (setting("pace"))];
  return new Promise((resolve) => setTimeout(resolve, beat));
}

store.watch(loadSettings);
darkScheme.addEventListener("change", loadSettings);
