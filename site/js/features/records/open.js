/** The dialog that opens a game from pasted text or a file. */

/** @import { GameRecord, RecordPage } from "../../lib/types.js" */
/** @import { Analyse } from "./record.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { looksLikeBackup } from "../../storage/backup.js";
import { action, button } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";
import { buttonRow, filePicker, newsLine } from "./controls.js";
import { isEmpty, openAs, placeAndCause, showRecord, soFarOf } from "./record.js";

/**
 * Where what was read is shown.
 * @typedef {object} Places
 * @property {Analyse} analyse
 * @property {(page: RecordPage) => unknown} list
 * @property {(backup: Blob) => unknown} restore
 */

/** Python holds the limit. Reading a byte more than it is enough to be refused. */
const LARGEST_FILE = 2 * 1024 * 1024;

/**
 * @param {Places} places
 * @param {{dropped?: File[], toKeep?: boolean}} [manner] `toKeep` lists even a single game.
 */
export function askForRecord({ analyse, list, restore }, { dropped = [], toKeep } = {}) {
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
  const { input, pick } = filePicker("pick-record", read);
  let reading = new AbortController();

  const body = el(
    "div",
    { class: "stack" },
    el("label", { class: "field" }, t("records.open.paste"), box),
    buttonRow(
      action("read-record", () => read(box.value), { tone: "primary" }),
      pick,
    ),
    input,
    news.element,
    found,
    el("p", { class: "muted" }, t("records.open.formats")),
  );
  const { close, closed } = dialog({ title: t("action.open-game"), body });
  closed.then(() => reading.abort());
  if (dropped.length > 1) news.say(t("records.open.one-file"), { bad: true });
  else if (dropped.length) read(dropped[0]);

  /** @param {string | Blob} source */
  async function read(source) {
    const file = new Blob([source]);
    if (await looksLikeBackup(file).catch(() => false)) {
      close();
      return restore(file);
    }
    found.replaceChildren();
    const head = source.slice(0, LARGEST_FILE + 1);
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    news.say(t("records.open.reading"));
    try {
      const fields = typeof head === "string" ? { text: head } : { bytes: await base64Of(head) };
      const page = await python.request("records.read", fields, { signal });
      const [first, second] = page.records;
      if (!second && (first.fault || !toKeep)) return offerOne(first, typeof source === "string");
      close();
      list(page);
    } catch (error) {
      if (!signal.aborted) news.say(placeAndCause(error), { bad: true });
    }
  }

  /** @param {GameRecord} record @param {boolean} wasTyped */
  function offerOne(record, wasTyped) {
    const { fault, game, offers = [] } = record;
    if (!fault) return show(record);
    news.say(placeAndCause(fault), { bad: true });
    if (wasTyped) selectLine(box, Number(fault.details.line));
    const soFar = action("open-so-far", () => show(record), { label: soFarOf(record) });
    if (!isEmpty(game)) found.append(button(soFar));
    if (!offers.length) return;
    const choices = offers.map((one) =>
      action(`open-as-${one.name}`, () => show(one.record), { label: openAs(one) }),
    );
    found.append(el("p", {}, t("records.open.fits")), buttonRow(...choices));
    found.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {GameRecord} record */
  function show(record) {
    showRecord(analyse, record).then(close, news.fail);
  }
}

/** @type {(file: Blob) => Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject({ code: "unreadable-file" });
    reader.readAsDataURL(file);
  });

/** @param {HTMLTextAreaElement} box @param {number} line */
function selectLine(box, line) {
  const lines = box.value.split("\n", line);
  const end = lines.join("\n").length;
  box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  // On a phone, focus would raise the keyboard over the message.
  if (matchMedia("(pointer: fine)").matches) box.focus();
}
