/** The page's words. Each part of the page has a file of them in each language's folder. */

/** @import { Values } from "./types.js" */
import { memoized } from "./async.js";
import { el } from "./dom.js";
import { appFile, BUILD } from "./site.js";

/** Each one's own name, by its folder. */
export const LANGUAGES = BUILD.languages;

/** @type {Record<string, Record<string, string | Record<string, string>>>} */
const words = Object.fromEntries(Object.keys(LANGUAGES).map((code) => [code, {}]));
const parts = new Set(["page"]);
let [inUse, wanted] = ["en", "en"];

export const language = () => inUse;

/**
 * The language that a browser or a link means by a tag, if it is one of ours.
 * @param {string} tag
 */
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
 * It also rewrites the elements that name a key in `data-t` or `data-label`.
 * @param {string} code
 */
export async function setLanguage(code) {
  wanted = code;
  try {
    await load(code);
  } catch {
    if (wanted === code) wanted = inUse;
    throw { code: "language-missing" };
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

/** What a backup brings may be from a release that knows more. @param {string} key */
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
 * An element whose text follows the language by itself.
 * @type {(tag: keyof HTMLElementTagNameMap, key: string, attributes?: Values) => HTMLElement}
 */
export const worded = (tag, key, attributes) => el(tag, { ...attributes, "data-t": key }, t(key));

/** @param {string} side */
export const sideName = (side) => t(`side.${side}`);

/** Put an error from Python into words. @param {any} error */
export function explain(error) {
  const key = `error.${error?.code}`;
  if (!hasWords(key)) return t("error.unknown", { cause: error?.code ?? String(error) });
  const { side } = error.details ?? {};
  return t(key, { ...error.details, ...(side && { side: sideName(side) }) });
}
