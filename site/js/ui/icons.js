/** Each button's picture, by its name: a stroked path in a box of 24 by 24. */

import { svg } from "../lib/dom.js";

/** @type {Map<string, string>} */
const paths = new Map();

/**
 * Add icons, each under one or more names.
 * @param {Record<string, string>} pictures A key may have several names.
 */
export function addIcons(pictures) {
  for (const [names, d] of Object.entries(pictures)) {
    for (const name of names.split(" ")) paths.set(name, d);
  }
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: paths.get(name) }));
}

addIcons({
  "new-game": "M12 5v14M5 12h14",
  "play-again retry restart": "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
  "undo main-line": "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  review: "M3 4v16h18M7 15l4-5 3 3 6-7",
  resign: "M6 21V4M6 5c4-3 7 3 13 0v9c-6 3-9-3-13 0",
  "guide-me": "M12 3a9 9 0 1 0 .01 0M16 8l-2.5 5.5L8 16l2.5-5.5z",
  "move-now": "M13 3 5 14h6l-1 7 9-11h-6z",
  "offer-draw": "M5 9h14M5 15h14",
  close: "m6 6 12 12M18 6 6 18",
  "whole-page": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  done: "m5 13 4 4L19 7",
  "step-first": "m17 6-6 6 6 6M7 6v12",
  "step-back": "m15 6-6 6 6 6",
  "step-forward continue": "m9 6 6 6-6 6",
  "step-last": "m7 6 6 6-6 6M17 6v12",
  pause: "M8 5v14M16 5v14",
  "play-on resume": "M7 5v14l12-7z",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  "analyse analyse-position": "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 21 21",
});
