/**
 * Keeps the browser's history in step with the page: an entry for each page, and one for dialogs.
 *
 * A dialog's entry can't be removed when its button closes it, and going back then would race with
 * whatever the button began. So the entry is left as spent: the next one takes its place, and Back
 * passes over it.
 */

import { BOARD_ALONE } from "../lib/site.js";
import { closeDialogs, dialogs, openDialogs } from "../ui/dialog.js";
import { stage } from "./stage.js";

/** @typedef {{index: number, kind: "page" | "dialog" | "spent", hasAddress?: boolean}} Entry */

const RETRY_MS = 2000;

const addressNow = () => location.hash.slice(1).replace(/^play$/, "");

class PageHistory {
  /** @type {Entry} */
  #entry = { index: 0, kind: "page" };
  #query = location.search;
  #isNewPage = false;
  #isDue = false;
  #nextTry = 0;

  /** @param {(address: string, isReturn: boolean) => unknown} follow Opens what the browser has gone to. */
  start(follow) {
    this.#entry = history.state ?? this.#entry;
    const open = () => follow(addressNow(), Boolean(history.state));
    addEventListener("popstate", () => this.#arrive(open));
    dialogs.addEventListener("change", () => this.update());
    stage.addEventListener("refresh", () => this.update());
    open();
    this.update();
  }

  /** Bring the history up to date, once for all the changes of one tap. */
  update({ isNewPage = false } = {}) {
    this.#isNewPage ||= isNewPage;
    if (!this.#isDue) queueMicrotask(() => this.#attempt(() => this.#write()));
    this.#isDue = true;
  }

  /** Add a second entry for the same address before a long scroll, so that Back undoes it. */
  keepScroll() {
    this.#attempt(() => {
      this.#write();
      this.#add({ kind: "page" }, stage.address);
    });
  }

  /** @param {string} name */
  dropFromQuery(name) {
    const query = new URLSearchParams(this.#query);
    query.delete(name);
    this.#query = `?${query}`.replace(/^\?$/, "");
    this.update();
  }

  /** @param {() => unknown} open */
  #arrive(open) {
    const left = this.#entry;
    // A link or a typed address makes an entry without a state.
    this.#entry = history.state ?? { index: left.index + 1, kind: "page" };
    const isOneBack = this.#entry.index === left.index - 1;
    if (isOneBack && left.kind === "spent") return history.back();
    if (isOneBack && left.kind === "dialog") openDialogs().at(-1)?.close();
    else closeDialogs();
    if (addressNow() !== stage.address) open();
    this.update();
  }

  /**
   * Change the history, or try later: Safari throws after 100 changes in a short while.
   * @param {() => void} change
   */
  #attempt(change) {
    this.#isDue = false;
    clearTimeout(this.#nextTry);
    try {
      change();
    } catch (/** @type {any} */ error) {
      if (error.name !== "SecurityError") throw error;
      this.#nextTry = setTimeout(() => this.update(), RETRY_MS);
    }
  }

  #write() {
    const [open, address] = [openDialogs(), stage.address];
    if (this.#isNewPage && address !== addressNow()) this.#add({ kind: "page" }, address);
    this.#isNewPage = false;

    // The entry before a spent one has the old address, so this one must stay.
    if (this.#entry.kind === "spent" && address !== addressNow()) this.#entry.kind = "page";

    const own = open.findLast(({ dataset }) => dataset.address)?.dataset.address;
    const [{ kind }, hasAddress] = [this.#entry, Boolean(own)];
    if (kind === "page" || !open.length) {
      this.#replace({ kind: kind === "page" ? kind : "spent" }, address);
      if (open.length) this.#add({ kind: "dialog", hasAddress }, own ?? address);
    } else this.#replace({ kind: "dialog", hasAddress }, own ?? address);
  }

  /** @param {Omit<Entry, "index">} entry @param {string} address */
  #add(entry, address) {
    const isSpare = this.#entry.kind !== "page" && !this.#entry.hasAddress;
    // A board in another page shares that page's history, and must not fill it.
    if (isSpare || (BOARD_ALONE && window !== top)) return this.#replace(entry, address);
    const next = { ...entry, index: this.#entry.index + 1 };
    history.pushState(next, "", this.#url(address));
    this.#entry = next;
  }

  /** @param {Omit<Entry, "index">} entry @param {string} address */
  #replace(entry, address) {
    this.#entry = { ...entry, index: this.#entry.index };
    const isSame = JSON.stringify(history.state) === JSON.stringify(this.#entry);
    if (isSame && address === addressNow() && this.#query === location.search) return;
    history.replaceState(this.#entry, "", this.#url(address));
  }

  /** @param {string} address */
  #url = (address) => location.pathname + this.#query + (address && `#${address}`);
}

export const pageHistory = new PageHistory();
