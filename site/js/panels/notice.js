/** What went wrong, or what the player should know. Each topic has at most one notice. */

/** @import { Button, View } from "../types.js" */
import { announce } from "../announcer.js";
import { focusBoard } from "../board/board.js";
import { el, find, icon, redraw } from "../dom.js";
import { on } from "../events.js";
import { explain, t } from "../i18n.js";
import { ICONS } from "../icons.js";

/**
 * Words are functions here, so that they follow the language.
 * @typedef {object} Notice
 * @property {() => string} text
 * @property {() => Button[]} [actions]
 * @property {boolean} [lasting] It stays when the player moves on, until its cause is gone.
 * @property {boolean} [modest] It never covers the buttons, even on a short screen.
 */

const box = find("#notice");
/** @type {Map<string, Notice & {closed?: boolean}>} */
const notices = new Map();

/**
 * Saying the same thing again neither repeats it nor reopens it.
 * @param {string} topic
 * @param {Notice | null} notice
 */
export function notify(topic, notice) {
  const old = notices.get(topic);
  const same = old?.text() === notice?.text();
  if (notice) notices.set(topic, { ...notice, closed: same && old?.lasting && old.closed });
  else notices.delete(topic);
  if (notice && !same) announce(notice.text());
  draw();
}

export function clearPassingNotices() {
  for (const [topic, notice] of notices) if (!notice.lasting) notices.delete(topic);
  draw();
}

/**
 * Say why something that the player asked for failed, until they ask again.
 * @param {unknown} error
 */
export function complain(error) {
  notify("failure", { text: () => explain(error) });
}

/**
 * Do what the player asked for, and say so if it needs a part of the page that can't be fetched.
 * @param {() => unknown} work
 */
export async function orComplain(work) {
  notify("failure", null);
  try {
    await work();
  } catch (error) {
    // Browsers have no error of their own for a failed fetch or import, only these words.
    if (!/fetch|import|load/i.test(String(error))) throw error;
    complain({ code: "part-missing" });
  }
}

/**
 * The rules that take players by surprise.
 * @param {View["notices"]} news
 * @param {string | null} person The side to call "you".
 */
export function notifyOfRules(news, person) {
  const sentences = () =>
    news.map(({ code, side, count = 0 }) => {
      const key = side === person ? `notice.${code}.you` : `notice.${code}`;
      return t(key, { side: t(`side.${side}`), count });
    });
  notify("rules", news.length ? { text: () => sentences().join(" "), lasting: true } : null);
}

/** @param {Notice & {closed?: boolean}} notice */
function row(notice) {
  const close = () => {
    notice.closed = true;
    for (const other of notices.values()) other.closed ||= other.text() === notice.text();
    draw();
  };
  const actions = (notice.actions?.() ?? []).map(({ name, label, run }) => {
    const onclick = () => orComplain(run);
    return el("button", { type: "button", class: "link", "data-action": name, onclick }, label);
  });
  const closer = { type: "button", class: "button quiet square", "aria-label": t("common.close") };
  return el(
    "div",
    {},
    el("p", {}, notice.text(), actions.length > 0 && " ", ...actions),
    el("button", { ...closer, onclick: close }, icon(ICONS.close)),
  );
}

function draw() {
  const open = [...notices.values()].filter((notice) => !notice.closed);
  const hadFocus = box.contains(document.activeElement);
  box.hidden = !open.length;
  const hasNews = open.some((notice) => !notice.modest);
  document.documentElement.classList.toggle("with-news", hasNews);
  redraw(
    box,
    open.map((notice) => notice.text()),
    () => open.map(row),
  );
  if (hadFocus && !box.contains(document.activeElement)) focusBoard();
}

on("language", draw);
