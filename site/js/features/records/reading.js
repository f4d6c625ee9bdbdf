/** Having Python read a file, a page of games at a time. */

/** @import { GameRecord } from "./record.js" */
import { python } from "../../python/client.js";

/**
 * @typedef {{records: GameRecord[], more: ((signal: AbortSignal) => Promise<Page>) | null}} Page
 * @typedef {{at: number, line: number, size: number, skip: number}} Place Where the unread games
 *   begin, the last page's length, and the games before.
 */

/** Python holds the limit. Reading a byte more than it is enough to be refused. */
const LARGEST_FILE = 2 * 1024 * 1024;

/** @type {(file: Blob) => Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject({ code: "unreadable-file" });
    reader.readAsDataURL(file);
  });
}

/** @type {(source: string | Blob, signal: AbortSignal) => Promise<Page>} */
export async function firstPage(source, signal) {
  const head = source.slice(0, LARGEST_FILE + 1);
  const fields = typeof head === "string" ? { text: head } : { bytes: await base64Of(head) };
  const { records, next, text } = await python.request("records.read", fields, { signal });
  return { records, more: next && pageAt(text, { ...next, size: next.at, skip: records.length }) };
}

/**
 * Python gets only as much text as the next games need, so every page costs about the same.
 * @type {(text: string, place: Place) => Page["more"]}
 */
const pageAt =
  (text, { at, line, size, skip }) =>
  async (signal) => {
    for (let length = 2 * size; ; length *= 2) {
      const part = {
        text: text.slice(at, at + length),
        cut: at + length < text.length,
        line,
        skip,
      };
      const { records, next } = await python.request("records.more", part, { signal });
      if (!next) return { records, more: null };
      const place = { ...next, at: at + next.at, size: next.at, skip: skip + records.length };
      if (next.at) return { records, more: pageAt(text, place) };
    }
  };
