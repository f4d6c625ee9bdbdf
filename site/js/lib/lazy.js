/** Fetches a part of the page when it is wanted, with its words and styles. */

import { memoized } from "./async.js";
import { el } from "./dom.js";
import { loadWords } from "./i18n.js";
import { appFile } from "./site.js";

export const loadStyles = memoized((/** @type {string} */ name) => {
  const href = appFile(`styles/${name}.css`);
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${name}.css did not load`));
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
});

/**
 * Return a part of the page whose `load()` fetches it once, and then leaves it in `arrived`.
 * @template Module
 * @template [T=Module]
 * @param {string[]} assets The names of its files of words and of styles.
 * @param {() => Promise<Module>} code
 * @param {(module: Module) => T} [install] Builds the part once all its files have loaded.
 */
export function lazy(assets, code, install = (module) => /** @type {any} */ (module)) {
  /** @type {{arrived?: T, load: (_: void) => Promise<T>}} */
  const part = {
    load: memoized(async () => {
      const files = assets.flatMap((name) => [loadWords(name), loadStyles(name)]);
      const [module] = await Promise.all([code(), Promise.all(files)]);
      part.arrived = install(module);
      return part.arrived;
    }),
  };
  return part;
}
