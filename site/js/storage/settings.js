/** The player's choices, kept on the device. */

import { delay } from "../lib/async.js";
import { SETUP } from "../lib/site.js";
import { rulesOf, USUAL, VARIANTS, variantOf } from "../lib/variants.js";
import { localStore } from "./local-store.js";
import { SharedValue } from "./shared-value.js";

/** Milliseconds between the things that the computer does. @type {Record<string, number>} */
const PACES = { slow: 1200, normal: 550, fast: 0 };

/** Return the name of the setting that holds this game's level. @param {string} [rules] */
export const levelSetting = (rules) =>
  variantOf(rules) === USUAL ? "level" : `${variantOf(rules).name}Level`;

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
  guided: false,
  opponent: "computer",
  side: "white",
  rules: "",
  clock: "",
  whiteName: "",
  blackName: "",
};

/** @type {Record<string, any[]>} */
export const CHOICES = {
  scheme: ["auto", "light", "dark"],
  pace: Object.keys(PACES),
  opponent: ["computer", "person"],
  side: ["white", "black", "lot"],
};

for (const { name, levels } of VARIANTS) {
  DEFAULTS[levelSetting(name)] = SETUP.defaultLevel;
  CHOICES[levelSetting(name)] = levels;
}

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

export const rememberedRules = (variant = variantOf(setting("rules"))) =>
  rulesOf(variant, setting("rules").split(","));

/** Wait as long as the pace setting says. */
export const pause = () => delay(PACES[setting("pace")]);
