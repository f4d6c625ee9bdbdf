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
 * @property {boolean} [closed]
 */

const box = find("#notice");
/** @type {Map<string, Notice>} */
const notices = new Map();

/**
 * Saying the same thing again neither repeats it nor reopens it. Without words, it is taken away.
 * @param {string} topic
 * @param {(() => string) | null | false} text
 * @param {Omit<Notice, "text">} [manner]
 */
export function notify(topic, text, manner = {}) {
  const old = notices.get(topic);
  const same = text ? old?.text() === text() : false;
  if (text) notices.set(topic, { ...manner, text, closed: same && old?.lasting && old.closed });
  else notices.delete(topic);
  if (text && !same) announce(text());
  drawNotices();
  // It answers a button that may be a long way down the page.
  if (text && !manner.lasting) box.scrollIntoView({ block: "nearest" });
}

export function clearPassingNotices() {
  for (const [topic, notice] of notices) if (!notice.lasting) notices.delete(topic);
  drawNotices();
}

/** Say why something that the player asked for failed, until they ask again. @param {any} error */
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
  return el(
    "div",
    {},
    words,
    button(action("dismiss", close, { label: t("action.close"), icon: "close" }), "square"),
  );
}

export function drawNotices() {
  const open = [...notices.values()].filter((notice) => !notice.closed);
  const hadFocus = box.contains(document.activeElement);
  const texts = open.map((notice) => notice.text());
  box.hidden = !open.length;
  redraw(box, texts, () => open.map(row));
  keepInSight();
  if (hadFocus && !box.contains(document.activeElement)) focusBoard();
}

/** Without room below the buttons, it goes between them and the board, and covers neither. */
function keepInSight() {
  box.classList.remove("raised");
  if (box.hidden) return;
  const [seat, status, bar] = [".seat.near", "#status", "#bar"].map((name) =>
    find(name).getBoundingClientRect(),
  );
  if (!bar.height || box.getBoundingClientRect().bottom + scrollY <= innerHeight) return;
  const top = status.height > 1 && seat.top < status.top ? seat.top : bar.top - 2 * bar.height;
  const room = {
    top: top + scrollY,
    left: bar.left + scrollX,
    width: bar.width,
    height: bar.top - top,
  };
  for (const [name, pixels] of Object.entries(room))
    box.style.setProperty(`--${name}`, `${pixels}px`);
  box.classList.add("raised");
}

addEventListener("resize", keepInSight);
presses.addEventListener("press", () => notify("failure", null));
presses.addEventListener("failure", (event) => complain(/** @type {CustomEvent} */ (event).detail));
