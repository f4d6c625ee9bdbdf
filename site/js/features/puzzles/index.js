/** The ways into the puzzles. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/features.js" */
/** @import { Route } from "../../app/router.js" */
import { progress, today } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { addIcons } from "../../ui/icons.js";
import { Puzzle } from "./puzzle.js";

addIcons({
  "next-puzzle skip-puzzle": "m7 6 6 6-6 6M17 6v12",
  "watch-line": "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  "why-not": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.5",
  "daily-puzzle": "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
});

/** A tab that comes back into sight may do so on another day. @param {App} app */
export const install = (app) => document.addEventListener("visibilitychange", app.refresh);

/** @param {App} app @param {Route} route */
export function route(app, { name, kept }) {
  if (!name) return Puzzle.resume(app);
  const [series, id] = name.split("/");
  const isSeries = series === "daily" || series === "missed";
  return new Puzzle(app, isSeries ? { series, id } : { id: name }).open(kept);
}

/** @type {Slots} */
export const slots = {
  offer(app) {
    const { graduated, results, days } = progress.read();
    const isDue = (graduated || results.length > 0) && !days.includes(today());
    return [isDue && action("offer-daily", () => app.router.go("puzzles/daily"))];
  },
};
