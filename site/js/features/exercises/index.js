/** Opens an exercise of any kind by its address. */

/** @import { Route } from "../../shell/router.js" */
import { Exercise } from "../../exercise/exercise.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { progress, today } from "../../storage/progress.js";
import { visits } from "../../storage/visits.js";
import { action } from "../../ui/buttons.js";
import { addIcons } from "../../ui/icons.js";
import { askForKind } from "./choice.js";
import { upgrade } from "./upgrade.js";

addIcons({
  "second-course": "m7 6 6 6-6 6M17 6v12",
  "watch-line play-level": "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  "why-not": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.5",
  "daily-puzzle": "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  "all-lessons": "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  "all-drills": "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z",
  "avoid-trap": "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z",
  "punish-trap": "M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0M12 2v6M12 16v6M2 12h6M16 12h6",
});

// A tab that comes back into sight may do so on another day.
document.addEventListener("visibilitychange", stage.refresh);

/** @type {Record<string, () => unknown>} */
const commands = {
  "choose-puzzles": () => askForKind(() => new Exercise("puzzles", commands).open()),
};

/** A shortcut leads back to its exercise even if it is typed in. @param {Route} route */
export function route({ path, kept }) {
  const details = visits.details(path);
  return new Exercise(path, commands).open(details?.isShortcut ? details : upgrade(kept));
}

/** Return the offer of today's puzzle, if it is due. */
export function invitation() {
  const { graduated, results, days } = progress.read();
  const isDue = (graduated || results.length > 0) && !days.includes(today());
  return isDue && action("offer-daily", () => go("puzzles/daily"));
}
