/** Who stood better through the game. A slider lies over the picture, and moves through it. */

/** @import { Annotation, Findings } from "./findings.js" */
import { el, redraw, setAttribute, svg } from "../../lib/dom.js";
import { sideName, t } from "../../lib/i18n.js";
import { verdictInWords } from "./findings.js";

/** @param {number} white */
const heightOf = (white) => 92 - 84 * white;

/** @param {number} ply @param {Annotation | undefined} annotation */
function inWords(ply, annotation) {
  if (!annotation) return ply ? `${ply}` : t("coach.graph.start");
  const { move, leader } = annotation;
  const standing = leader
    ? t("coach.graph.ahead", { side: sideName(leader) })
    : t("coach.graph.level");
  return `${move}, ${verdictInWords(annotation)}, ${standing}`;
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
  const picture = svg("svg", { "aria-hidden": "true" }, areas, cursor, dots);

  /** The review works backward, so what is known is always the end of the game. */
  function curve() {
    const known = findings.annotations.flatMap((annotation, index) =>
      annotation ? [[across(index + 1), heightOf(annotation.white)]] : [],
    );
    if (known.length === plies) known.unshift([0, known[0][1]]);
    return known;
  }

  /** @param {number} ply */
  function draw(ply) {
    const known = curve();
    redraw(areas, known, () => {
      if (!known.length) return [];
      const [left, line] = [known[0][0], known.join("L")];
      return [
        svg("path", { class: "black", d: `M${left} 0L${line}V0z` }),
        svg("path", { class: "white", d: `M${left} 100L${line}V100z` }),
        svg("path", { class: "level", d: `M${left} 50H100` }),
        svg("path", { class: "curve", d: `M${line}` }),
      ];
    });
    const marked = findings.moments.map((index) => {
      const { verdict, white } = findings.annotations[index];
      const r = verdict === "mistake" ? 5.5 : 3.5;
      return { class: verdict, r, cx: `${across(index + 1)}%`, cy: `${heightOf(white)}%` };
    });
    redraw(dots, marked, () => marked.map((dot) => svg("circle", dot)));
    for (const end of ["x1", "x2"]) setAttribute(cursor, end, `${across(ply)}%`);
    slider.valueAsNumber = ply;
    setAttribute(slider, "aria-label", t("coach.graph"));
    setAttribute(slider, "aria-valuetext", inWords(ply, findings.annotations[ply - 1]));
  }

  return { element: el("div", { class: "review-graph" }, slider, picture), draw };
}
