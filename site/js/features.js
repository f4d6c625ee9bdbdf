/** The parts that the first screen doesn't need. Each brings its own words and styles. */

import { refresh } from "./controller.js";
import { el } from "./dom.js";
import { loadWords } from "./i18n.js";

/** @type {string[]} */
const FEATURES = ["learn", "coach", "records"];

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * Load a part once. If that fails, the next call tries again.
 * @param {string} name
 * @param {() => Promise<unknown>} load
 */
export function once(name, load) {
  if (!loads.has(name)) {
    const loading = load();
    loads.set(name, loading);
    loading.catch(() => loads.delete(name));
  }
  return loads.get(name);
}

/** @param {string} name */
export function loadStyles(name) {
  const href = new URL(`../styles/${name}.css`, import.meta.url).href;
  const load = () =>
    new Promise((onload, onerror) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
    });
  return once(href, load);
}

/** @param {string} name */
async function install(name) {
  const [feature, { page }] = await Promise.all([
    import(`./${name}/index.js`),
    import("./page.js"),
    loadWords(name),
    loadStyles(name),
  ]);
  await feature.install(page);
}

export async function openMyGames() {
  await once("records", () => install("records"));
  const [{ showMyGames }, { page }] = await Promise.all([
    import("./records/my-games.js"),
    import("./page.js"),
  ]);
  showMyGames(page);
}

/** The game plays on without a feature that can't be fetched. */
export async function loadFeatures() {
  const results = await Promise.allSettled(FEATURES.map((name) => once(name, () => install(name))));
  for (const result of results) if (result.status === "rejected") console.warn(result.reason);
  refresh();
}
