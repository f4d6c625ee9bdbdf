/** Fetches Python's files: whole, checked, with progress, and only once. */

/** @import { BuiltFile } from "../lib/types.js" */
import { delay } from "../lib/async.js";
import { HOME, NAMESPACE } from "../lib/site.js";

export const CACHE = `${NAMESPACE}files`;

const RETRY_DELAYS_MS = [0, 300, 1500];
const STALL_MS = 30_000;

/** A fault named by a code, which the page puts into words. */
export class PythonError extends Error {
  /** @param {string} code @param {Record<string, string | number>} [details] */
  constructor(code, details = {}) {
    super(`${code} ${JSON.stringify(details)}`);
    this.code = code;
    this.details = details;
    /** Python raised it, and is still running. */
    this.isAnswer = false;
  }
}

// Plain HTTP has no caches, and a browser that blocks storage throws on a look at them.
const cache = (async () => caches.open(CACHE))().catch(() => null);

/** @type {Map<BuiltFile, Promise<ArrayBuffer>>} */
const downloads = new Map();
/** Python need not wait for these. @type {(Promise<void> | undefined)[]} */
const writes = [];

export const cacheIsWritten = () => Promise.all(writes);

/**
 * A file's bytes, from the offline cache or else into it. A failure is not remembered.
 * @param {BuiltFile} file
 * @param {(loaded: number) => void} [onProgress]
 */
export function download(file, onProgress = () => {}) {
  const bytes = downloads.get(file) ?? obtain(file, onProgress);
  downloads.set(file, bytes);
  bytes.catch(() => downloads.delete(file));
  return bytes;
}

/** @param {BuiltFile} file @param {(loaded: number) => void} onProgress */
async function obtain(file, onProgress) {
  const url = new URL(file.url, HOME);
  const files = await cache;
  const kept = await files
    ?.match(url)
    .then((response) => response?.arrayBuffer())
    .catch(() => null);
  if (kept && (await isIntact(file, kept))) {
    onProgress(file.size);
    return kept;
  }
  if (kept) await files?.delete(url);

  let code = "";
  for (const wait of RETRY_DELAYS_MS) {
    if (wait) await delay(wait);
    // After a failure, the browser's own cache may hold the host's error page.
    const bytes = await receive(url, file.size, wait ? "reload" : "default", onProgress).catch(
      () => null,
    );
    if (bytes && (await isIntact(file, bytes))) {
      writes.push(files?.put(url, new Response(bytes)).catch(() => {}));
      return bytes;
    }
    code = bytes ? "download-damaged" : "download-failed";
  }
  throw new PythonError(code, { file: file.url.replace(/^.*\/|\.[0-9a-f]{16}/g, "") });
}

/**
 * Progress is counted against the build's size: `Content-Length` may count compressed bytes.
 * @param {URL} url @param {number} size @param {RequestCache} cache
 * @param {(loaded: number) => void} onProgress
 */
async function receive(url, size, cache, onProgress) {
  const stall = new AbortController();
  const bytes = new Uint8Array(size);
  let loaded = 0;
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) return null;
    const reader = response.body.getReader();
    for (;;) {
      const { value } = await reader.read();
      if (!value) return loaded === size ? bytes.buffer : new ArrayBuffer(0);
      if (loaded + value.length > size) return new ArrayBuffer(0);
      bytes.set(value, loaded);
      loaded += value.length;
      onProgress(loaded);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
    }
  } finally {
    clearTimeout(timer);
  }
}

/** @param {BuiltFile} file @param {ArrayBuffer} bytes */
async function isIntact(file, bytes) {
  if (bytes.byteLength !== file.size) return false;
  if (!crypto.subtle) return true; // Plain HTTP has no digests.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(file.hash);
}
