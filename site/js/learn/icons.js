/** Stroked paths in a box of 24 by 24. @type {Record<string, string>} */
export const LEARN_ICONS = {
  lessons: "m2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  puzzles: "M4 8h4.5a2.5 2.5 0 1 1 3 0H16v4.5a2.5 2.5 0 1 1 0 3V20H4z",
  daily: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  done: "m5 13 4 4L19 7",
  pause: "M8 5v14M16 5v14",
  trap: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.5",
};
