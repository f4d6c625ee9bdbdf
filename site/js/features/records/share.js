/** The dialogs that share a game or an exercise: as a link, a QR code or a frame, and a game as PGN. */

/** @import { Original } from "../../lib/types.js" */
/** @import { Scene } from "../../ui/scene.js" */
import { sameGame } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { language, t } from "../../lib/i18n.js";
import { placeOf } from "../../shell/address.js";
import { action } from "../../ui/buttons.js";
import { choices } from "../../ui/choices.js";
import { dialog } from "../../ui/dialog.js";
import { buttonRow, newsLine, send } from "./controls.js";
import { written } from "./record.js";

/** @param {string} address */
export function shareExercise(address) {
  const news = newsLine();
  // A puzzle is among the missed ones only for this player.
  const parts = linkParts(`#${address.replace("/missed/", "/")}`, t("exercise.link"), news);
  const body = el("div", { class: "stack" }, ...parts, news.element);
  dialog({ title: t(`action.share-${placeOf(address)}`), body });
  body.querySelector("button")?.focus();
}

/**
 * Return a field that holds a link to this page, and the buttons that pass it on.
 * @param {string} hash @param {string} label @param {ReturnType<typeof newsLine>} news
 */
function linkParts(hash, label, news) {
  const page = location.href.replace(/[?#].*/, "");
  const url = page + hash;
  const link = el("input", { type: "text", readonly: true, value: url });
  const canSend = "share" in navigator;
  const copy = () => news.copy(link);
  return [
    el("label", { class: "field" }, label, link),
    buttonRow(
      canSend &&
        action("send-link", () => send({ title: document.title, url }, copy), { tone: "primary" }),
      action("copy-link", copy, { tone: canSend ? "" : "primary" }),
      action("show-qr-code", () => showQrCode(url, news)),
      action("embed", () => offerFrame(`${page}?view=board&lang=${language()}${hash}`)),
    ),
  ];
}

/** @param {string} url @param {ReturnType<typeof newsLine>} news */
async function showQrCode(url, news) {
  const code = (await import("../../ui/qr-code.js")).qrCode(url);
  if (!code) return news.say(t("records.share.too-long"), { bad: true });
  const title = t("action.show-qr-code");
  dialog({ title, body: el("div", { role: "img", "aria-label": title }, code), look: "wall" });
}

/** Offer the board alone, as HTML for another page and as a link. @param {string} src */
function offerFrame(src) {
  const frame = el("iframe", {
    src,
    title: t("page.name"),
    width: 400,
    height: 500,
    loading: "lazy",
  });
  // The page's policy forbids setting the attribute itself.
  frame.style.cssText = "max-width: 100%; border: 0";
  const html = el("textarea", { class: "record-text", rows: 6, readonly: true }, frame.outerHTML);
  const news = newsLine();
  const body = el(
    "div",
    { class: "stack" },
    el("label", { class: "field" }, t("records.share.html"), html),
    buttonRow(action("copy-html", () => news.copy(html), { tone: "primary" })),
    el("a", { href: src, target: "_blank" }, t("records.share.project")),
    news.element,
  );
  dialog({ title: t("action.embed"), body });
}

/** @param {Scene} scene */
export async function shareGame({ game, original, nodes }) {
  if (!game || !original) return;
  const [news, texts] = [newsLine(), el("div", { class: "stack" })];
  /** @type {Record<string, Original>} */
  const lines = { original, tried: { game, outcome: null } };
  // A link holds one line, and PGN all of them.
  const whole = { ...original, nodes: nodes?.() ?? original.nodes };
  const label = (/** @type {string} */ name) => t(`records.share.${name}`);
  const which = choices("line", t("records.share.which"), Object.keys(lines), "original", label);
  which.onchange = ({ target }) => offer(/** @type {HTMLInputElement} */ (target).value);
  const body = el(
    "div",
    { class: "stack" },
    !sameGame(game, original.game) && which,
    texts,
    news.element,
  );
  dialog({ title: t("action.share-game"), body });
  await offer("original");
  texts.querySelector("button")?.focus();

  /**
   * Make the texts, and then their buttons: a browser shares and copies only straight after a tap.
   * @param {string} line
   */
  async function offer(line) {
    news.say(t("records.wait"));
    const both = [whole, { ...lines[line], nodes: null }].map((one) => written([one]));
    const [made, linked] = (await Promise.all(both).catch(news.fail)) ?? [];
    if (!made || !linked) return;
    const about = t(line === "tried" ? "records.share.link.tried" : "records.share.link");
    const pgn = el("textarea", { class: "record-text", rows: 5, readonly: true }, made.pgn);
    const download = () => {
      saveFile("game", "pgn", made.pgn);
      news.say(t("records.downloaded"));
    };
    texts.replaceChildren(
      ...linkParts(`${linked.links[0]}`, about, news),
      el("label", { class: "field" }, t("records.share.pgn"), pgn),
      buttonRow(
        action("copy-pgn", () => news.copy(pgn)),
        action("download-pgn", download),
      ),
    );
    news.say("");
  }
}
