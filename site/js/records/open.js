/** "Open a game": pasted text or a file, read by Python. */

/** @import { Page } from "../types.js" */
/** @import { GameRecord } from "./record.js" */
import { el } from "../dom.js";
import { looksLikeBackup } from "./backup.js";
import { button, filePicker, newsLine } from "./controls.js";
import { placeAndCause, showRecord, tag } from "./record.js";

/**
 * @typedef {{text: string} | {bytes: string}} Source A file's bytes are in Base64.
 * @typedef {{at: number, line: number}} Place Where a game begins in a text.
 * @typedef {Place & {text: string, size: number}} Rest The unread games, and a page's length.
 * @typedef {{records: GameRecord[], rest: Rest | null}} Games
 */

/** Python holds the limit. Reading a byte more than it is enough to be refused. */
const LARGEST_FILE = 2 * 1024 * 1024;

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file.slice(0, LARGEST_FILE + 1));
  });
}

/**
 * @param {Page} page
 * @param {Source} source
 * @param {AbortSignal} signal
 * @returns {Promise<Games>}
 */
async function firstGames({ python }, source, signal) {
  const { records, next, text } = await python.request("records.read", source, { signal });
  return { records, rest: next && { ...next, text, size: next.at } };
}

/**
 * Python gets only as much text as the next games need, so every page costs about the same.
 * @param {Page} page
 * @param {Rest} rest
 * @param {number} skip
 * @param {AbortSignal} signal
 * @returns {Promise<Games>}
 */
async function moreGames({ python }, { text, at, line, size }, skip, signal) {
  for (let length = 2 * size; ; length *= 2) {
    const part = { text: text.slice(at, at + length), cut: at + length < text.length, line, skip };
    const { records, next } = await python.request("records.more", part, { signal });
    if (!next) return { records, rest: null };
    if (next.at) return { records, rest: { ...next, text, at: at + next.at, size: next.at } };
  }
}

/**
 * @param {Page} page
 * @param {File[]} [dropped]
 */
export function askForRecord(page, dropped = []) {
  const { t } = page;
  const box = el("textarea", {
    rows: 6,
    class: "record-text",
    placeholder: "1. d6 f4\n2. d2 b4",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    autofocus: !dropped.length,
  });
  const news = newsLine();
  const found = el("div", { class: "stack record-found" });
  let reading = new AbortController();

  const dialog = page.dialog({
    title: t("records.open"),
    body: el(
      "div",
      { class: "stack" },
      el("label", { class: "field" }, t("records.open.paste"), box),
      el(
        "div",
        { class: "row record-buttons" },
        button("read-record", t("records.open.read"), readBox, "primary"),
        ...filePicker("pick-record", t("records.open.pick"), readFile),
      ),
      news.element,
      found,
      el("p", { class: "muted" }, t("records.open.formats")),
    ),
  });
  dialog.closed.then(() => reading.abort());
  if (dropped.length > 1) news.say(t("records.open.one-file"), { bad: true });
  else if (dropped.length) readFile(dropped[0]);

  function readBox() {
    return readFile(new Blob([box.value]), { text: box.value.slice(0, LARGEST_FILE + 1) });
  }

  /**
   * @param {Blob} file
   * @param {Source} [typed] Its text, if it came from the box.
   */
  async function readFile(file, typed) {
    try {
      if (!(await looksLikeBackup(file))) {
        return await read(typed ?? { bytes: await base64Of(file) });
      }
      dialog.close();
      (await import("./my-games.js")).showMyGames(page, file);
    } catch {
      news.say(t("error.unreadable-file"), { bad: true });
    }
  }

  /**
   * @param {Source | Rest} source
   * @param {HTMLElement} [list] The games that were listed before.
   */
  async function read(source, list = el("ul", { class: "list record-list" })) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    const skip = list.children.length;
    if (!skip) found.replaceChildren();
    news.say(t("records.open.reading"));
    try {
      const { records, rest } = await ("at" in source
        ? moreGames(page, source, skip, signal)
        : firstGames(page, source, signal));
      if (!skip && records.length === 1) return await offerOne(records[0], source);
      list.append(...records.map((record, index) => row(record, skip + index + 1)));
      const count = list.children.length;
      news.say(t(rest ? "records.open.first" : "records.open.several", { count }));
      const next = rest ? [button("more-games", t("records.more"), () => read(rest, list))] : [];
      // The list stays in place: laying it out anew would take longer with every page.
      list.nextSibling?.remove();
      found.append(...(skip ? [] : [list]), ...next);
      list.children[skip]?.querySelector("button")?.focus();
    } catch (error) {
      if (!signal.aborted) news.say(placeAndCause(page, error), { bad: true });
    }
  }

  /**
   * @param {GameRecord} record
   * @param {Source} source
   */
  async function offerOne(record, source) {
    const { fault } = record;
    if (!fault) return show(record);
    news.say(placeAndCause(page, fault), { bad: true });
    if ("text" in source) selectLine(box, Number(fault.details.line));
    if (!hasSomething(record)) return;
    found.append(button("open-so-far", soFar(page, record), () => show(record)));
  }

  /**
   * @param {GameRecord} record
   * @param {number} number
   */
  function row(record, number) {
    const { fault, game, outcome } = record;
    const names = ["White", "Black"].map((side) => tag(record, side));
    const title = names.some(Boolean)
      ? `${number}. ${names.map((name) => name ?? "?").join(" – ")}`
      : t("records.open.number", { number });
    const length = fault ? soFar(page, record) : t("records.turns", { count: game.moves.length });
    const usable = !fault || hasSomething(record);
    const facts = [tag(record, "Date"), usable && length, !fault && outcome?.result];
    const choice = el(
      "button",
      { type: "button", "data-action": "open-listed", onclick: () => usable && show(record) },
      el(
        "span",
        { class: "lines" },
        el("strong", {}, title),
        fault && el("span", { class: "warning" }, placeAndCause(page, fault)),
        el("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
      ),
    );
    if (!usable) choice.setAttribute("aria-disabled", "true");
    return el("li", {}, choice);
  }

  /** @param {GameRecord} record */
  async function show(record) {
    await showRecord(page, record);
    dialog.close();
  }
}

/** @param {GameRecord} record */
const hasSomething = ({ game }) => Boolean(game.moves.length || game.start);

/** @type {(page: Page, record: GameRecord) => string} */
const soFar = ({ t }, { game: { moves } }) =>
  t(moves.length ? "records.open.so-far" : "records.open.start", { count: moves.length });

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} line
 */
function selectLine(box, line) {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  // On a phone, focus would raise the keyboard over the message.
  if (matchMedia("(pointer: fine)").matches) box.focus();
}
