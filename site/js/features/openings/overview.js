/** The page of the openings: practice first, and then the traps, each with a small board. */

import { Grid, SIZE } from "../../board/grid.js";
/** @import { Summary } from "./words.js" */
import { Contents, nextCard } from "../../exercise/contents.js";
import { SIDES } from "../../game/moves.js";
import { el, svg } from "../../lib/dom.js";
import { sideName, t } from "../../lib/i18n.js";
import { USUAL } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { action, button } from "../../ui/buttons.js";
import { Practice } from "./practice.js";
import { OVERVIEW, trapWords } from "./words.js";

const PIECE_RADIUS = 52;

/** @param {{scrollY?: number}} [kept] */
export const openOverview = (kept) =>
  new Contents({
    name: "openings",
    address: OVERVIEW,
    title: () => t("openings.title"),
    ask: () => python.request("openings.traps"),
    build: ({ traps }) => [practiceCard(), trapList(traps)],
  }).open(kept);

/** Its buttons begin afresh, where a link would return to the last practice. */
function practiceCard() {
  const buttons = SIDES.map((side) =>
    button(
      action(`practise-${side}`, () => new Practice(side).open(), {
        tone: side === "white" ? "primary" : "",
      }),
    ),
  );
  const control = el("div", { class: "sides" }, ...buttons);
  return nextCard({ title: t("openings.lead"), text: t("openings.lead.about"), control });
}

/** @param {Summary[]} traps */
const trapList = (traps) =>
  el(
    "section",
    { class: "learn wide" },
    el("h2", {}, t("openings.traps")),
    el("p", { class: "muted" }, t("openings.traps.about")),
    el("ol", { class: "tiles traps" }, ...traps.map(tile)),
  );

/** @param {Summary} trap */
function tile(trap) {
  const words = el(
    "span",
    {},
    el("b", {}, trapWords(trap, "name")),
    el("span", {}, `${[...trap.leadIn, trap.mistake].join(" ")}?`),
    el("span", { class: "muted" }, t("openings.goes-wrong", { side: sideName(trap.loser) })),
  );
  return el("li", {}, el("a", { href: `#${OVERVIEW}/${trap.name}` }, diagram(trap), words));
}

/** @param {Summary} trap */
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
