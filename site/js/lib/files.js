/** Naming and downloading files. */

import { el } from "./dom.js";

/** Return a time's date in the local time zone, as "2026-12-25". @param {Date} time */
export const localDate = (time = new Date()) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 10) ?? "";

/** @type {(name: string, extension: string) => string} */
export const fileName = (name, extension) => `morris-${name}-${localDate()}.${extension}`;

/**
 * Start a download. Browsers never say whether it worked, and one in a chat app may ignore it.
 * @type {(name: string, extension: string, content: string | Blob) => void}
 */
export function saveFile(name, extension, content) {
  // Android adds ".txt" to the name of a file that is typed as text.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: fileName(name, extension) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
