/** The buttons that save a backup and restore one. */

/** @import { App } from "../../app/controller.js" */
/** @import { Match } from "../../lib/types.js" */
/** @import { newsLine } from "./controls.js" */
import { mayReplace } from "../../app/new-game.js";
import { el } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { t } from "../../lib/i18n.js";
import { backupText } from "../../storage/backup.js";
import { action, button } from "../../ui/buttons.js";
import { buttonRow, filePicker } from "./controls.js";
import { restore } from "./restore.js";

/**
 * @param {App} app
 * @param {ReturnType<typeof newsLine>} news
 * @param {{redraw: () => Promise<void>, close: () => void}} dialog The one that it is in.
 */
export function backupSection(app, news, dialog) {
  const { match } = app;
  const offer = buttonRow();
  const restoreFrom = (/** @type {Blob} */ file) => restoreAndReport(file).catch(news.fail);
  const { input, pick } = filePicker("restore", restoreFrom);

  function backUp() {
    const text = backupText(match.inProgress ? match.saved : null, match.keeper.unkept);
    saveFile("backup", "json", text);
    news.say(t("records.downloaded"));
  }

  /** @param {Blob} file */
  async function restoreAndReport(file) {
    news.say(t("records.wait"));
    offer.replaceChildren();
    const { report, unfinished, asks, whole } = await restore(app, file, (count, total) =>
      news.say(t("records.restoring", { count, total })),
    );
    if (unfinished && asks) offer.append(button(action("resume-backup", () => resume(unfinished))));
    else if (unfinished) match.replace(unfinished);
    if (unfinished) report.push(t(asks ? "records.restored.waits" : "records.restored.match"));
    app.say(null);
    await dialog.redraw();
    news.say(report.join(" "), { bad: !whole });
  }

  /** @param {Match} unfinished */
  async function resume(unfinished) {
    if (!(await mayReplace(app))) return;
    match.replace(unfinished);
    app.goHome();
    dialog.close();
  }

  const why = el("p", { class: "muted" }, t("records.backup.why"));
  const buttons = buttonRow(action("back-up", backUp), pick);
  const parts = [el("h3", {}, t("records.backup")), why, buttons, input, news.element, offer];
  return { parts, restoreFrom };
}
