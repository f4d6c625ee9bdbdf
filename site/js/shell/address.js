/** Addresses: what follows the `#`. A path says what to show, and `&game=…` of which game. */

/** @import { Original } from "../lib/types.js" */
import { language } from "../lib/i18n.js";
import { knownView } from "./views.js";

/** Matches an address's `game=`, which a chat app may have escaped or put in capitals. */
const GAME = /(^|#|&|%23)game(=|%3d)/i;

/** @param {string} address */
export const holdsGame = (address) => GAME.test(address);

/** Return an address's path, which is empty for an opened game. @param {string} address */
export const pathOf = (address) =>
  address.split(GAME)[0].split("&")[0].toLowerCase().replace(/\/$/, "");

/** @param {string} address */
export function placeOf(address) {
  const [place] = pathOf(address).split("/");
  return place || (holdsGame(address) ? "analyse" : "play");
}

/** Tell whether an address is under Learn or Puzzles. @param {string} address */
export const isTeaching = (address) => ["learn", "puzzles"].includes(placeOf(address));

/** @param {string} path @param {Record<string, string | null | false>} fields */
export function addressOf(path, fields) {
  const given = Object.entries(fields).filter(([name, value]) => value || name === "game");
  const parts = given.map(([name, value]) => `${name}=${encodeURI(value || "")}`);
  return (path ? [path, ...parts] : parts).join("&");
}

/** @param {string} path @param {Pick<Original, "game" | "outcome">} original */
export function gameAddress(path, { game, outcome }) {
  const result = !knownView(game)?.outcome && outcome && (outcome.winner ? outcome.result : "draw");
  const reason = result && outcome?.reason === "time" && "time";
  const { moves, rules, start: from } = game;
  return addressOf(path, { game: `${moves}`, rules, from, result, reason });
}

/** Return the link to an address of the whole page, in the language on show. @param {string} address */
export const linkTo = (address) => new URL(`?lang=${language()}#${address}`, location.href).href;
