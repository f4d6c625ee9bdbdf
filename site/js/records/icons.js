/** Stroked paths in a box of 24 by 24. */

export const PATHS = {
  open: "M3 19V5h6l2 3h10v11zM12 11v5M9.5 13.5 12 16l2.5-2.5",
  games: "M4 4h16v4H4zM5 8v12h14V8M10 12h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  lens: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 21 21",
};
