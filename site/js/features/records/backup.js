/** The buttons that save a backup and restore one. */

/** @import { Match } from "../../lib/types.js" */
/** @import { newsLine } from "./controls.js" */
import { el } from "../../lib/dom.js";
import { fileName, saveFile } from "../../lib/files.js";
import { t } from "../../lib/i18n.js";
import { unkept } from "../../match/keeping.js";
import { match } from "../../match/match.js";
import { mayReplace } from "../../match/new-game.js";
import { stage } from "../../shell/stage.js";
import { backupText } from "../../storage/backup.js";
import { action, button } from "../../ui/buttons.js";
import { buttonRow, filePicker, send } from "./controls.js";
import { restore } from "./restore.js";

/** @param {ReturnType<typeof newsLine>} news @param {() => Promise<void>} onRestored */
export function backupSection(news, onRestored) {
  const offer = buttonRow();
  const restoreFrom = (/** @type {Blob} */ file) => restoreAndReport(file).catch(news.fail);
  const { input, pick } = filePicker("restore", restoreFrom);

  const text = () => backupText(match.inProgress ? match.saved : null, unkept(match.ended));
  const otherWays = withoutDownload(text, news, restoreFrom);

  function backUp() {
    saveFile("backup", "json", text());
    otherWays.open = true;
    news.say(t("records.downloaded"));
  }

  /** @param {Blob} file */
  async function restoreAndReport(file) {
    news.say(t("records.wait"));
    offer.replaceChildren();
    const { report, whole, waiting } = await restore(file, (count, total) =>
      news.say(t("records.restoring", { count, total })),
    );
    if (waiting) offer.append(button(action("resume-backup", () => resume(waiting))));
    stage.refresh();
    await onRestored();
    news.say(report, { bad: !whole });
  }

  /** @param {Match} unfinished */
  async function resume(unfinished) {
    if (!(await mayReplace())) return;
    match.replace(unfinished);
    stage.goHome();
  }

  const why = el("p", { class: "muted" }, t("records.backup.why"));
  const buttons = buttonRow(action("back-up", backUp), pick);
  const heading = el("h3", {}, t("records.backup"));
  return { parts: [heading, why, buttons, input, news.element, offer, otherWays], restoreFrom };
}

/**
 * Offer a backup as text, for browsers that can neither save nor pick a file.
 * @param {() => string} text @param {ReturnType<typeof newsLine>} news
 * @param {(file: Blob) => unknown} restoreFrom
 */
function withoutDownload(text, news, restoreFrom) {
  const box = el("textarea", { rows: 2, class: "record-text", spellcheck: "false" });
  const copy = () => news.copy(box, text());
  // Share sheets take only a few types of file, and JSON is not among them.
  const fileOf = (content = "") =>
    new File([content], fileName("backup", "txt"), { type: "text/plain" });
  const canSend = navigator.canShare?.({ files: [fileOf()] });
  const share = () => send({ files: [fileOf(text())] }, copy);
  const body = el(
    "div",
    { class: "stack" },
    buttonRow(
      canSend && action("send-backup", share, { label: t("action.send-link") }),
      action("copy-backup", copy),
    ),
    el("label", { class: "field" }, t("records.backup.paste"), box),
    buttonRow(action("restore-text", () => restoreFrom(new Blob([box.value.trim()])))),
  );
  // The box joins the page only when asked for, so that `textarea` finds that of "Add games".
  /** @returns {void} */
  const ontoggle = () => details.append(body);
  const details = el("details", { ontoggle }, el("summary", {}, t("records.backup.other")));
  return details;
}
