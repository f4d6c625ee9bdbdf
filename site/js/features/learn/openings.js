/** Lists the openings: practice first, and then the traps, each with a small board. */

/** @import { TrapSummary } from "../../lib/types.js" */
import { Grid, SIZE } from "../../board/grid.js";
import { SIDES } from "../../game/moves.js";
import { el, svg } from "../../lib/dom.js";
import { sideName, t } from "../../lib/i18n.js";
import { USUAL } from "../../lib/variants.js";
import { go } from "../../shell/router.js";
import { visits } from "../../storage/visits.js";
import { action, button } from "../../ui/buttons.js";
import { nextCard } from "./contents.js";

const PIECE_RADIUS = 52;

/** @param {TrapSummary[]} traps */
export const buildOpenings = (traps) => [practiceCard(), trapList(traps)];

/** Begin afresh, where a link would return to the last practice. @param {string} side */
function practise(side) {
  const address = `learn/openings/practice/${side}`;
  visits.keep(address, {});
  return go(address);
}

function practiceCard() {
  const buttons = SIDES.map((side) =>
    button(
      action(`practise-${side}`, () => practise(side), {
        tone: side === "white" ? "primary" : "",
      }),
    ),
  );
  const control = el("div", { class: "sides" }, ...buttons);
  return nextCard({ title: t("openings.lead"), text: t("openings.lead.about"), control });
}

/** @param {TrapSummary[]} traps */
const trapList = (traps) =>
  el(
    "section",
    { class: "learn wide" },
    el("h2", {}, t("openings.traps")),
    el("p", { class: "muted" }, t("openings.traps.about")),
    el("ol", { class: "tiles traps" }, ...traps.map(tile)),
  );

/** @param {TrapSummary} trap */
function tile(trap) {
  const words = el(
    "span",
    {},
    el("b", {}, t(`openings.trap.${trap.name}.name`)),
    el("span", {}, `${[...trap.leadIn, trap.mistake].join(" ")}?`),
    el("span", { class: "muted" }, t("openings.goes-wrong", { side: sideName(trap.loser) })),
  );
  return el("li", {}, el("a", { href: `#learn/openings/${trap.name}` }, diagram(trap), words));
}

/** @param {TrapSummary} trap */
function diagram({ pieces, mistake }) {
  const { spotOf, pathThrough } = new Grid(USUAL.geometry);
  const discs = Object.entries(pieces).map(([point, side]) => {
    const { x: cx, y: cy } = spotOf(point);
    return svg("circle", {
      class: point === mistake ? `${side} bad` : side,
      cx,
      cy,
      r: PIECE_RADIUS,
    });
  });
  const lines = svg("path", { d: USUAL.geometry.lines.map(pathThrough).join("") });
  return svg("svg", { viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" }, lines, ...discs);
}
