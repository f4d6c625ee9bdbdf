/** Fetches the features, each with its words and styles, and gathers their buttons. */

/** @import { EndedGame, Variant } from "../lib/types.js" */
/** @import { Action } from "../ui/buttons.js" */
/** @import { Scene } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
/** @import { Route } from "./router.js" */
import { memoized } from "../lib/async.js";
import { el } from "../lib/dom.js";
import { loadWords } from "../lib/i18n.js";
import { appFile } from "../lib/site.js";

/**
 * What a feature's `index.js` may export.
 * @typedef {object} Feature
 * @property {(app: App) => unknown} [install]
 * @property {(app: App, ...details: any[]) => unknown} [open]
 * @property {(app: App, route: Route) => unknown} [route] Enters the mode for an address.
 * @property {Slots} [slots]
 * @property {(chosen: Variant) => Node} [variantList]
 * @property {(app: App, move: string) => boolean | Promise<boolean>} [allowsMove] In the match.
 * @property {(app: App, game: EndedGame) => unknown} [onEnded]
 * @property {(app: App, signal: AbortSignal) => unknown} [onSettled] The match awaits the player.
 *
 * @typedef {Record<string, (app: App, scene: Scene) => (Action | false)[]>} Slots Its buttons for
 *   the bar, the offer below it, the game's own tools, and the menu.
 * @typedef {{code: () => Promise<Feature>, assets: string[]} | {feature: Feature}} Source
 * @typedef {Record<string, Source>} Sources
 */

const loadStyles = memoized((/** @type {string} */ name) => {
  const href = appFile(`styles/${name}.css`);
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${name}.css did not load`));
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
});

export class Features {
  #app;
  #sources;

  /** @param {App} app @param {Sources} sources In the order of their buttons. */
  constructor(app, sources) {
    this.#app = app;
    this.#sources = { ...sources };
  }

  /** Those that have arrived. */
  get arrived() {
    return Object.values(this.#sources).flatMap((one) => ("feature" in one ? one.feature : []));
  }

  load = memoized(async (/** @type {string} */ name) => {
    const source = this.#sources[name];
    if ("feature" in source) return source.feature;
    const { code, assets } = source;
    const files = assets.flatMap((name) => [loadWords(name), loadStyles(name)]);
    const [feature] = await Promise.all([code(), Promise.all(files)]);
    this.#sources[name] = { feature };
    feature.install?.(this.#app);
    return feature;
  });

  /** The game plays on without a feature that can't be fetched. */
  async loadAll() {
    await Promise.all(
      Object.keys(this.#sources).map((name) => this.load(name).catch(console.warn)),
    );
    this.#app.refresh();
  }

  /** @param {string} name @param {unknown[]} details */
  async open(name, ...details) {
    await (await this.load(name)).open?.(this.#app, ...details);
  }

  /** @param {string} slot */
  actions(slot) {
    const { scene } = this.#app.state;
    const all = this.arrived.flatMap(({ slots }) => slots?.[slot]?.(this.#app, scene) ?? []);
    return all.filter((one) => one !== false);
  }
}
