/** What an address can't hold of the last pages of this tab, kept for Back and for a reload. */

import { parse } from "../lib/json.js";
import { NAMESPACE } from "../lib/site.js";

const KEY = `${NAMESPACE}visits`;
const VERSION = 1;
const MOST_PAGES = 8;

/** @typedef {{version: number, inHand: string, pages: [string, any][]}} Visits */

/** @type {Visits} */
const NONE = { version: VERSION, inHand: "", pages: [] };
let known = NONE;

/** Without storage they last until a reload. @param {(storage: Storage) => unknown} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {}
}

withStorage((storage) => {
  const found = parse(storage.getItem(KEY) ?? "");
  if (found?.version === VERSION) known = { ...found, pages: [...new Map(found.pages)] };
});

export const visits = {
  /** The address of the work that Analyse returns to. */
  inHand: () => known.inHand,

  /** @param {string} address */
  details: (address) => new Map(known.pages).get(address),

  /** @param {string} address @param {object} details @param {string} inHand */
  keep(address, details, inHand) {
    const others = known.pages.filter(([other]) => other !== address).slice(1 - MOST_PAGES);
    known = { ...known, inHand, pages: [...others, [address, details]] };
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(known)));
  },

  erase() {
    known = NONE;
    withStorage((storage) => storage.removeItem(KEY));
  },
};
