/** Draws the seven opponents as a path. */

/** @import { Opponent } from "../../lib/types.js" */
import { against, NEW_GAME } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { match } from "../../match/match.js";
import { mayReplace } from "../../match/new-game.js";
import { choose } from "../../storage/settings.js";
import { press } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { portrait } from "../../ui/seats.js";

/** @param {number} level */
export async function challenge(level) {
  if (!(await mayReplace())) return;
  choose({ level });
  match.start(NEW_GAME, against("white", level));
}

/** @param {Opponent[]} opponents @param {number | null} next */
export function opponentPath(opponents, next) {
  /** @param {Opponent} opponent */
  const stop = ({ level, beaten }) =>
    el(
      "button",
      {
        type: "button",
        title: t(`level.${level}.about`),
        "data-level": level,
        "data-beaten": beaten,
        "aria-current": level === next && "step",
        onclick: () => press(() => challenge(level)),
      },
      portrait(level),
      el("b", {}, t(`level.${level}.name`)),
      el("span", { class: "muted" }, t("seat.level", { level })),
      beaten &&
        el("span", { class: "mark", role: "img", "aria-label": t("path.beaten") }, icon("done")),
    );
  return el(
    "section",
    { class: "learn wide" },
    el("h2", {}, t("path.opponents")),
    el("p", { class: "muted" }, t("path.opponents.about")),
    el("ol", { class: "opponents" }, ...opponents.map((one) => el("li", {}, stop(one)))),
  );
}
