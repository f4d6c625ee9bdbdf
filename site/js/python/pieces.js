/**
 * Fetches a file in the pieces that the build cut it into. A dropped line then costs only the
 * pieces on their way, on any host: Range requests are not needed.
 */

/** @import { BuiltFile } from "../lib/types.js" */
import { delay } from "../lib/async.js";
import { BUILD } from "../lib/site.js";
import { forget, keep, kept } from "./cache.js";
import { downloadError } from "./errors.js";

const RETRY_DELAYS_MS = [0, 300, 1500];
const STALL_MS = 20_000;
/** The most pieces on their way: enough to keep a line busy, and few enough to lose little. */
const MOST_AT_ONCE = 3;

/** Pieces of unfinished files, in case there is no cache. @type {Map<string, ArrayBuffer>} */
const held = new Map();
/** @type {((turn?: unknown) => void)[]} */
const queue = [];
let wanted = 0;

/** @param {BuiltFile} file */
const urlsOf = ({ url, size }) =>
  Array.from({ length: Math.ceil(size / BUILD.piece) }, (_, n) => url.replace(/\w+$/, `${n}.bin`));

/** @typedef {(url: string, loaded: number) => void} OnProgress Hears how much of a piece is here. */

/**
 * @param {BuiltFile} file
 * @param {RequestCache} mode How far to trust the browser's own cache.
 * @param {OnProgress} onProgress
 */
export async function joinPieces(file, mode, onProgress) {
  let fault = "";

  /** @param {string} url @param {number} size */
  async function fetchPiece(url, size) {
    const count = (/** @type {number} */ loaded) => onProgress(url, Math.min(loaded, size));
    let bytes;
    for (const wait of RETRY_DELAYS_MS) {
      if (wait) await delay(wait);
      if (fault) return;
      // After a failure, the browser's own cache may hold the host's error page.
      bytes = await receive(url, wait ? "reload" : mode, count).catch(() => null);
      if (bytes?.byteLength === size) return bytes;
    }
    fault = bytes ? "download-damaged" : "download-failed";
  }

  const pieces = await Promise.all(
    urlsOf(file).map(async (url, n) => {
      const size = Math.min(BUILD.piece, file.size - n * BUILD.piece);
      let piece = held.get(url) ?? (await kept(url));
      if (!piece) {
        piece = await inTurn(() => fetchPiece(url, size));
        if (!piece) return "";
        held.set(url, piece);
        await keep(url, piece);
      }
      onProgress(url, size);
      return piece;
    }),
  );
  if (fault) throw downloadError(fault, file);
  for (const url of urlsOf(file)) held.delete(url);
  return new Blob(pieces);
}

/** @param {BuiltFile} file */
export const forgetPieces = (file) => Promise.all(urlsOf(file).map(forget));

/** @template T @param {() => Promise<T>} work */
async function inTurn(work) {
  if (++wanted > MOST_AT_ONCE) await new Promise((resolve) => queue.push(resolve));
  return work().finally(() => {
    wanted--;
    queue.shift()?.();
  });
}

/** @param {string} url @param {RequestCache} cache @param {(loaded: number) => void} onProgress */
async function receive(url, cache, onProgress) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const response = await fetch(url, { cache, signal: stall.signal });
  if (!response.ok || !response.body) return null;
  const reader = response.body.getReader();
  const chunks = [];
  let loaded = 0;
  for (;;) {
    const { value } = await reader.read();
    clearTimeout(timer);
    if (!value) return new Blob(chunks).arrayBuffer();
    timer = setTimeout(() => stall.abort(), STALL_MS);
    chunks.push(value);
    loaded += value.length;
    onProgress(loaded);
  }
}
