/** Leads from an address to the feature that shows it. */

/** @import { Fault, Original } from "../lib/types.js" */
/** @import { Mode } from "./mode.js" */
import { NEW_GAME, startOf } from "../game/moves.js";
import { explain, loadWords, t } from "../lib/i18n.js";
import { BOARD_ALONE } from "../lib/site.js";
import { otherName, variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { visits } from "../storage/visits.js";
import { action } from "../ui/buttons.js";
import { complain, notify } from "../ui/notice.js";
import { holdsGame, isTeaching, pathOf, placeOf } from "./address.js";
import { pageHistory } from "./history.js";
import { stage } from "./stage.js";
import { fetchView } from "./views.js";

/**
 * What a feature's `route` is told.
 * @typedef {object} Route
 * @property {string} address
 * @property {string} path
 * @property {string} name The rest of the path: a lesson's name, a puzzle's id, or "".
 * @property {URLSearchParams} fields
 * @property {Original} [original] The address's game, which Python has checked.
 * @property {any} [kept] What the mode's `keep` gave, if the player has been here.
 * @property {string} [from] The address that the player has left, unless by Back or a reload.
 *
 * @typedef {{load: () => Promise<{route: (route: Route) => unknown}>}} Feature
 */

/**
 * The first that fits is taken. A path that ends in `/` takes any name after it.
 * @type {{start: string, feature: Feature}[]}
 */
let routes = [];

/** Return the mode that stands for an address until its feature has one. @type {(address: string) => Mode} */
function waitingFor(address) {
  const hasGame = holdsGame(address);
  const variant = variantOf(new URLSearchParams(address).get("rules") ?? "");
  /** @type {Mode["scene"]} */
  const scene = (view) => {
    const status = t(hasGame ? "link.opening" : "place.opening");
    const stays = !hasGame && variant.name === view.variant;
    return { state: "loading", status, view: stays ? view : startOf(NEW_GAME, variant) };
  };
  return { name: "waiting", address, title: () => t("page.name"), scene };
}

/** Open the page's address, and follow its links from now on. @param {[Feature, ...string[]][]} table */
export function startRouting(table) {
  routes = table.flatMap(([feature, ...paths]) => paths.map((start) => ({ start, feature })));
  stage.addEventListener("leave", () => {
    keep();
    pageHistory.update({ isNewPage: stage.mode.name !== "waiting" });
  });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  addEventListener("click", (click) => {
    const link = /** @type {Element} */ (click.target).closest("a[href^='#']");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    go(link.getAttribute("href")?.slice(1) ?? "");
  });
  pageHistory.start((address, isReturn) =>
    follow(address, isReturn, isReturn ? undefined : stage.address),
  );
}

/** Open an address as a new page. @param {string} address */
export async function go(address) {
  if (address === (stage.address || "play")) return scrollTo(0, 0);
  pageHistory.update({ isNewPage: true });
  await follow(address, true, stage.address);
}

/** Open an address in place of the one that is being opened. @param {string} address */
export const redirect = (address) => follow(address, true);

/** Note what the mode needs if the player returns to it. */
function keep() {
  if (stage.mode.keep) visits.keep(stage.address, stage.mode.keep());
}

/**
 * @param {string} address @param {boolean} resumes What was kept of the address is taken up.
 * @param {string} [from]
 */
async function follow(address, resumes, from) {
  const [path, place] = [pathOf(address), placeOf(address)];
  // The board alone sees no stored games, and so has none to list.
  if (place === "play" || (BOARD_ALONE && place === "games")) return stage.goHome();
  const waiting = waitingFor(address);
  stage.enter(waiting);
  const { start, feature } = routes.find(({ start }) => fits(path, start)) ?? {};
  if (!feature) return refuse(() => t("link.unknown"));

  try {
    const [{ route }, link] = await Promise.all([feature.load(), readLink(address)]);
    if (stage.mode !== waiting) return;
    const { original, error, warning } = link;
    const [name, fields] = [path.slice(start?.length), new URLSearchParams(address)];
    const kept = resumes ? visits.details(address) : undefined;
    const open = () => route({ address, path, name, fields, original, kept, from });
    if (error) return refuse(() => broken(error), original?.game.moves.length ? open : null);
    await open();
    const holds = () => placeOf(stage.address) === place;
    if (warning) notify("link", () => explain(warning), { holds });
    if (isTeaching(address) && otherName(stage.home.cursor?.game.rules)) {
      notify("variant", () => t("learn.only-nine"), { holds });
    }
  } catch (error) {
    // A browser never asks again for a script that it failed to get.
    const retry = action("retry", () => location.reload(), { tone: "primary" });
    waiting.scene = () => ({ state: "failed", actions: [retry] });
    complain(error);
    stage.refresh();
  }
}

/** Return to the match, and say why. @param {() => string} text @param {(() => unknown) | null} [openPart] */
function refuse(text, openPart) {
  stage.goHome();
  notify("link", text, { action: () => (openPart ? action("open-part", openPart) : false) });
}

/** @type {(path: string, start: string) => boolean} */
const fits = (path, start) => (start.endsWith("/") ? `${path}/`.startsWith(start) : path === start);

/**
 * Read the game in an address, if it has one, as far as its moves are legal.
 * @type {(address: string) => Promise<{original?: Original, error?: Fault | null, warning?: Fault | null}>}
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
