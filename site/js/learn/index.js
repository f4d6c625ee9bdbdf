/** The ways into the lessons and puzzles. The rest is fetched when the player takes one. */

/** @import { Page } from "../types.js" */
import { LEARN_ICONS } from "./icons.js";
import { progress, today } from "./progress.js";

const lessons = async () => (await import("./lesson.js")).openLesson();
const puzzles = async () => (await import("./puzzle.js")).openPuzzle();
const daily = async () => (await import("./puzzle.js")).openPuzzle({ day: today() });

/** The one quiet link beside the match: the lessons for a newcomer, later the day's puzzle. */
function offered() {
  const { lessons, graduated, results, day } = progress();
  if (graduated || results.length) return day === today() ? null : "daily";
  return lessons.length ? "resume" : "lessons";
}

/** @param {Page} page */
export function install(page) {
  for (const [name, run] of Object.entries({ lessons, puzzles, daily })) {
    const [label, icon] = [`learn.${name}`, LEARN_ICONS[name]];
    page.addAction({ name, label, icon, run, place: "menu", group: "learn" });
  }
  for (const [name, run] of Object.entries({ lessons, resume: lessons, daily })) {
    page.addAction({
      name: `offer-${name}`,
      place: "offer",
      label: `learn.offer.${name}`,
      when: ({ mode }) => mode === "match" && offered() === name,
      run,
    });
  }
}
