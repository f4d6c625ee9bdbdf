/** Erasing all that the site has stored, and rescuing a damaged save before that. */

import { say } from "./controller.js";
import { confirm } from "./dialog.js";
import { el } from "./dom.js";
import { emit } from "./events.js";
import { t } from "./i18n.js";
import { forgetOffline } from "./offline.js";
import { savedMatch } from "./saved-match.js";
import { eraseAll } from "./storage.js";

export async function askToErase() {
  const question = { title: t("erase.title"), text: t("erase.text"), label: t("erase.button") };
  if (!(await confirm(question))) return false;
  eraseAll();
  emit("erased");
  say(t("erase.done"));
  await forgetOffline();
  return true;
}

export function downloadAsides() {
  const file = new Blob([savedMatch.asides().join("\n")], { type: "text/plain" });
  const href = URL.createObjectURL(file);
  el("a", { href, download: "morris-damaged-save.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
