/**
 * Stores the details of a page that its address can't hold. Each tab keeps those of its last pages,
 * for Back and for a reload. Those of the analysis in progress outlast the tab.
 */

/** @import { Original } from "../lib/types.js" */
import { parse } from "../lib/json.js";
import { BOARD_ALONE, NAMESPACE } from "../lib/site.js";
import { localStore } from "./local-store.js";
import { Store } from "./store.js";

/**
 * @typedef {object} InHand The work that Analyse returns to.
 * @property {string} address
 * @property {{original?: Original}} details
 * @property {string} [match] How the match stood when the work was left.
 */

const KEY = `${NAMESPACE}visits`;
const VERSION = 2;
const MOST_PAGES = 8;

const board = new Store(localStore, "board", {
  version: 1,
  isWhole: ({ value }) => !value || (typeof value.address === "string" && value.details),
});

/** @type {[string, any][]} */
let pages = [];
/** The work in hand, while it can't be stored. @type {InHand | null | undefined} */
let unstored;

/** Call `use` with sessionStorage, ignoring errors. @param {(storage: Storage) => unknown} use */
function withStorage(use) {
  try {
    if (!BOARD_ALONE) use(sessionStorage);
  } catch {}
}

/** @param {[string, any][]} latest */
function setPages(latest) {
  pages = latest;
  withStorage((storage) => {
    // If the new pages don't fit, the old ones must not come back in their place.
    storage.removeItem(KEY);
    if (pages.length) storage.setItem(KEY, JSON.stringify({ version: VERSION, pages }));
  });
}

export const visits = {
  /** @returns {InHand | null} */
  inHand() {
    const { found, fault } = board.load();
    return unstored === undefined ? (!fault && found?.value) || null : unstored;
  },

  /** Return the details of the work in hand, if it has this address. @type {(address: string) => any} */
  inHandAt(address) {
    const held = visits.inHand();
    return held?.address === address ? held.details : undefined;
  },

  /** @param {InHand | null} value */
  hold(value) {
    unstored = board.save({ value }, () => visits.hold(value)) ? value : undefined;
  },

  /** @param {string} address */
  details: (address) => new Map(pages).get(address),

  /** @param {string} address @param {object} details */
  keep(address, details) {
    const others = pages.filter(([other]) => other !== address).slice(1 - MOST_PAGES);
    setPages([...others, [address, details]]);
  },

  /** Forget the pages of deleted games. @param {(original: Original) => boolean} isGone */
  forget(isGone) {
    const holdsIt = (/** @type {any} */ details) => details?.original && isGone(details.original);
    if ([unstored, board.load().found?.value].some((one) => holdsIt(one?.details)))
      visits.hold(null);
    setPages(pages.filter(([, details]) => !holdsIt(details)));
  },

  erase() {
    localStore.remove(board.name);
    unstored = undefined;
    setPages([]);
  },
};

withStorage((storage) => {
  const found = parse(storage.getItem(KEY) ?? "");
  if (![1, VERSION].includes(found?.version)) return;
  // A page of format 1 is marked, and upgraded by the feature that opens it.
  const mark = found.version === 1 && { version: 1 };
  setPages([...new Map(found.pages)].map(([address, kept]) => [address, { ...kept, ...mark }]));
  const details = visits.details(found.inHand);
  if (found.inHand && details) visits.hold({ address: found.inHand, details });
});
