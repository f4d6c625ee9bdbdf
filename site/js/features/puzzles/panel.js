/** Beside a puzzle: its themes once it is solved, the other puzzles to go to, and the score. */

/** @import { Action } from "../../ui/buttons.js" */
/** @import { Posed } from "./words.js" */
import { el, redraw } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { progress, today } from "../../storage/progress.js";
import { action, drawButtons } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { complain } from "../../ui/notice.js";
import { askForKind, chosenNames } from "./choice.js";
import { themeName } from "./words.js";

/**
 * @typedef {object} Standing
 * @property {number} tried
 * @property {number} solved At the first try.
 * @property {number} missed And not solved since.
 * @property {number} streak
 * @property {boolean} solvedToday
 * @property {string} daily The id of today's puzzle.
 */

export class PuzzlePanel {
  #themes = el("div", { class: "themes" });
  #ways = el("div", { class: "ways" });
  #about = el("div", { class: "about" });
  #links = el("div", { class: "links" });
  element = el("section", { class: "puzzle", hidden: true });
  #series;
  #next;
  /** @type {Standing | undefined} */
  #standing;
  /** The progress that the standing was last asked for. */
  #asked = "";
  #drawAgain = () => {};

  /**
   * @param {string | undefined} series The one that the puzzle belongs to.
   * @param {() => unknown} next Opens a puzzle of the kind that the player has chosen.
   */
  constructor(series, next) {
    this.#series = series;
    this.#next = next;
    // A phone shows only the first row, and after the puzzle of the day the streak matters most.
    const rows = series === "daily" ? [this.#ways, this.#themes] : [this.#themes, this.#ways];
    this.element.append(...rows, el("div", { class: "learn" }, this.#about, this.#links));
  }

  /** @param {Posed} [posed] @param {Action} [playOn] Only once it is solved, as are the themes. */
  draw(posed, playOn) {
    this.#drawAgain = () => this.draw(posed, playOn);
    this.#updateStanding();
    const [standing, chosen] = [this.#standing, chosenNames()];
    const shown = [language(), standing, chosen];
    this.element.hidden = false;
    redraw(this.#themes, [language(), !playOn], () => (posed && playOn ? themeLinks(posed) : []));
    redraw(this.#ways, shown, () => (standing ? ways(standing, this.#series, posed) : []));
    redraw(this.#about, shown, () => [
      posed && heading(posed),
      standing && el("p", { class: "muted" }, scoreInWords(standing)),
      chosen.length > 0 && el("p", { class: "chosen" }, ...chosen.map(tag)),
    ]);
    const choose = action("choose-puzzles", () => askForKind(this.#next));
    drawButtons(this.#links, playOn && !playOn.disabled ? [choose, playOn] : [choose], "link");
  }

  #updateStanding() {
    const { results, solvedLater, days } = progress.read();
    const [day, before] = [today(), this.#asked];
    this.#asked = String([results.length, solvedLater.length, days.length, day]);
    if (this.#asked === before) return;
    python.request("puzzles.standing", { results, solvedLater, days, day }).then((standing) => {
      this.#standing = standing;
      this.#drawAgain();
    }, complain);
  }
}

/** @param {string | false} name */
const tag = (name) => el("span", { class: "tag" }, name);

/** Each theme leads to its lesson, if it has one. @param {Posed} posed */
function themeLinks({ themes }) {
  const links = themes.flatMap(({ name, lesson }) =>
    lesson ? el("a", { class: "tag", href: `#learn/${lesson}` }, themeName(name)) : [],
  );
  const others = themes.filter(({ lesson }) => !lesson).map(({ name }) => tag(themeName(name)));
  return [el("span", { class: "muted" }, t("puzzle.themes")), ...links, ...others];
}

/**
 * The puzzle of the day, and the missed ones if there are any.
 * @param {Standing} standing @param {string} [series] @param {Posed} [posed]
 */
function ways({ streak, solvedToday, missed, daily }, series, posed) {
  const here = series === "missed" ? series : posed?.id === daily && "daily";
  /** @type {(name: string, picture: string, detail: string) => HTMLElement} */
  const way = (name, picture, detail) =>
    el(
      "a",
      { href: `#puzzles/${name}`, "aria-current": name === here && "true", "data-icon": picture },
      icon(picture),
      el("span", {}, el("strong", {}, t(`puzzle.${name}`)), " ", el("small", {}, detail)),
    );
  const key = solvedToday ? "puzzle.streak.done" : streak ? "puzzle.streak" : "puzzle.streak.none";
  return [
    way("daily", solvedToday ? "done" : "daily-puzzle", t(key, { count: streak })),
    missed > 0 && way("missed", "retry", t("puzzle.missed.count", { count: missed })),
  ];
}

/** @param {Posed} posed */
function heading({ goal, winsIn, grade }) {
  const aim = winsIn ? t("puzzle.aim.win-in", { count: winsIn }) : t(`puzzle.aim.${goal}`);
  const dots = [1, 2, 3, 4, 5].map((each) => el("i", { class: each <= grade && "on" }));
  const label = t("puzzle.grade.of", { grade, total: dots.length });
  const meter = el("span", { class: "pips", role: "img", "aria-label": label }, ...dots);
  const hardness = el("p", { class: "grade muted" }, t(`puzzle.grade.${grade}`), meter);
  return el("div", { class: "head" }, el("h2", {}, aim), hardness);
}

/** @param {Standing} standing */
const scoreInWords = ({ solved, tried }) =>
  tried ? t("puzzle.score", { solved, tried }) : t("puzzle.score.none");
