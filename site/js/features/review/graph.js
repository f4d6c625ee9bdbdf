/** Draws who stood better through the game, under a slider that moves through it. */

/** @import { Remark } from "../../lib/types.js" */
/** @import { Findings } from "./findings.js" */
import { SIDES } from "../../game/moves.js";
import { el, redraw, setAttribute, svg } from "../../lib/dom.js";
import { sideName, t, worded } from "../../lib/i18n.js";
import { verdictInWords } from "./words.js";

/** @param {number} lead */
const heightOf = (lead) => 50 - 44 * lead;

/** Return White's lead before the first move. @param {Remark} first */
function leadAtStart({ verdict, before, side, lead }) {
  if (verdict !== "mistake") return lead;
  return before === "win" ? { white: 0.5, black: -0.5 }[side] : 0;
}

/** @param {number} ply @param {Remark | undefined} remark */
function inWords(ply, remark) {
  if (!remark) return ply ? `${ply}` : t("coach.graph.start");
  const { move, leader } = remark;
  const standing = leader
    ? t("coach.graph.ahead", { side: sideName(leader) })
    : t("coach.graph.level");
  return `${move}. ${verdictInWords(remark)}. ${standing}`;
}

/** @param {Findings} findings @param {(ply: number) => void} goTo */
export function makeGraph(findings, goTo) {
  const plies = findings.game.moves.length;
  /** @param {number} ply */
  const across = (ply) => (100 * ply) / plies;
  const areas = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const dots = svg("g");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  const slider = el("input", {
    type: "range",
    min: 0,
    max: plies,
    "data-action": "review-graph",
    oninput: ({ target }) => goTo(target.valueAsNumber),
  });
  const labels = SIDES.map((side) => worded("span", `side.${side}`));
  const names = el("div", { class: "sides", "aria-hidden": "true" }, ...labels);
  const picture = svg("svg", { "aria-hidden": "true" }, areas, cursor, dots);

  /** @param {number} ply */
  function draw(ply) {
    const { remarks } = findings;
    // The review works backward, so the points so far are the last ones.
    const known = Object.values(remarks).map((one) => [across(one.index + 1), heightOf(one.lead)]);
    if (remarks[0]) known.unshift([0, heightOf(leadAtStart(remarks[0]))]);
    redraw(areas, known, () => {
      if (!known.length) return [];
      const [left, line] = [known[0][0], known.join("L")];
      const halves = SIDES.map((side, index) => {
        const clip = { y: 50 * index, width: 100, height: 50, viewBox: `0 ${50 * index} 100 50` };
        return svg("svg", clip, svg("path", { class: side, d: `M${left} 50L${line}V50z` }));
      });
      return [
        ...halves,
        svg("path", { class: "level", d: `M${left} 50H100` }),
        svg("path", { class: "curve", d: `M${line}` }),
      ];
    });
    const marked = findings.marked.map(({ index, verdict, lead, isMoment }) => {
      const r = isMoment ? 5.5 : 3.5;
      return { class: verdict, r, cx: `${across(index + 1)}%`, cy: `${heightOf(lead)}%` };
    });
    redraw(dots, marked, () => marked.map((dot) => svg("circle", dot)));
    for (const end of ["x1", "x2"]) setAttribute(cursor, end, `${across(ply)}%`);
    slider.valueAsNumber = ply;
    setAttribute(slider, "aria-label", t("coach.graph"));
    setAttribute(slider, "aria-valuetext", inWords(ply, remarks[ply - 1]));
  }

  return { element: el("div", { class: "review-graph" }, names, slider, picture), draw };
}
