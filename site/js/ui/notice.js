/** What went wrong, or what the player should know. Each topic has at most one notice. */

/** @import { Action } from "./buttons.js" */
import { focusBoard } from "../board/board.js";
import { el, find, redraw } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { announce } from "./announcer.js";
import { action, button, presses } from "./buttons.js";

/**
 * Words are functions here, so that they follow the language.
 * @typedef {object} Notice
 * @property {() => string} text
 * @property {() => Action | false} [action]
 * @property {boolean} [lasting] It stays when the player moves on, until its cause is gone.
 * @property {() => boolean} [holds] The notice is removed at a redraw once this returns false.
 * @property {boolean} [closed]
 */

const box = find("#notice");
/** @type {Map<string, Notice>} */
const notices = new Map();

/**
 * Show a topic's notice, or remove it if there is no text. The same text is not announced twice.
 * @param {string} topic
 * @param {(() => string) | null | false} text
 * @param {Omit<Notice, "text">} [manner]
 */
export function notify(topic, text, manner = {}) {
  const old = notices.get(topic);
  const same = text ? old?.text() === text() : false;
  if (text) notices.set(topic, { ...manner, text, closed: same && old?.lasting && old.closed });
  else notices.delete(topic);
  drawNotices();
  if (text && !same && notices.has(topic)) announce(text());
  if (!notices.has(topic) || manner.lasting) return;
  // It answers a button that may be a long way down the page.
  if ([box, find("#status")].some((node) => node.getBoundingClientRect().top < 0)) scrollTo(0, 0);
  box.scrollIntoView({ block: "nearest" });
}

export function clearPassingNotices() {
  for (const [topic, notice] of notices) if (!notice.lasting) notices.delete(topic);
  drawNotices();
}

/** Show why an action failed, until the player's next action. @param {any} error */
export function complain(error) {
  // Browsers have no error of their own for a failed fetch or import, only these words.
  const isMissing = !error?.code && /fetch|import|load/i.test(String(error));
  if (!error?.code && !isMissing) reportError(error);
  else if (error.code !== "cancelled" && error.name !== "AbortError") {
    notify("failure", () => explain(isMissing ? { code: "part-missing" } : error));
  }
}

/** @param {Notice} notice */
function row({ text, action: offer }) {
  const close = () => {
    for (const notice of notices.values()) notice.closed ||= notice.text() === text();
    drawNotices();
  };
  const offered = offer?.();
  const words = el("p", {}, text(), offered && " ", offered && button(offered, "link"));
  const dismiss = action("dismiss", close, { label: t("action.close"), icon: "close" });
  return el("div", {}, words, button(dismiss, "square"));
}

/** Draw the notices that still apply, newest first. */
function drawNotices() {
  for (const [topic, { holds }] of notices) if (holds && !holds()) notices.delete(topic);
  const all = [...notices.values()].filter((notice) => !notice.closed).reverse();
  // One cause may be met in two ways, and is told once.
  const told = all.filter((one) => one.lasting).map((one) => one.text());
  const open = all.filter((one) => one.lasting || !told.some((text) => text.includes(one.text())));
  const hadFocus = box.contains(document.activeElement);
  const texts = open.map((notice) => notice.text());
  box.hidden = !open.length;
  redraw(box, texts, () => open.map(row));
  find(".stage").classList.toggle("with-notice", !box.hidden);
  if (hadFocus && !box.contains(document.activeElement)) focusBoard();
}

presses.addEventListener("press", () => notify("failure", null));
presses.addEventListener("failure", (event) => complain(/** @type {CustomEvent} */ (event).detail));
