/** Draws the overview: the one thing to do next, and then all that there is, with what is done. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Balance, Course, Overview } from "../../lib/types.js" */
import { inWords } from "../../exercise/words.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { action, button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { portrait } from "../../ui/seats.js";
import { countDone, nextCard, nextLink } from "./contents.js";
import { drillToStart } from "./drills.js";
import { challenge, opponentPath } from "./opponents.js";

const PRACTICE = { moments: "learn/moments", missed: "puzzles/missed" };

/** @type {(overview: Overview) => Child[]} */
export const buildOverview = (overview) => [
  nextCard(nextStep(overview)),
  practice(overview),
  opponentPath(overview.opponents, overview.nextOpponent),
  ...overview.courses.map(course),
  drills(overview.balances),
  openings(),
];

/** @type {(overview: Overview) => Parameters<typeof nextCard>[0]} */
function nextStep(overview) {
  const { next: kind, nextName: name } = overview;
  if (kind === "lesson") {
    const number = overview.courses.findIndex(({ next }) => next === name) + 1;
    const control = nextLink(`learn/${name}`, "path.lesson.go");
    return { title: t(`learn.lesson.${name}`), text: t(`path.course.${number}.about`), control };
  }
  if (kind === "opponent") {
    const level = Number(name);
    const label = t("path.opponent.go", { level });
    const control = button(action("challenge", () => challenge(level), { label, tone: "primary" }));
    const [title, text] = [t(`level.${level}.name`), t(`level.${level}.about`)];
    return { title, text, control, picture: portrait(level) };
  }
  if (kind === "moments" || kind === "missed") {
    return {
      ...practiceWords(overview, kind),
      control: nextLink(PRACTICE[kind], "path.practice.go"),
    };
  }
  if (kind === "drill" && overview.nextDrill) return drillToStart(overview.nextDrill);
  const control = nextLink("puzzles", "path.puzzle.go");
  return { title: t("path.puzzle"), text: t("path.puzzle.about"), control };
}

/** @param {Overview} overview @param {keyof typeof PRACTICE} kind */
const practiceWords = (overview, kind) => ({
  title: t(`path.${kind}`),
  text: t(`path.${kind}.about`, { count: overview[kind] }),
});

/** List what awaits practice, unless the page already leads with it. @param {Overview} overview */
function practice(overview) {
  const kinds = /** @type {const} */ (["moments", "missed"]);
  const due = kinds.filter((kind) => overview[kind] && kind !== overview.next);
  const tiles = due.map((kind) => tile(PRACTICE[kind], practiceWords(overview, kind)));
  const heading = el("h2", {}, t("path.practice"));
  const list = el("ul", { class: "tiles practice" }, ...tiles);
  return due.length > 0 && el("section", { class: "learn wide" }, heading, list);
}

/** List a course's lessons, folded away once it is finished. @param {Course} course @param {number} index */
function course({ lessons, next }, index) {
  const rows = lessons.map(({ name, done }, at) => {
    const mark = done
      ? el("span", { class: "stop done", role: "img", "aria-label": t("path.done") }, icon("done"))
      : el("span", { class: "stop", "aria-hidden": "true" }, `${at + 1}`);
    const link = { href: `#learn/${name}`, "aria-current": name === next && "step" };
    return el("li", {}, el("a", link, mark, t(`learn.lesson.${name}`)));
  });
  const title = el("h2", {}, t(`path.course.${index + 1}`));
  return el(
    "details",
    { class: "learn syllabus", open: Boolean(next) },
    el("summary", {}, title, el("span", { class: "muted" }, countDone(lessons))),
    el("ol", {}, ...rows),
  );
}

/** @param {Balance[]} balances */
function drills(balances) {
  const tiles = balances.map(({ title, drills: byGoal, next }) => {
    const drills = Object.values(byGoal).flat();
    const value = drills.filter(({ done }) => done).length;
    const bar = el("progress", { value, max: drills.length, "aria-hidden": "true" });
    return tile(`learn/drills/${next}`, { title: inWords(title), text: countDone(drills) }, bar);
  });
  const all = el("a", { class: "link", href: "#learn/drills" }, t("action.all-drills"));
  return el(
    "section",
    { class: "learn wide" },
    el("div", { class: "head" }, el("h2", {}, t("drill.title")), all),
    el("ul", { class: "tiles" }, ...tiles),
  );
}

function openings() {
  const words = { title: t("path.openings.go"), text: t("path.openings.about") };
  const list = el("ul", { class: "tiles" }, tile("learn/openings", words));
  return el("section", { class: "learn wide" }, el("h2", {}, t("path.openings")), list);
}

/** @type {(address: string, words: {title: string, text: string}, more?: Child) => HTMLElement} */
function tile(address, { title, text }, more) {
  const words = [el("b", {}, title), el("span", { class: "muted" }, text)];
  return el("li", {}, el("a", { href: `#${address}` }, ...words, more));
}
