/** The rules, the common questions and the related games, under Play. They need no Python. */

import { Grid } from "../../board/grid.js";
import { cross } from "../../board/marks.js";
import { SIDES } from "../../game/moves.js";
import { el, find, svg } from "../../lib/dom.js";
import { t, worded } from "../../lib/i18n.js";
import { USUAL, VARIANTS, variantOf } from "../../lib/variants.js";
import { pageHistory } from "../../shell/history.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";

/**
 * A picture of a rule: the pieces, a mill, a piece to cross out, and an SVG path drawn on top.
 * @typedef {{white: string, black: string, mill?: string, taken?: string, note?: string}} Diagram
 */

/** Of each step of the rules, and of each related game's own rule. @type {Record<string, Diagram>} */
const DIAGRAMS = {
  mill: { white: "b6 d6 f6 d3", black: "a4 f2 g1", mill: "b6 f6", taken: "f2" },
  protected: { white: "b6 d6 f6", black: "a1 d1 g1 e4", mill: "a1 g1", taken: "e4" },
  place: { white: "d6 b4", black: "f4 d2", note: "M370 216a54 54 0 1 0 .01 0" },
  slide: { white: "a4 d6 f2 e5", black: "g7 b2 d3 f4", note: "M70 310V100m-40 44 40-44 40 44" },
  fly: {
    white: "a1 d7 g7",
    black: "a4 d2 f4 e3 f6",
    note: "M120 620Q330 400 130 120m-4 60 4-60 58 14",
  },
  win: { white: "a4 d7 g4 d1 d6", black: "a7 g7 g1 a1" },
  three: { white: "a3 b2 c1", black: "b3 a1 c2", mill: "a3 c1" },
  six: { white: "b4 c4 d4 a1", black: "c5 e3 b2 c1", mill: "b4 d4" },
  lasker: {
    white: "a4 d6",
    black: "f4 d2",
    note: "M70 310V100m-40 44 40-44 40 44M570 116a54 54 0 1 0 .01 0",
  },
  twelve: { white: "a7 b6 c5 f2", black: "d6 g4 b2 d1", mill: "a7 c5" },
  morabaraba: {
    white: "a7 d7 g7 b6 f6",
    black: "a4 f4 d2 e3 g1",
    mill: "a7 g7",
    note: cross({ x: 370, y: 170 }, 40),
  },
};
const QUESTIONS = ["mill", "protected", "fly", "computer", "saved"];
const LIMITS = ["local", "variants", "claims", "storage"];

/** Draw a path over its halo. @param {string} look @param {string} [d] */
const outlined = (look, d) =>
  d ? [`${look} halo`, look].map((name) => svg("path", { class: name, d })) : [];

/** @param {string} name Of a step, or of a related game. @param {boolean} [isPlain] For paper. */
function diagram(name, isPlain) {
  const { spotOf, pathThrough, lines, holes, size } = new Grid(variantOf(name).geometry);
  const shown = DIAGRAMS[name];
  const { mill, taken, note = taken && cross(spotOf(taken), 46) } = shown;
  const pieces = SIDES.flatMap((side) =>
    shown[side].split(" ").map((point) => {
      const { x, y } = spotOf(point);
      if (isPlain) return svg("circle", { cx: x, cy: y, r: 42, class: side });
      return svg("use", { href: `#${side}`, transform: `translate(${x} ${y}) scale(1.3)` });
    }),
  );
  const key = `guide.${name}.picture`;
  return svg(
    "svg",
    {
      viewBox: `-10 -10 ${size + 20} ${size + 20}`,
      role: "img",
      "aria-label": t(key),
      "data-label": key,
    },
    svg("path", { d: lines, "stroke-width": 9 }),
    svg("path", { d: holes, "stroke-width": 32 }),
    ...outlined("mill", mill && pathThrough(mill.split(" "))),
    svg("g", { stroke: "none" }, ...pieces),
    ...outlined("note", note),
  );
}

/** @type {(heading: string, text: string) => HTMLElement} */
const passage = (heading, text) =>
  el("div", {}, worded("h3", heading, { tabindex: -1 }), worded("p", text));

/** @param {string} name */
function step(name, heading = `guide.${name}.title`) {
  const words = passage(heading, `guide.${name}.text`);
  return el("div", { class: "step", "data-step": name }, diagram(name), words);
}

/** @type {(name: string, parts: HTMLElement[]) => HTMLElement} */
function section(name, parts) {
  const heading = worded("h2", `guide.${name}`, { tabindex: -1 });
  return el("section", {}, heading, el("div", { class: "columns" }, ...parts));
}

/** Write the guide below the game, and return the function that scrolls to it. */
export function install() {
  const relatives = VARIANTS.filter((variant) => variant !== USUAL).map(({ name }) =>
    step(name, `game.${name}.name`),
  );
  const questions = QUESTIONS.map((name) =>
    passage(`guide.faq.${name}`, `guide.faq.${name}.answer`),
  );
  const limits = LIMITS.map((name) => worded("p", `guide.limits.${name}`));
  find("#guide").replaceChildren(
    section("mills", [step("mill"), step("protected")]),
    section("playing", [step("place"), step("slide"), step("fly"), step("win")]),
    section("faq", questions),
    section("limits", limits),
    section("family", [worded("p", "guide.family.text", { class: "lead" }), ...relatives]),
    el("p", { class: "muted" }, worded("a", "guide.licences", { href: "licences.txt" })),
  );
  return { showGuide, plainDiagram: (/** @type {string} */ name) => diagram(name, true) };
}

/** Go to the guide, as a step that Back undoes. @param {string} [rules] A related game's, for its part. */
async function showGuide(rules) {
  if (stage.atHome) pageHistory.keepScroll();
  else await go("play");
  const heading = find(rules ? `#guide [data-step=${variantOf(rules).name}] h3` : "#guide h2");
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}
