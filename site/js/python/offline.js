/** Has the service worker keep the whole site, and reports how that went. */

import { language } from "../lib/i18n.js";
import { BUILD, HOME } from "../lib/site.js";
import { CACHE } from "./cache.js";
import { python } from "./client.js";
import { cacheIsWritten } from "./download.js";

/** @typedef {"ready" | "incomplete" | "unavailable" | "updated"} OfflineState */

const RETRY_DELAYS_MS = [5_000, 20_000, 60_000];

let forgotten = false;

/** @param {(state: OfflineState) => void} onState Hears each change. */
export function keepOffline(onState) {
  const retryDelays = [...RETRY_DELAYS_MS];
  let told = "";

  /** @param {OfflineState} state */
  function report(state) {
    if (forgotten || state === told) return;
    told = state;
    document.documentElement.dataset.offline = state === "updated" ? "ready" : state;
    onState(state);
  }

  const workers = serviceWorkers();
  if (!workers) return report("unavailable");
  let replaced = false;

  const check = async () => {
    if (forgotten) return;
    try {
      const { whole, build, emptied } = await fill(workers);
      emptied?.forEach(unregister);
      if (whole) return report(replaced && build !== BUILD.id ? "updated" : "ready");
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "TypeError") return report("unavailable");
    }
    report("incomplete");
    if (retryDelays.length) setTimeout(check, retryDelays.shift());
  };

  workers.addEventListener("controllerchange", () => {
    replaced = true;
    check();
  });
  addEventListener("online", check);
  // The copy holds a further language only once it is chosen.
  new MutationObserver(check).observe(document.documentElement, { attributeFilter: ["lang"] });
  // An installed app may stay open for weeks, through updates and evictions.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
}

/** Tell whether an earlier visit began an offline copy. */
export const hasOfflineCopy = () => Boolean(serviceWorkers()?.controller);

/** Remove the service worker and this site's cache. They return with the next visit. */
export async function forgetOffline() {
  forgotten = true;
  delete document.documentElement.dataset.offline;
  await unregister(HOME.href);
  await (async () => caches.delete(CACHE))().catch(() => {});
}

/** Remove a folder's service worker. @param {string} home */
async function unregister(home) {
  const registration = await serviceWorkers()
    ?.getRegistration(home)
    .catch(() => {});
  // Without one of its own, this is the registration of a site further up the path.
  if (registration?.scope === home) await registration.unregister();
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // A sandboxed frame may not even look.
  }
}

/**
 * Have the service worker complete the copy. The page fetches Python itself, to show progress.
 * @param {ServiceWorkerContainer} workers
 * @returns {Promise<{whole: boolean, build: string, emptied?: string[]}>}
 */
async function fill(workers) {
  await python.started;
  if (forgotten) return { whole: false, build: "" };
  await workers.register(new URL("sw.js", HOME), { updateViaCache: "none" });
  const registration = await workers.ready;
  await python.fetchData();
  await cacheIsWritten();
  return new Promise((resolve) => {
    if (forgotten) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    registration.active?.postMessage(
      { build: BUILD.id, page: location.href, language: language() },
      [port2],
    );
  });
}
