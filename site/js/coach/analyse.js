/** A position to analyse: moves can be tried for both sides, and the computer gives its view. */

/** @import { Page, Shown } from "../types.js" */
import { el } from "../dom.js";
import { t } from "../i18n.js";
import { Outlook } from "./outlook.js";
import { playOnButton, stepButtons } from "./steps.js";

/**
 * @param {Page} page
 * @param {Shown} shown
 */
export function openAnalysis(page, { game }) {
  if (!game) return;
  const outlook = new Outlook(page);
  const panel = el("p", { class: "muted" });
  return page.openSideBoard({
    game,
    name: "analysis",
    title: () => t("coach.analyse.title"),
    panel,
    leave: () => outlook.stop(),
    decorate(scene, board) {
      const { words, play } = outlook.on(scene, board);
      const [back, forward] = stepButtons(board);
      panel.textContent = `${t("side-board.branched")} ${t("coach.review.honesty")}`;
      return { ...scene, ...words, actions: [back, play, playOnButton(page, board), forward] };
    },
  });
}
