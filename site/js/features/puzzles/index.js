/** The ways into the puzzles. */

import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
/** @import { Route } from "../../shell/router.js" */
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

// A tab that comes back into sight may do so on another day.
document.addEventListener("visibilitychange", stage.refresh);

/** @param {Route} route */
export function route({ name, kept }) {
  if (!name) return Puzzle.resume();
  const [series, id] = name.split("/");
  const isSeries = series === "daily" || series === "missed";
  return new Puzzle(isSeries ? { series, id } : { id: name }).open(kept);
}

/** Return the offer of today's puzzle, if it is due. */
export function invitation() {
  const { graduated, results, days } = progress.read();
  const isDue = (graduated || results.length > 0) && !days.includes(today());
  return isDue && action("offer-daily", () => go("puzzles/daily"));
}
