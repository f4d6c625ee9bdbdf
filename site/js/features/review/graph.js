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

  /** Return the curve's points so far. The review works backward, so they are the last ones. */
  function curve() {
    const { remarks } = findings;
    const known = Object.values(remarks).map((one) => [across(one.index + 1), heightOf(one.lead)]);
    if (known.length === plies) known.unshift([0, heightOf(leadAtStart(remarks[0]))]);
    return known;
  }

  /** @param {number} ply */
  function draw(ply) {
    const known = curve();
    redraw(areas, known, () => {
      if (!known.length) return [];
      const [left, line] = [known[0][0], known.join("L")];
      const area = `M${left} 50L${line}V50z`;
      /** Clip the area to one side's half. @type {(side: string, y: number) => SVGElement} */
      const half = (side, y) =>
        svg(
          "svg",
          { y, width: 100, height: 50, viewBox: `0 ${y} 100 50` },
          svg("path", { class: side, d: area }),
        );
      return [
        half("white", 0),
        half("black", 50),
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
    setAttribute(slider, "aria-valuetext", inWords(ply, findings.remarks[ply - 1]));
  }

  return { element: el("div", { class: "review-graph" }, names, slider, picture), draw };
}
