/** Asks for the player's choice of the puzzles' grade and theme. */

/** @import { Words } from "../../lib/types.js" */
import { recordProgress } from "../../exercise/progress.js";
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";

/** @param {() => unknown} next Opens a puzzle of the chosen kind. */
export async function askForKind(next) {
  const { grades, themes } = await python.request("learn.puzzle_choices", {});
  const chosen = progress.read();
  /** @type {(value: string | number, label: string) => HTMLElement} */
  const option = (value, label) =>
    el("option", { value, selected: value === chosen.grade || value === chosen.theme }, label);
  /** @param {[string, Record<string, Words>]} group */
  const themeGroup = ([group, names]) => {
    const options = Object.entries(names).map(([name, words]) => option(name, inWords(words)));
    return el("optgroup", { label: t(`puzzle.themes.${group}`) }, ...options);
  };
  const grade = el(
    "select",
    { name: "grade" },
    option(0, t("puzzle.grade.any")),
    ...grades.map((each) => option(each, t(`puzzle.grade.${each}`))),
  );
  const theme = el(
    "select",
    { name: "theme" },
    option("", t("puzzle.theme.any")),
    ...Object.entries(themes).map(themeGroup),
  );
  /** @param {HTMLSelectElement} menu */
  const field = (menu) => el("label", { class: "field" }, t(`puzzle.${menu.name}`), menu);
  const start = () => {
    recordProgress(() => ({ grade: Number(grade.value), theme: theme.value }));
    next();
  };
  dialog({
    title: t("action.choose-puzzles"),
    body: el("div", { class: "stack" }, field(grade), field(theme)),
    actions: [action("start-puzzles", start, { label: t("action.start-game"), tone: "primary" })],
  });
}
