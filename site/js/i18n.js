/** The page's words, in Filipino and English. */

/** @import { Values } from "./types.js" */
import { emit } from "./events.js";
import { choose, setting } from "./settings.js";

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", fil: "Filipino" };

/** @typedef {Record<string, string | Record<string, string>>} Words */

/** @type {Record<string, Words>} */
const words = { en: {}, fil: {} };
/** The prefixes of the locale files in use. */
const bundles = new Set([""]);
const loaded = new Set();

export let language = "en";
let wanted = language;

/** @param {string} tag */
function spoken(tag) {
  const [code] = tag.toLowerCase().split("-");
  return code === "tl" || code === "fil" ? "fil" : code === "en" ? code : null;
}

export function linkedLanguage() {
  return spoken(new URLSearchParams(location.search).get("lang") ?? "");
}

export function preferredLanguage() {
  const tags = [setting("language"), ...navigator.languages];
  return linkedLanguage() ?? tags.map(spoken).find(Boolean) ?? "en";
}

/** @param {string} code */
function load(code) {
  const files = [...bundles].map((prefix) => `${prefix}${code}.json`);
  const missing = files.filter((file) => !loaded.has(file));
  return Promise.all(
    missing.map(async (file) => {
      const response = await fetch(new URL(`../locales/${file}`, import.meta.url));
      const found = await response.json().catch(() => null);
      if (!found) throw new Error(`${file} did not load`);
      Object.assign(words[code], found);
      loaded.add(file);
    }),
  );
}

/** @param {string} bundle The words of a part of the page that is loaded later. */
export async function loadWords(bundle) {
  bundles.add(`${bundle}.`);
  await Promise.all([...new Set([language, wanted])].map(load));
}

/** @param {string} code */
export async function speak(code) {
  wanted = code;
  await load(code);
  if (wanted !== code) return;
  language = code;
  document.documentElement.lang = code;
  document.title = t("page.title");
  for (const node of document.querySelectorAll("[data-t]")) {
    node.textContent = t(node.getAttribute("data-t") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", t(node.getAttribute("data-label") ?? ""));
  }
  emit("language");
}

/** @param {string} code The player's own choice, which outlasts the one in a link. */
export function switchLanguage(code) {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  choose({ language: code });
  return speak(code);
}

/**
 * @param {string} key
 * @param {Values} [values] Fill the `{name}` gaps; `count` also chooses the plural.
 */
export function t(key, values = {}) {
  let text = words[language][key] ?? key;
  if (typeof text !== "string") {
    text = text[new Intl.PluralRules(language).select(Number(values.count))] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}

/** What a backup brings may be from a release that knows more. @param {string} key */
export const hasWords = (key) => key in words[language];

/**
 * Put an error from Python into words.
 * @param {any} error
 */
export function explain(error) {
  const key = `error.${error?.code}`;
  if (!hasWords(key)) return t("error.unknown", { cause: error?.code ?? String(error) });
  const values = { ...error.details };
  if (values.side) values.side = t(`side.${values.side}`);
  return t(key, values);
}
