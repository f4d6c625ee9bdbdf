/** Beside a puzzle: its goal and grade, the player's score, and the choice of what comes next. */

/** @import { Action } from "../../ui/buttons.js" */
/** @import { Posed } from "./words.js" */
import { recordProgress } from "../../app/progress.js";
import { el, redraw } from "../../lib/dom.js";
import { hasWords, language, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { progress } from "../../storage/progress.js";
import { action, drawButtons } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";

export class PuzzlePanel {
  #about = el("div", { class: "about" });
  #links = el("div", { class: "links" });
  element = el("section", { class: "learn puzzle", hidden: true }, this.#about, this.#links);

  /** @param {() => unknown} next Opens a puzzle of the kind that the player has chosen. */
  constructor(next) {
    this.next = next;
  }

  /** @param {Posed} posed @param {Action} [playOn] Only once it is solved, as are the themes. */
  draw({ goal, winsIn, grade, themes }, playOn) {
    const wish = progress.read();
    const score = scoreInWords(wish.results.map(({ solved }) => solved));
    const aim = winsIn ? t("learn.aim.win-in", { count: winsIn }) : t(`learn.aim.${goal}`);
    const tags = () => themes.map((theme) => el("li", {}, t(`learn.theme.${theme}`)));
    this.element.hidden = false;
    redraw(this.#about, [language(), !playOn, score], () => [
      el("div", { class: "head" }, el("h2", {}, aim), pips(grade)),
      playOn && el("ul", { class: "themes", "aria-label": t("learn.themes") }, ...tags()),
      el("p", { class: "muted" }, score),
    ]);
    const wishes = [`learn.grade.${wish.grade}`, `learn.theme.${wish.theme}`].filter(hasWords);
    const chosen = wishes.map((key) => t(key)).join(", ");
    const label = chosen ? t("learn.choose.again", { chosen }) : t("learn.choose");
    const choose = action("choose-puzzles", () => askForKind(this.next), { label });
    drawButtons(this.#links, playOn && !playOn.disabled ? [choose, playOn] : [choose], "link");
  }
}

/** @param {number} grade */
function pips(grade) {
  const dots = [1, 2, 3, 4, 5].map((each) => el("i", { class: each <= grade && "on" }));
  const label = t("learn.grade.of", { grade, total: dots.length });
  const meter = el("span", { class: "pips", role: "img", "aria-label": label }, ...dots);
  return el("p", { class: "grade muted" }, t(`learn.grade.${grade}`), meter);
}

/** @param {boolean[]} solved */
function scoreInWords(solved) {
  if (!solved.length) return t("learn.score.none");
  const score = t("learn.score", { solved: solved.filter(Boolean).length, tried: solved.length });
  const streak = solved.length - 1 - solved.lastIndexOf(false);
  return streak > 1 ? `${score} · ${t("learn.streak", { streak })}` : score;
}

/** @param {() => unknown} next */
async function askForKind(next) {
  const { grades, themes } = await python.request("puzzles.choices");
  const [grade, theme] = [menuOf("grade", grades), menuOf("theme", themes)];
  /** @param {HTMLSelectElement} menu */
  const field = (menu) => el("label", { class: "field" }, t(`learn.${menu.name}`), menu);
  const start = () => {
    recordProgress(() => ({ grade: Number(grade.value), theme: theme.value }));
    next();
  };
  dialog({
    title: t("learn.choose"),
    body: el("div", { class: "stack" }, field(grade), field(theme)),
    actions: [action("start-puzzles", start, { label: t("action.start-game"), tone: "primary" })],
  });
}

/** @type {(name: "grade" | "theme", values: (string | number)[]) => HTMLSelectElement} */
function menuOf(name, values) {
  const chosen = progress.read()[name];
  const options = ["", ...values].map((value) =>
    el("option", { value, selected: value === chosen }, t(`learn.${name}.${value || "any"}`)),
  );
  return el("select", { name }, ...options);
}
