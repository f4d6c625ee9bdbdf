/** What only screen readers are told. The status line speaks for itself. */

/** @import { PartialView } from "../lib/types.js" */
import { SIDES } from "../game/moves.js";
import { el, find } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";

const KEPT_LINES = 6;
const log = find("#announcer");

/** @param {string} text */
export function announce(text) {
  log.append(el("p", {}, text));
  if (log.children.length > KEPT_LINES) log.firstChild?.remove();
}

/** @param {PartialView} view */
export function positionInWords({ pieces, hands, turn }) {
  const sides = SIDES.map((side) => {
    const points = Object.keys(pieces).filter((point) => pieces[point] === side);
    const values = { side: sideName(side), points: points.sort().join(", "), count: hands[side] };
    return `${t(points.length ? "told.side" : "told.side.none", values)} ${t("told.hand", values)}`;
  });
  return `${sides.join(" ")} ${t("turn.of", { side: sideName(turn) })}.`;
}
