/** `?view=board`: only the board, its status and its steps, for a frame or a projector. */

/** @import { Action } from "../ui/buttons.js" */
import { el, find, setAttribute } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadStyles } from "../lib/lazy.js";
import { icon } from "../ui/icons.js";
import { stepActions } from "../ui/move-list.js";
import { gameAddress, isTeaching, linkTo } from "./address.js";
import { stage } from "./stage.js";

/** The buttons without which a game could not go on, or be found again after a tried move. */
const NEEDED = ["retry", "resume", "play-again", "main-line", "review-to-review"];

/** Restyle the page, and add the one link to the whole of it. */
export async function showBoardAlone() {
  document.documentElement.dataset.view = "board";
  const link = el("a", { id: "whole-page", class: "button square", target: "_blank" });
  link.append(icon("whole-page"));
  find("#bar").after(link);
  stage.addEventListener("refresh", () => {
    const { original } = stage.scene;
    // This match is stored nowhere, so only an address can take it along.
    const isPlayed = stage.atHome && original?.game.moves.length;
    const address = isPlayed ? gameAddress("", original) : stage.address;
    setAttribute(link, "href", linkTo(address));
    for (const name of ["title", "aria-label"]) setAttribute(link, name, t("link.whole-page"));
  });
  await loadStyles("board-alone");
}

/** Return a game's steps in place of its buttons. An exercise keeps its own. @param {Action[]} bar */
export function barAlone(bar) {
  if (!stage.scene.steps || isTeaching(stage.address)) return bar;
  const steps = Object.values(stepActions(stage.scene, stage.goTo));
  return [...steps, ...bar.filter(({ name }) => NEEDED.includes(name))];
}
