/** The cache that the page shares with the service worker. It may be missing or full. */

import { NAMESPACE } from "../lib/site.js";

export const CACHE = `${NAMESPACE}files`;

// Plain HTTP has no caches, and a browser that blocks storage throws on a look at them.
const cache = (async () => caches.open(CACHE))().catch(() => null);

/** @template T @param {(cache: Cache) => Promise<T>} use */
const ifPossible = (use) => cache.then((files) => files && use(files)).catch(() => null);

/** @param {string} url */
export const kept = (url) => ifPossible(async (files) => (await files.match(url))?.arrayBuffer());

/** Store a file, and tell whether there was room. @param {string} url @param {ArrayBuffer} bytes */
export const keep = (url, bytes) =>
  ifPossible((files) => files.put(url, new Response(bytes)).then(() => true));

/** @param {string} url */
export const forget = (url) => ifPossible((files) => files.delete(url));
