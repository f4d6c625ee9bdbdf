/** Who stood better through the game. A slider lies over the picture, and moves through it. */

/** @import { Findings } from "./findings.js" */
/** @import { Remark } from "./words.js" */
import { el, redraw, setAttribute, svg } from "../dom.js";
import { t } from "../i18n.js";
import { verdictInWords } from "./words.js";

/** How far from level an expected score must be to count as standing better. */
const CLEAR_LEAD = 0.2;

/** @param {number} white */
const heightOf = (white) => 92 - 84 * white;

/**
 * @param {number} turn
 * @param {Remark | undefined} remark
 */
function inWords(turn, remark) {
  if (!remark) return turn ? `${turn}` : t("coach.graph.start");
  const lead = remark.white - 0.5;
  const side = t(lead > 0 ? "side.white" : "side.black");
  const standing = t(`coach.graph.${Math.abs(lead) < CLEAR_LEAD ? "level" : "ahead"}`, { side });
  return `${remark.move}, ${verdictInWords(remark)}, ${standing}`;
}

/**
 * @param {Findings} findings
 * @param {(turn: number) => void} goTo
 */
export function makeGraph(findings, goTo) {
  const turns = findings.game.moves.length;
  /** @param {number} turn */
  const across = (turn) => (100 * turn) / turns;
  const areas = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const dots = svg("g");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  const slider = el("input", {
    type: "range",
    min: 0,
    max: turns,
    "data-action": "review-graph",
    oninput: ({ target }) => goTo(target.valueAsNumber),
  });
  const picture = svg("svg", { "aria-hidden": "true" }, areas, cursor, dots);

  /** The review works backward, so what is known is always the end of the game. */
  function curve() {
    const known = findings.remarks.flatMap((remark, index) =>
      remark ? [[across(index + 1), heightOf(remark.white)]] : [],
    );
    if (known.length === turns) known.unshift([0, known[0][1]]);
    return known;
  }

  /** @param {number} turn */
  function draw(turn) {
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
      const { verdict, white } = /** @type {Remark} */ (findings.remarks[index]);
      const r = verdict === "mistake" ? 5.5 : 3.5;
      return { class: verdict, r, cx: `${across(index + 1)}%`, cy: `${heightOf(white)}%` };
    });
    redraw(dots, marked, () => marked.map((dot) => svg("circle", dot)));
    for (const end of ["x1", "x2"]) setAttribute(cursor, end, `${across(turn)}%`);
    slider.valueAsNumber = turn;
    setAttribute(slider, "aria-label", t("coach.graph"));
    setAttribute(slider, "aria-valuetext", inWords(turn, findings.remarks[turn - 1]));
  }

  return { element: el("div", { class: "review-graph" }, slider, picture), draw };
}
