/** The player's choices, kept on the device. */

import { delay } from "../lib/async.js";
import { SETUP } from "../lib/site.js";
import { localStore } from "./local-store.js";
import { SharedValue } from "./shared-value.js";

/** Milliseconds between the things that the computer does. @type {Record<string, number>} */
const PACES = { slow: 1200, normal: 550, fast: 0 };

/** @type {Record<string, string | number | boolean>} */
const DEFAULTS = {
  language: "",
  scheme: "auto",
  pace: "normal",
  sound: true,
  coordinates: false,
  flipped: false,
  marks: true,
  typing: false,
  warn: false,
  opponent: "computer",
  level: SETUP.defaultLevel,
  side: "white",
  rules: "",
  whiteName: "",
  blackName: "",
};

/** @type {Record<string, any[]>} */
export const CHOICES = {
  scheme: ["auto", "light", "dark"],
  pace: Object.keys(PACES),
  opponent: ["computer", "person"],
  level: SETUP.levels,
  side: ["white", "black", "lot"],
};

export const settings = new SharedValue(localStore, "settings", {
  version: 1,
  initial: /** @type {Record<string, unknown>} */ ({}),
  isWhole: (value) => typeof value === "object" && value !== null,
  merge: (here, backedUp) => ({ ...backedUp, ...here }),
});

/** @type {(name: string) => any} */
export function setting(name) {
  const value = settings.read()[name];
  const fits = typeof value === typeof DEFAULTS[name] && (CHOICES[name]?.includes(value) ?? true);
  return fits ? value : DEFAULTS[name];
}

/** @param {Record<string, string | number | boolean>} changes */
export const choose = (changes) => settings.update((old) => ({ ...old, ...changes }));

export function rememberedRules() {
  const stored = setting("rules").split(",");
  return Object.values(SETUP.houseRules)
    .flatMap((words) => words.find((word) => word && stored.includes(word)) ?? [])
    .join(",");
}

/** Wait for one beat of the player's pace. */
export const pause = () => delay(PACES[setting("pace")]);
