/** Draws each move's value on the point where the next tap would choose it, and their legend. */

/** @import { Turn } from "../../game/turn.js" */
/** @import { MoveValue, Report } from "../../lib/types.js" */
import { parts } from "../../game/moves.js";
import { el, find, redraw, setAttribute, svg } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { board } from "../../shell/input.js";
import { stage } from "../../shell/stage.js";
import { valueInWords } from "./words.js";

/** Each value's outline. A win points up and a loss down, so colour is not the only difference. */
const SHAPES = {
  win: "M0-31 30 20H-30z",
  draw: "M-13-13H13V13H-13z",
  loss: "M0 31 30-20H-30z",
};
const TEXT_Y = { win: 14, draw: 9, loss: 4 };

const layer = svg("svg", { class: "badges", "aria-hidden": "true" });
const legend = el("small", { class: "legend", "aria-hidden": "true" });

/** Draw a badge: filled for a proof, and hollow for an opinion. @param {MoveValue} badge */
const shapeOf = ({ value, isProven, moves, isExact, isTesting }) => [
  svg("path", { class: "outline", d: SHAPES[value] }),
  svg("path", { class: `${value} ${isProven ? "proven" : "opinion"}`, d: SHAPES[value] }),
  (isTesting || isExact) && svg("text", { y: TEXT_Y[value] }, isTesting ? "!" : `${moves}`),
];

/** Draw a badge to stand beside words. @param {MoveValue} badge */
export const badgeIcon = (badge) =>
  svg(
    "svg",
    { class: "badge", viewBox: "-36 -36 72 72", "aria-hidden": "true" },
    ...shapeOf(badge),
  );

/**
 * Group the moves by the point of the next tap, the best first.
 * @param {MoveValue[]} values @param {Turn} turn
 */
function byNextTap(values, { selected, step }) {
  /** @type {Record<string, MoveValue[]>} */
  const groups = {};
  for (const value of values) {
    const { source, target, removed, step: own } = parts(value.move);
    const point = step
      ? own === step && removed
      : selected
        ? source === selected && target
        : (source ?? target);
    if (point) groups[point] = [...(groups[point] ?? []), value];
  }
  return Object.entries(groups);
}

/** Rate a point by its best move. @param {MoveValue[]} values @returns {MoveValue} */
function badgeFor(values) {
  const [best] = values;
  const isProven = best.isProven && (best.value === "win" || values.every((one) => one.isProven));
  const isExact = isProven && best.isExact;
  const isTesting = values.some((one) => one.isTesting);
  return { ...best, isProven, moves: isExact ? best.moves : null, isExact, isTesting };
}

/** Name each kind of badge once, by one with a number if there is any. @param {MoveValue[]} badges */
function legendOf(badges) {
  /** @type {Record<string, MoveValue>} */
  const kinds = {};
  for (const badge of badges) {
    const kind = `${badge.value} ${badge.isProven}`;
    if (!kinds[kind]?.isExact) kinds[kind] = { ...badge, isTesting: false };
  }
  const testing = badges.find((badge) => badge.isTesting);
  return [
    ...Object.values(kinds).map((badge) => el("span", {}, badgeIcon(badge), valueInWords(badge))),
    testing && el("span", {}, badgeIcon(testing), t("analysis.testing")),
  ];
}

/** @param {Report} [report] */
export function drawBadges(report) {
  const [{ turn }, { grid }] = [stage, board];
  const groups = byNextTap(report && !report.areEqual ? report.moves : [], turn);
  const badges = groups.map(([point, group]) => ({ point, ...badgeFor(group) }));
  setAttribute(layer, "viewBox", grid.viewBox);
  redraw(layer, [badges, grid.orientation], () =>
    badges.map((badge) => {
      const { x, y } = grid.spotOf(badge.point);
      const data = { "data-badge": badge.point, "data-value": badge.value };
      const place = { class: "badge", transform: `translate(${x} ${y})` };
      return svg("g", { ...place, ...data }, ...shapeOf(badge));
    }),
  );
  redraw(legend, [badges, language()], () => legendOf(badges));
  // Only the status line is always in sight with the board.
  const status = find("#status");
  status.classList.toggle("by-legend", badges.length > 0 && !turn.step && !turn.refusal);
  if (!legend.parentNode) status.append(legend);
  if (!layer.parentNode) find("#board").append(layer);
}

export function hideBadges() {
  layer.remove();
  legend.remove();
}
