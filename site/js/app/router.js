/** Leads from an address to the feature that shows it. */

/** @import { Fault, Original, PartialView } from "../lib/types.js" */
/** @import { Scene } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
/** @import { Mode } from "./state.js" */
import { NEW_GAME, startOf } from "../game/moves.js";
import { explain, loadWords, t } from "../lib/i18n.js";
import { USUAL, variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { visits } from "../storage/visits.js";
import { action } from "../ui/buttons.js";
import { complain, notify } from "../ui/notice.js";
import { gameAddress, holdsGame, pathOf, placeOf } from "./address.js";
import { PageHistory } from "./history.js";
import { fetchView } from "./views.js";

/**
 * What a feature's `route` is told.
 * @typedef {object} Route
 * @property {string} path
 * @property {string} name The rest of the path: a lesson's name, a puzzle's id, or "".
 * @property {URLSearchParams} fields
 * @property {Original} [original] The address's game, which Python has checked.
 * @property {any} [kept] What the mode's `keep` gave, if the player is returning to it.
 *
 * @typedef {[path: string, feature: string][]} Routes One that ends in `/` takes any name after it.
 */

/** Stands for an address until its feature has a mode for it. @implements {Mode} */
export class Waiting {
  name = "waiting";
  hasFailed = false;

  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  title = () => t("page.name");

  /** @param {PartialView} view @returns {Partial<Scene>} */
  scene(view) {
    // A browser never asks again for a script that it failed to get.
    const retry = action("retry", () => location.reload(), { tone: "primary" });
    if (this.hasFailed) return { state: "failed", actions: [retry] };
    const hasGame = holdsGame(this.address);
    const status = t(hasGame ? "link.opening" : "place.opening");
    const variant = variantOf(new URLSearchParams(this.address).get("rules") ?? "");
    const stays = !hasGame && variant.name === view.variant;
    return { state: "loading", status, view: stays ? view : startOf(NEW_GAME, variant) };
  }
}

export class Router {
  #app;
  #routes;

  /** @param {App} app @param {Routes} routes The first that fits is taken. */
  constructor(app, routes) {
    this.#app = app;
    this.#routes = routes;
    this.history = new PageHistory(() => app.state.address, this.#follow);
  }

  start() {
    this.history.start();
    addEventListener("pagehide", () => this.keep());
    document.addEventListener("visibilitychange", () => this.keep());
    addEventListener("click", (click) => {
      const link = /** @type {Element} */ (click.target).closest("a[href^='#']");
      if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      this.go(link.getAttribute("href")?.slice(1) ?? "");
    });
  }

  /** @param {string} address */
  async go(address) {
    if (address === (this.#app.state.address || "play")) return scrollTo(0, 0);
    this.history.update({ isNewPage: true });
    await this.#follow(address, true);
  }

  /** Note what the mode needs if the player returns to it. */
  keep() {
    const { mode, address } = this.#app.state;
    if (mode.keep) visits.keep(address, mode.keep());
    if (mode.isInHand) this.keepInHand();
  }

  /** Store the mode's work as what Analyse returns to, or else that there is none. */
  keepInHand() {
    const { mode } = this.#app.state;
    const [address, details] = [mode.address ?? "", mode.keep?.() ?? {}];
    visits.hold(mode.isInHand ? { address, details, match: this.#matchBeside(details) } : null);
  }

  /** Return where the Analyse tab leads: to the work in hand, or else to the game in view. */
  get analysisAddress() {
    const { address, atHome } = this.#app.state;
    const held = visits.inHand();
    if (pathOf(address) === "analyse/review") {
      const game = address.slice(address.indexOf("game="));
      return held?.address.endsWith(game) ? held.address : `analyse&${game}`;
    }
    if (placeOf(address) === "analyse") return address;
    const { original } = this.#app.match;
    const { moves, start, rules } = original.game;
    const inView = atHome && (moves.length > 0 || start || variantOf(rules) !== USUAL);
    const isOvertaken = held?.match && held.match !== this.#matchBeside(held.details);
    if (held && !(inView && isOvertaken)) return held.address;
    return inView ? gameAddress("analyse", original) : "analyse";
  }

  /**
   * Describe the match as far as it bears on some work. A new game or an ending is more to the point
   * than any earlier work, and a new move than work on the same game.
   * @param {{original?: Original}} details
   */
  #matchBeside({ original }) {
    const { saved, ended } = this.#app.match;
    return [saved.id, Boolean(ended), original?.played?.id === saved.id && saved.moves].join();
  }

  /** @param {string} asked @param {boolean} isReturn */
  #follow = async (asked, isReturn) => {
    const address = (asked === "analyse" && !isReturn && visits.inHand()?.address) || asked;
    const [app, path] = [this.#app, pathOf(address)];
    if (placeOf(address) === "play") return app.goHome();
    const waiting = new Waiting(address);
    app.enter(waiting);
    const [start, feature] = this.#routes.find(([start]) => fits(path, start)) ?? [];
    if (!feature) return this.#refuse(() => t("link.unknown"));

    try {
      const [{ route }, { original, error, warning }] = await Promise.all([
        app.features.load(feature),
        readLink(address),
      ]);
      if (app.state.mode !== waiting) return;
      const [name, fields] = [path.slice(start?.length), new URLSearchParams(address)];
      const kept = visits.details(address, isReturn);
      const open = () => route?.(app, { path, name, fields, original, kept });
      if (error)
        return this.#refuse(() => broken(error), original?.game.moves.length ? open : null);
      await open();
      const holds = () => placeOf(app.state.address) === placeOf(address);
      if (warning) notify("link", () => explain(warning), { holds });
      const isForLearning = ["learn", "puzzles"].includes(placeOf(address));
      if (isForLearning && variantOf(app.state.match.rules) !== USUAL) {
        notify("variant", () => t("learn.only-nine"), { holds });
      }
    } catch (error) {
      waiting.hasFailed = true;
      complain(error);
      app.refresh();
    }
  };

  /** @param {() => string} text @param {(() => unknown) | null} [openPart] */
  #refuse(text, openPart) {
    this.#app.goHome();
    notify("link", text, { action: () => (openPart ? action("open-part", openPart) : false) });
  }
}

/** @type {(path: string, start: string) => boolean} */
const fits = (path, start) => (start.endsWith("/") ? `${path}/`.startsWith(start) : path === start);

/**
 * The game in an address, if it has one, as far as its moves are legal.
 * @type {(address: string) => Promise<{original?: Original, error?: Fault, warning?: Fault}>}
 */
async function readLink(address) {
  if (!holdsGame(address)) return {};
  // They say what is wrong with a game.
  await loadWords("records");
  try {
    const link = `#${address}`;
    const { game, fault, ending, warning } = await python.request("game.link", { link });
    const { outcome } = await fetchView(game);
    return { original: { game, outcome: ending ?? outcome }, error: fault, warning };
  } catch (/** @type {any} */ error) {
    return { error };
  }
}

/** @param {Fault} error */
function broken(error) {
  const { turn, move } = error.details ?? {};
  return `${t(turn ? "link.broken.at" : "link.broken", { turn, move })} ${explain(error)}`;
}
