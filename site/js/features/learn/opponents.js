/** Draws the seven opponents as a path. */

/** @import { Overview } from "../../lib/types.js" */
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { challenge } from "../../match/new-game.js";
import { press } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { portrait } from "../../ui/seats.js";
import { muted, wideCard } from "./cards.js";

/** @param {Overview} overview */
export function opponentPath({ opponents, nextOpponent }) {
  const stops = Object.entries(opponents).map(([level, beaten]) =>
    el("li", {}, stop(+level, beaten, +level === nextOpponent)),
  );
  const list = el("ol", { class: "opponents" }, ...stops);
  return wideCard(el("h2", {}, t("path.opponents")), muted(t("path.opponents.about")), list);
}

/** @type {(level: number, beaten: boolean, isNext: boolean) => HTMLElement} */
const stop = (level, beaten, isNext) =>
  el(
    "button",
    {
      type: "button",
      title: t(`level.${level}.about`),
      "data-level": level,
      "data-beaten": beaten,
      "aria-current": isNext && "step",
      onclick: () => press(() => challenge(level)),
    },
    portrait(level),
    el("b", {}, t(`level.${level}.name`)),
    el("span", { class: "muted" }, t("seat.level", { level })),
    beaten &&
      el("span", { class: "mark", role: "img", "aria-label": t("path.beaten") }, icon("done")),
  );
