/** "Share this game": a link, or PGN. */

/** @import { Original, Page, Shown } from "../types.js" */
import { choices } from "../choices.js";
import { el } from "../dom.js";
import { sameGame } from "../moves.js";
import { button, download, newsLine } from "./controls.js";
import { recordOf, written } from "./record.js";

/**
 * @param {Page} page
 * @param {Shown} shown
 */
export function shareGame(page, { game, original }) {
  if (!game || !original) return;
  const { t } = page;
  const news = newsLine();
  const body = el("div", { class: "stack" });
  /** @type {Record<string, Original>} */
  const lines = { original, tried: { game, outcome: null } };
  const which =
    !sameGame(game, original.game) &&
    choices("line", t("records.share.which"), Object.keys(lines), "original", (name) =>
      t(`records.share.${name}`),
    );
  if (which) which.onchange = ({ target }) => offer(/** @type {HTMLInputElement} */ (target).value);
  page.dialog({
    title: t("records.share"),
    body: el("div", { class: "stack" }, which, body, news.element),
  });
  offer("original").then(() => body.querySelector("button")?.focus());

  /** @param {HTMLInputElement | HTMLTextAreaElement} field */
  async function copy(field) {
    try {
      await navigator.clipboard.writeText(field.value);
      news.say(t("records.share.copied"));
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse it.
      field.focus();
      field.select();
      news.say(t(document.execCommand("copy") ? "records.share.copied" : "records.share.by-hand"));
    }
  }

  /** @param {HTMLInputElement} link */
  async function send(link) {
    try {
      await navigator.share({ title: document.title, url: link.value });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") await copy(link);
    }
  }

  /**
   * The texts are made first: a browser shares and copies only straight after a tap.
   * @param {string} line
   */
  async function offer(line) {
    news.say(t("records.wait"));
    try {
      const { pgn, links } = await written(page, [recordOf(page, lines[line])]);
      const address = location.href.replace(/[?#].*/, "") + links[0];
      const link = el("input", { type: "text", readonly: true, value: address });
      const text = el("textarea", { class: "record-text", rows: 5, readonly: true }, pgn);
      const canSend = "share" in navigator;
      body.replaceChildren(
        el(
          "label",
          { class: "field" },
          t(line === "tried" ? "records.share.link.tried" : "records.share.link"),
          link,
        ),
        el(
          "div",
          { class: "row record-buttons" },
          canSend && button("send-link", t("records.share.send"), () => send(link), "primary"),
          button(
            "copy-link",
            t("records.share.copy-link"),
            () => copy(link),
            canSend ? "" : "primary",
          ),
        ),
        el("label", { class: "field" }, t("records.share.pgn"), text),
        el(
          "div",
          { class: "row record-buttons" },
          button("copy-pgn", t("records.share.copy-pgn"), () => copy(text)),
          button("download-pgn", t("records.share.download"), () => download("game", "pgn", pgn)),
        ),
      );
      news.say("");
    } catch (error) {
      news.say(page.explain(error), { bad: true });
    }
  }
}
