/** Beside a puzzle: its goal and grade, the player's score, and the choice of what comes next. */

/** @import { Button } from "../types.js" */
/** @import { Posed } from "./puzzle.js" */
import { el, redraw } from "../dom.js";
import { hasWords } from "../i18n.js";
import { page } from "../page.js";
import { drawButtons } from "../panels/buttons.js";
import { progress, record } from "./progress.js";

const { t } = page;

export class PuzzlePanel {
  #about = el("div", { class: "about" });
  #links = el("div", { class: "links" });
  #next;
  element = el("section", { class: "learn puzzle", hidden: true }, this.#about, this.#links);

  /** @param {() => unknown} next Opens a puzzle of the kind that the player has chosen. */
  constructor(next) {
    this.#next = next;
  }

  /**
   * @param {Posed} posed
   * @param {{solved: boolean, playOn?: Button}} state Themes would give an unsolved one away.
   */
  draw(posed, { solved, playOn }) {
    const { results, grade, theme } = progress();
    this.element.hidden = false;
    const score = {
      solved: results.filter((result) => result.solved).length,
      tried: results.length,
      streak: results.length - 1 - results.findLastIndex((result) => !result.solved),
    };
    redraw(this.#about, [page.language, solved, score], () => [
      el("div", { class: "head" }, el("h2", {}, aim(posed)), pips(posed.grade)),
      solved && el("ul", { class: "themes", "aria-label": t("learn.themes") }, ...tags(posed)),
      el("p", { class: "muted" }, scoreInWords(score)),
    ]);
    const wishes = [`learn.grade.${grade}`, `learn.theme.${theme}`].filter(hasWords);
    const chosen = wishes.map((key) => t(key)).join(", ");
    const label = chosen ? t("learn.choose.again", { chosen }) : t("learn.choose");
    const choose = { name: "choose-puzzles", label, run: () => askForKind(this.#next) };
    drawButtons(this.#links, playOn && !playOn.disabled ? [choose, playOn] : [choose], "link");
  }
}

/** @param {Posed} posed */
function aim({ goal, plies }) {
  return plies ? t("learn.aim.win-in", { count: (plies + 1) / 2 }) : t(`learn.aim.${goal}`);
}

/** @param {Posed} posed */
const tags = ({ themes }) => themes.map((theme) => el("li", {}, t(`learn.theme.${theme}`)));

/** @param {number} grade */
function pips(grade) {
  const dots = [1, 2, 3, 4, 5].map((each) => el("i", { class: each <= grade && "on" }));
  const label = t("learn.grade.of", { grade, total: dots.length });
  const meter = el("span", { class: "pips", role: "img", "aria-label": label }, ...dots);
  return el("p", { class: "grade muted" }, t(`learn.grade.${grade}`), meter);
}

/** @param {{solved: number, tried: number, streak: number}} score */
function scoreInWords(score) {
  if (!score.tried) return t("learn.score.none");
  return [t("learn.score", score), ...(score.streak > 1 ? [t("learn.streak", score)] : [])].join(
    " · ",
  );
}

/** @param {() => unknown} next */
async function askForKind(next) {
  /** @type {{grades: number[], themes: string[]} | undefined} */
  const choices = await page.python.request("learn.puzzle_choices").catch(page.complain);
  if (!choices || document.querySelector("dialog[open]")) return;
  const grade = menuOf("grade", ["", ...choices.grades], progress().grade);
  const theme = menuOf("theme", ["", ...choices.themes], progress().theme);
  /** @param {HTMLSelectElement} menu */
  const field = (menu) => el("label", { class: "field" }, t(`learn.${menu.name}`), menu);
  const run = () => {
    record(() => ({ grade: Number(grade.value), theme: theme.value }));
    dialog.close();
    next();
  };
  const dialog = page.dialog({
    title: t("learn.choose"),
    body: el("div", { class: "stack" }, field(grade), field(theme)),
    actions: [{ name: "start-puzzles", label: t("new.start"), primary: true, run }],
  });
}

/**
 * @param {"grade" | "theme"} name
 * @param {(string | number)[]} values
 * @param {string | number} chosen
 */
function menuOf(name, values, chosen) {
  const options = values.map((value) =>
    el("option", { value, selected: value === chosen }, t(`learn.${name}.${value || "any"}`)),
  );
  return el("select", { name }, ...options);
}
