/** The coach on the page: hints, the warning before a move, the review, and analysis. */

/** @import { Action, Page, Shown } from "../types.js" */
import { installHints } from "./hints.js";
import { ICONS } from "./icons.js";
import { installWarning } from "./warning.js";

/** @param {Shown} shown */
const hasMoves = ({ game }) => Boolean(game?.moves.length);

/** @param {Page} page */
export function install(page) {
  installHints(page);
  installWarning(page);

  /** @type {Action} */
  const review = {
    name: "review",
    place: "over",
    label: "coach.review",
    icon: ICONS.review,
    when: (shown) => (shown.mode === "match" || shown.mode === "side-board") && hasMoves(shown),
    run: async (shown) => (await import("./review.js")).openReview(page, shown),
  };
  page.addAction(review);
  page.addAction({ ...review, place: "side" });
  page.addAction({
    ...review,
    name: "review-game",
    label: "coach.review.menu",
    place: "menu",
    group: "learn",
  });
  page.addAction({
    name: "analyse",
    place: "side",
    label: "coach.analyse",
    icon: ICONS.review,
    when: (shown) => !hasMoves(shown),
    run: async (shown) => (await import("./analyse.js")).openAnalysis(page, shown),
  });
}
