/** Stroked paths in a box of 24 by 24. */

export const ICONS = {
  add: "M12 5v14M5 12h14",
  again: "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  flag: "M6 21V4M6 5c4-3 7 3 13 0v9c-6 3-9-3-13 0",
  hurry: "M13 3 5 14h6l-1 7 9-11h-6z",
  equal: "M5 9h14M5 15h14",
  close: "m6 6 12 12M18 6 6 18",
  first: "m17 6-6 6 6 6M7 6v12",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "m7 6 6 6-6 6M17 6v12",
  play: "M7 5v14l12-7z",
  keep: "M7 4h10v16l-5-4-5 4z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
};
