/** The two menus that choose puzzles: their grade and their theme. */

/** @import { PuzzleChoices, Words } from "../lib/types.js" */
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inWords } from "./words.js";

/**
 * @param {PuzzleChoices} choices @param {{grade: number, theme: string}} chosen
 * @param {string} anyGrade The words for no grade.
 */
export function kindFields({ grades, themes }, chosen, anyGrade) {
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
    option(0, anyGrade),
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
  const read = () => ({ grade: Number(grade.value), theme: theme.value });
  return { fields: [field(grade), field(theme)], read };
}
