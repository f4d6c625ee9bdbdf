/** The dialog that opens a game from pasted text or a file. */

/** @import { GameRecord, RecordOffer, RecordPage } from "../../lib/types.js" */
/** @import { Analyse } from "./record.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { variantName, variantOf } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { looksLikeBackup } from "../../storage/backup.js";
import { action, button } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";
import { buttonRow, dotted, entryButton, filePicker, newsLine } from "./controls.js";
import { pairing } from "./kept.js";
import { showMyGames } from "./my-games.js";
import { isEmpty, placeAndCause, showRecord } from "./record.js";

/** Python holds the limit. Reading a byte more than it is enough to be refused. */
const LARGEST_FILE = 2 * 1024 * 1024;

/** @param {Analyse} analyse @param {File[]} [dropped] */
export function askForRecord(analyse, dropped = []) {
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
      return showMyGames(analyse, file);
    }
    found.replaceChildren();
    const head = source.slice(0, LARGEST_FILE + 1);
    const page = await fetchPage(async (signal) => {
      const fields = typeof head === "string" ? { text: head } : { bytes: await base64Of(head) };
      return python.request("records.read", fields, { signal });
    });
    if (page?.records.length === 1) offerOne(page.records[0], typeof source === "string");
    else if (page) list(page, el("ul", { class: "list record-list" }));
  }

  /** @param {(signal: AbortSignal) => Promise<RecordPage>} ask */
  function fetchPage(ask) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    news.say(t("records.open.reading"));
    return ask(signal).catch((error) => {
      if (!signal.aborted) news.say(placeAndCause(error), { bad: true });
    });
  }

  /** @param {RecordPage} page @param {HTMLElement} rows Those of the games `before` this page. */
  function list({ records, rest }, rows, before = 0) {
    const [firstNew, count] = [rows.children.length, before + records.length];
    rows.append(...records.flatMap((record, index) => rowsOf(record, before + index + 1)));
    news.say(t(rest ? "records.open.first" : "records.open.several", { count }));
    const goOn = async () => {
      const page =
        rest && (await fetchPage((signal) => python.request("records.more", rest, { signal })));
      if (page) list(page, rows, count);
    };
    // The list stays in place: laying it out anew would take longer with every page.
    rows.nextSibling?.remove();
    if (!before) found.append(rows);
    if (rest) found.append(button(action("more-games", goOn)));
    rows.children[firstNew]?.querySelector("button")?.focus();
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

  /**
   * Return a game's row, and under it one for each other game that it is legal in.
   * @param {GameRecord} record @param {number} number
   */
  function rowsOf(record, number) {
    const offers = (record.offers ?? []).map((one) => {
      const words = { title: `${number}. ${openAs(one)}`, facts: t("records.open.fits") };
      const onOpen = () => show(one.record);
      return el("li", {}, entryButton(`open-as-${one.name}`, onOpen, words));
    });
    return [row(record, number), ...offers];
  }

  /** @param {GameRecord} record @param {number} number */
  function row(record, number) {
    const { fault, game, outcome, known } = record;
    const people = pairing({ white: known.White, black: known.Black });
    const title = people ? `${number}. ${people}` : t("records.open.number", { number });
    const length = fault ? soFarOf(record) : t("records.turns", { count: game.moves.length });
    const usable = !fault || !isEmpty(game);
    const facts = dotted(known.Date, usable && length, !fault && outcome?.result);
    const words = { title, facts, warning: fault && placeAndCause(fault) };
    const choice = entryButton("open-listed", () => usable && show(record), words);
    if (!usable) choice.setAttribute("aria-disabled", "true");
    return el("li", {}, choice);
  }

  /** @param {GameRecord} record */
  function show(record) {
    showRecord(analyse, record).then(close, news.fail);
  }
}

/** @param {RecordOffer} offer */
const openAs = ({ name }) => t("records.open.as", { game: variantName(variantOf(name)) });

/** @param {GameRecord} record */
const soFarOf = ({ game: { moves } }) =>
  t(moves.length ? "records.open.so-far" : "records.open.start", { count: moves.length });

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
