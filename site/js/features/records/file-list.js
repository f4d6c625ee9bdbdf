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

/** @implements {Mode} */
export class FileList {
  name = "file";
  address = "games/file";
  panel = el("div", { class: "stack games" });
  #rows = el("ul", { class: "list record-list" });
  #count = el("h2", { "aria-live": "polite" });
  #more = el("div", { class: "stack" });
  #listed = 0;

  /** @param {RecordPage} page @param {Analyse} analyse @param {(file: FileList) => unknown} keepAll */
  constructor({ records, rest }, analyse, keepAll) {
    this.records = records;
    this.rest = rest;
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
      const label = t(this.records.length > 1 ? "action.keep-all" : "records.import.one");
      const keep = action("keep-all", () => this.keepAll(this), { label, tone: "primary" });
      return [this.records.length > 1 && this.#count, button(keep), this.#rows, this.#more];
    });
  }

  /** Read the file's next games. */
  async readOn() {
    const { rest } = this;
    const page = rest && (await python.request("records.more", rest));
    // Another tap may have asked for the same games.
    if (!page || rest !== this.rest) return;
    this.records.push(...page.records);
    this.rest = page.rest;
  }

  /** Add the missing rows, and return the first. Laying out all anew would take ever longer. */
  #listMore() {
    const [from, count] = [this.#listed, this.records.length];
    const rows = this.records
      .slice(from)
      .flatMap((one, index) => this.#rowsOf(one, from + index + 1));
    this.#rows.append(...rows);
    this.#listed = count;
    this.#count.textContent = t(this.rest ? "records.open.first" : "records.open.several", {
      count,
    });
    const goOn = async () => {
      await this.readOn();
      this.#listMore()?.querySelector("button")?.focus();
    };
    this.#more.replaceChildren(this.rest ? button(action("more-games", goOn)) : "");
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
