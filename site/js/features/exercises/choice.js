/** Asks for the player's choice of the puzzles' grade and theme. */

import { kindFields } from "../../exercise/kind-fields.js";
import { recordProgress } from "../../exercise/progress.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";

/** @param {() => unknown} next Opens a puzzle of the chosen kind. */
export async function askForKind(next) {
  const choices = await python.request("learn.puzzle_choices", {});
  const { fields, read } = kindFields(choices, progress.read(), t("puzzle.grade.any"));
  const start = () => {
    recordProgress(read);
    next();
  };
  dialog({
    title: t("action.choose-puzzles"),
    body: el("div", { class: "stack" }, ...fields),
    actions: [action("start-puzzles", start, { label: t("action.start-game"), tone: "primary" })],
  });
}
