/** The page's words. Each part of the page has a file of them in each language's folder. */

/** @import { Values } from "./types.js" */
import { memoized } from "./async.js";
import { el } from "./dom.js";
import { appFile, BUILD } from "./site.js";

/** Each language's name for itself, by its code. */
export const LANGUAGES = BUILD.languages;

/** @type {Record<string, Record<string, string | Record<string, string>>>} */
const words = Object.fromEntries(Object.keys(LANGUAGES).map((code) => [code, {}]));
const parts = new Set(["page"]);
let [inUse, wanted] = ["en", "en"];

export const language = () => inUse;

/** Return our code for a language tag such as "de-AT", or null. @param {string} tag */
export function languageOf(tag) {
  const [code] = tag.toLowerCase().split("-");
  return code === "tl" ? "fil" : Object.hasOwn(LANGUAGES, code) ? code : null;
}

const loadFile = memoized(async (/** @type {string} */ file) => {
  const found = await (await fetch(appFile(`locales/${file}.json`))).json().catch(() => null);
  if (!found) throw new Error(`${file}.json did not load`);
  Object.assign(words[file.split("/")[0]], found);
});

/** @param {string} code */
const load = (code) => Promise.all([...parts].map((part) => loadFile(`${code}/${part}`)));

/** @param {string} part */
export function loadWords(part) {
  parts.add(part);
  return Promise.all([inUse, wanted].map((code) => loadFile(`${code}/${part}`)));
}

/**
 * Load a language, switch to it, and rewrite each element with `data-t` or `data-label`.
 * @param {string} code
 */
export async function setLanguage(code) {
  wanted = code;
  try {
    await load(code);
  } catch (cause) {
    if (wanted === code) wanted = inUse;
    throw Object.assign(new Error(String(cause)), { code: "language-missing" });
  }
  if (wanted !== code) return;
  document.documentElement.lang = inUse = code;
  for (const node of document.querySelectorAll("[data-t]")) {
    node.textContent = t(node.getAttribute("data-t") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", t(node.getAttribute("data-label") ?? ""));
  }
}

/** Tell whether a key has words. One from a newer backup may not. @param {string} key */
export const hasWords = (key) => key in words[inUse];

/**
 * @param {string} key
 * @param {Values} [values] Fill the `{name}` gaps; `count` also chooses the plural.
 */
export function t(key, values = {}) {
  if (!hasWords(key)) console.error(`No words for ${key}`);
  let text = words[inUse][key] ?? key;
  if (typeof text !== "string") {
    text = text[new Intl.PluralRules(inUse).select(Number(values.count))] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}

/**
 * Make an element with a key's words, which are rewritten when the language changes.
 * @type {(tag: keyof HTMLElementTagNameMap, key: string, attributes?: Values) => HTMLElement}
 */
export const worded = (tag, key, attributes) => el(tag, { ...attributes, "data-t": key }, t(key));

/** @param {string} side */
export const sideName = (side) => t(`side.${side}`);

/** Return the message for an error, in the player's language. @param {any} error */
export function explain(error) {
  const key = `error.${error?.code}`;
  if (!hasWords(key)) return t("error.unknown", { cause: error?.code ?? String(error) });
  const { side } = error.details ?? {};
  return t(key, { ...error.details, ...(side && { side: sideName(side) }) });
}
