import { ICONS as PAGE_ICONS } from "../icons.js";

const CHART = "M3 4v16h18M7 15l4-5 3 3 6-7";
const TICK = "M4 13l5 5L20 6";

export const ICONS = {
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  review: CHART,
  back: PAGE_ICONS.back,
  forward: PAGE_ICONS.forward,
  better: TICK,
  advised: TICK,
  retry: PAGE_ICONS.again,
  "next-moment": "M12 4v10M12 19v.5",
  "play-on": PAGE_ICONS.play,
  "to-review": CHART,
  answer: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 10a2 2 0 1 0 .01 0",
};
