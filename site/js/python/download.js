/** Fetches Python's files: whole, unpacked, checked, with progress, and only once. */

/** @import { BuiltFile } from "../lib/types.js" */
/** @import { OnProgress } from "./pieces.js" */
import { BUILD } from "../lib/site.js";
import { forget, keep, kept } from "./cache.js";
import { downloadError, PythonError } from "./errors.js";
import { forgetPieces, joinPieces } from "./pieces.js";
import { moduleWorker, scriptUrl } from "./spawn.js";

/** @type {Map<BuiltFile, Promise<ArrayBuffer>>} */
const downloads = new Map();
/** The writes to the cache, which Python does not wait for. @type {Promise<unknown>[]} */
const writes = [];

export const cacheIsWritten = () => Promise.all(writes);

/**
 * Return a file's bytes, from the offline cache or else into it. A failure is not remembered.
 * @param {BuiltFile} file @param {OnProgress} [onProgress]
 */
export function download(file, onProgress = () => {}) {
  const bytes = downloads.get(file) ?? obtain(file, onProgress);
  downloads.set(file, bytes);
  bytes.catch(() => downloads.delete(file));
  return bytes;
}

/** @param {BuiltFile} file @param {OnProgress} onProgress */
async function obtain(file, onProgress) {
  const whole = await kept(file.url);
  if (whole && (await isIntact(file, whole))) {
    onProgress(file.url, file.size);
    return whole;
  }
  if (whole) await forget(file.url);

  for (const mode of /** @type {const} */ (["default", "reload"])) {
    const joined = await joinPieces(file, mode, onProgress);
    const bytes = await (file.xz ? unpack(joined) : joined.arrayBuffer());
    if (bytes && (await isIntact(file, bytes))) {
      // If there is no room for the whole, the pieces serve the next visit.
      writes.push(keep(file.url, bytes).then((isKept) => (isKept ? forgetPieces(file) : null)));
      return bytes;
    }
    await forgetPieces(file);
  }
  throw downloadError("download-damaged", file);
}

/** @param {Blob} packed @returns {Promise<ArrayBuffer | null>} Null if it is damaged. */
export async function unpack(packed) {
  const worker = moduleWorker(scriptUrl([await download(BUILD.python.unpacker)]));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new PythonError("python-crashed"));
    worker.postMessage(packed);
  }).finally(() => worker.terminate());
}

/** @param {BuiltFile} file @param {ArrayBuffer} bytes */
async function isIntact(file, bytes) {
  if (!crypto.subtle) return true; // Plain HTTP has no digests.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(file.hash);
}
