/**
 * Keeps one whole build for offline use.
 *
 * A file's key in the cache holds a hash of its content, so builds can share the cache without
 * mixing: an unchanged file is kept, and a page of the last build still finds its own files.
 */

/**
 * @typedef {object} BuiltFile
 * @property {string} url
 * @property {string} hash
 * @property {boolean} fixed The URL holds a hash, so it never names other bytes.
 * @property {string | null} whole It is a piece of this file. The page downloads those itself, to
 *   show progress, and keeps the whole file in their place.
 * @property {string | null} choice A language or a related game, as its URLs show it in any build.
 *   The file is kept only for visitors who have made that choice.
 */

/** The build fills this in. @type {{id: string, storage?: string, files: BuiltFile[]}} */
const BUILD = JSON.parse("{{build}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(worker.registration.scope);
const CACHE = `morris:${BUILD.storage ?? HOME.pathname}:files`;
// Some hosts don't serve the bare folder.
const PAGE = `${HOME}index.html`;
const PAGE_KEY = `${HOME}?build=${BUILD.id}`;
const RETRY_DELAYS_MS = [1_000, 3_000, 10_000, 30_000];
const FILES = new Map(BUILD.files.map((file) => [new URL(file.url, HOME).href, file]));

/** @type {Map<BuiltFile, Promise<Response>>} */
const arriving = new Map();

worker.addEventListener("install", (event) => {
  // An update takes over only once it is whole. A first visit fills the cache when the page asks.
  const filled = worker.registration.active ? fillThroughDrops() : Promise.resolve();
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const answer = async () => {
    const whole = await fill(event.data.page, event.data.language).then(
      () => true,
      () => false,
    );
    const emptied = whole && event.data.build === BUILD.id ? await prune() : [];
    event.ports[0].postMessage({ whole, build: BUILD.id, emptied });
  };
  if (event.ports.length) event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  const file = FILES.get(url);
  if (request.method !== "GET" || !url.startsWith(HOME.href) || file?.whole) return;
  const found = file ? obtain(file) : kept(isPage(url) ? PAGE_KEY : url);
  event.respondWith(found.catch(() => {}).then((response) => response ?? fetch(request)));
});

/** Strip "index.html", the query and the fragment from a URL. @param {string} url */
function homeOf(url) {
  return url.replace(/(index\.html)?([?#].*)?$/, "");
}

/** @param {string} url */
function isPage(url) {
  return homeOf(url) === HOME.href;
}

/** @param {BuiltFile} file */
function keyOf(file) {
  return new URL(file.fixed ? file.url : `${file.url}?v=${file.hash}`, HOME).href;
}

/** Return the cache keys that make a file's download needless. @param {BuiltFile} file */
function keysFor(file) {
  return file.whole ? [keyOf(file), new URL(file.whole, HOME).href] : [keyOf(file)];
}

/** @param {string} key */
function kept(key) {
  return caches.match(key, { cacheName: CACHE });
}

/**
 * Download what the cache lacks. The page comes last, so that it is never there without the rest.
 * @param {string} pageUrl @param {string} [inUse] The page's language.
 */
async function fill(pageUrl, inUse) {
  const cache = await caches.open(CACHE);
  const stored = async () => new Set((await cache.keys()).map((request) => request.url));
  const keys = await stored();
  const used = [...keys, `/locales/${inUse}/`].join();
  const wanted = BUILD.files.filter((file) => !file.choice || used.includes(file.choice));
  const missing = lacking(wanted, keys);
  await Promise.all(missing.filter((file) => !file.whole).map(obtain));
  // One at a time, so that a dropped line loses only one.
  for (const piece of missing.filter((file) => file.whole)) await obtain(piece);
  if (!keys.has(PAGE_KEY)) {
    // Hosts may add to HTML, so the page is known by its build's id and not by a hash.
    const isOurs = async (/** @type {ArrayBuffer} */ bytes) =>
      new TextDecoder().decode(bytes).includes(BUILD.id);
    await cache.put(PAGE_KEY, await fetchChecked(isPage(pageUrl) ? pageUrl : PAGE, isOurs));
  }
  if (lacking(wanted, await stored()).length) throw new Error("The cache was emptied meanwhile.");
}

/** @param {BuiltFile[]} files @param {Set<string>} keys */
function lacking(files, keys) {
  return files.filter((file) => !keysFor(file).some((key) => keys.has(key)));
}

/** Fill the cache for an update, trying again after a network failure (a `TypeError`). */
async function fillThroughDrops() {
  for (const wait of RETRY_DELAYS_MS) {
    try {
      return await fill(PAGE);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  await fill(PAGE);
}

/** Return a file, cached or downloaded. Callers share one download. @param {BuiltFile} file */
async function obtain(file) {
  const response = arriving.get(file) ?? lookUp(file).finally(() => arriving.delete(file));
  arriving.set(file, response);
  return (await response).clone();
}

/** @param {BuiltFile} file */
async function lookUp(file) {
  const known = await kept(keyOf(file));
  if (known) return known;
  const isOurs = async (/** @type {ArrayBuffer} */ bytes) =>
    (await sha256(bytes)).startsWith(file.hash);
  const response = await fetchChecked(new URL(file.url, HOME).href, isOurs);
  // After "erase everything" there is no cache, and none must appear.
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(keyOf(file), response.clone());
  return response;
}

/**
 * Fetch a file that passes `isOurs`: from the browser's cache if it can, or else afresh.
 * @param {string} url @param {(bytes: ArrayBuffer) => Promise<boolean>} isOurs
 */
async function fetchChecked(url, isOurs) {
  const fresh = new URL(`?build=${BUILD.id}`, url);
  for (const request of [
    new Request(url, { cache: "force-cache" }),
    new Request(fresh, { cache: "reload" }),
  ]) {
    const response = await fetch(request);
    const bytes = await response.arrayBuffer();
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    if (response.ok && (await isOurs(bytes))) return new Response(bytes, { headers });
  }
  throw new Error(`${url} is not of this build.`);
}

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Delete other builds' files, unless another tab or an update may need them. Return the other
 * folders that they came from, since uploads with one storage name share the cache.
 */
async function prune() {
  const cache = await caches.open(CACHE);
  const stored = await cache.keys();
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  const homes = stored.map(({ url }) => homeOf(url)).filter((url) => url.endsWith("/"));
  const open = tabs.filter((tab) => homes.includes(homeOf(tab.url)));
  if (installing || waiting || open.length > 1) return [];
  const ours = new Set([PAGE_KEY, ...BUILD.files.flatMap(keysFor)]);
  await Promise.all(stored.filter(({ url }) => !ours.has(url)).map((key) => cache.delete(key)));
  return homes.filter((home) => home !== HOME.href);
}
