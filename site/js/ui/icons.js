/** Each button's picture, by its name: a stroked path in a box of 24 by 24. */

import { svg } from "../lib/dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  "new-game choose-game": "M12 5v14M5 12h14",
  "play-again retry restart review-retry": "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
  "undo main-line": "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  resign: "M6 21V4M6 5c4-3 7 3 13 0v9c-6 3-9-3-13 0",
  "move-now": "M13 3 5 14h6l-1 7 9-11h-6z",
  "offer-draw": "M5 9h14M5 15h14",
  close: "m6 6 12 12M18 6 6 18",
  "step-first": "m17 6-6 6 6 6M7 6v12",
  "step-back review-back": "m15 6-6 6 6 6",
  "step-forward review-forward continue": "m9 6 6 6-6 6",
  "step-last next-lesson next-puzzle": "m7 6 6 6-6 6M17 6v12",
  "play-on play-game play-position watch-line": "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  guide: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  lessons: "m2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  puzzles: "M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4z",
  daily: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  "hint puzzle-hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  "done review-better review-advised": "m5 13 4 4L19 7",
  "why-not": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.5",
  "review review-game review-to-review analyse": "M3 4v16h18M7 15l4-5 3 3 6-7",
  "review-next-moment": "M12 4v10M12 19v.5",
  "review-answer": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 10a2 2 0 1 0 .01 0",
  "open-game": "M3 19V5h6l2 3h10v11zM12 11v5M9.5 13.5 12 16l2.5-2.5",
  "my-games": "M4 4h16v4H4zM5 8v12h14V8M10 12h4",
  "share-game": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  "set-up": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  "clear-board delete-kept": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  "analyse-position": "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 21 21",
};

/** @param {string} name */
export function icon(name) {
  const [, d] = Object.entries(PATHS).find(([names]) => names.split(" ").includes(name)) ?? [];
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d }));
}
