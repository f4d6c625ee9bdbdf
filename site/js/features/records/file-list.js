/** The page that lists the games of a file or a paste, to open one or keep them all. */

/** @import { GameRecord, RecordPage } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
/** @import { Analyse } from "./record.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { action, button, press } from "../../ui/buttons.js";
import { dotted, entryButton } from "./controls.js";
import { isEmpty, openAs, pairing, placeAndCause, showRecord, soFarOf } from "./record.js";

/** Add a file's next games to those that have been read. @param {RecordPage} page */
export async function readOn(page) {
  const { rest } = page;
  const next = rest && (await python.request("records.more", rest));
  // Another tap may have asked for the same games.
  if (!next || rest !== page.rest) return;
  page.records.push(...next.records);
  page.rest = next.rest;
}

/** @implements {Mode} */
export class FileList {
  name = "file";
  address = "games/file";
  panel = el("div", { class: "stack games" });
  #rows = el("ul", { class: "list record-list" });
  #count = el("h2", { "aria-live": "polite" });
  #more = el("div", { class: "stack" });
  #listed = 0;

  /** @param {RecordPage} page @param {Analyse} analyse @param {() => unknown} keepAll */
  constructor(page, analyse, keepAll) {
    this.page = page;
    this.analyse = analyse;
    this.keepAll = keepAll;
  }

  title = () => t("action.open-game");

  scene = () => ({ boardless: true });

  keep = () => ({ scrollY });

  drawPanel() {
    redraw(this.panel, language(), () => {
      this.#rows.replaceChildren();
      this.#listed = 0;
      this.#listMore();
      const several = this.page.records.length > 1;
      const label = t(several ? "action.keep-all" : "records.import.one");
      const keep = action("keep-all", this.keepAll, { label, tone: "primary" });
      return [several && this.#count, button(keep), this.#rows, this.#more];
    });
  }

  /** Add the missing rows, and return the first. Laying out all anew would take ever longer. */
  #listMore() {
    const { records, rest } = this.page;
    const [from, count] = [this.#listed, records.length];
    const rows = records.slice(from).flatMap((one, index) => this.#rowsOf(one, from + index + 1));
    this.#rows.append(...rows);
    this.#listed = count;
    this.#count.textContent = t(rest ? "records.open.first" : "records.open.several", { count });
    const goOn = async () => {
      await readOn(this.page);
      this.#listMore()?.querySelector("button")?.focus();
    };
    this.#more.replaceChildren(rest ? button(action("more-games", goOn)) : "");
    return rows.at(0);
  }

  /**
   * Return a game's row, and under it one for each other game that it is legal in.
   * @param {GameRecord} record @param {number} number
   */
  #rowsOf(record, number) {
    const { fault, game, outcome, known, offers = [] } = record;
    const show = (/** @type {GameRecord} */ one) => press(() => showRecord(this.analyse, one));
    const people = pairing({ white: known.White, black: known.Black });
    const title = people ? `${number}. ${people}` : t("records.open.number", { number });
    const length = fault ? soFarOf(record) : t("records.turns", { count: game.moves.length });
    const usable = !fault || !isEmpty(game);
    const facts = dotted(known.Date, usable && length, !fault && outcome?.result);
    const words = { title, facts, warning: fault && placeAndCause(fault) };
    const choice = entryButton("open-listed", () => usable && show(record), words);
    if (!usable) choice.setAttribute("aria-disabled", "true");
    const others = offers.map((one) => {
      const words = { title: `${number}. ${openAs(one)}`, facts: t("records.open.fits") };
      return entryButton(`open-as-${one.name}`, () => show(one.record), words);
    });
    return [choice, ...others].map((one) => el("li", {}, one));
  }
}
