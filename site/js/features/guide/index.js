/** The rules and the common questions, below the game. They need no Python. */

import { Grid } from "../../board/grid.js";
import { cross } from "../../board/marks.js";
import { SIDES } from "../../game/moves.js";
import { el, find, svg } from "../../lib/dom.js";
import { t, worded } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";

/**
 * Its pieces, a mill, the piece that is taken, and any other path over them.
 * @typedef {{white: string, black: string, mill?: string, taken?: string, note?: string}} Diagram
 */

/** @type {Record<string, Diagram>} */
const STEPS = {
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
};
const QUESTIONS = ["mill", "protected", "fly", "computer", "saved"];
const LIMITS = ["local", "variants", "claims", "storage"];

/** @param {string} name @param {Grid} grid */
function diagram(name, { spotOf, pathThrough }) {
  const { mill, taken, note = taken && cross(spotOf(taken), 46) } = STEPS[name];
  const pieces = SIDES.flatMap((side) =>
    STEPS[name][side].split(" ").map((point) => {
      const { x, y } = spotOf(point);
      return svg("use", { href: `#${side}`, transform: `translate(${x} ${y}) scale(1.3)` });
    }),
  );
  const key = `guide.${name}.picture`;
  return svg(
    "svg",
    { viewBox: "-10 -10 760 760", role: "img", "aria-label": t(key), "data-label": key },
    svg("use", { href: "#lines", "stroke-width": 9 }),
    svg("use", { href: "#holes", "stroke-width": 32 }),
    mill && svg("path", { class: "mill", d: pathThrough(mill.split(" ")) }),
    svg("g", { stroke: "none" }, ...pieces),
    ...["note halo", "note"].map((look) => note && svg("path", { class: look, d: note })),
  );
}

/** @type {(heading: string, text: string) => HTMLElement} */
const passage = (heading, text) => el("div", {}, worded("h3", heading), worded("p", text));

/** @type {(name: string, parts: HTMLElement[]) => HTMLElement} */
function section(name, parts) {
  const heading = worded("h2", `guide.${name}`, { tabindex: -1 });
  return el("section", {}, heading, el("div", { class: "columns" }, ...parts));
}

export function install() {
  const grid = new Grid(SETUP.geometry);
  /** @param {string} name */
  const step = (name) => {
    const words = passage(`guide.${name}.title`, `guide.${name}.text`);
    return el("div", { class: "step" }, diagram(name, grid), words);
  };
  const questions = QUESTIONS.map((name) =>
    passage(`guide.faq.${name}`, `guide.faq.${name}.answer`),
  );
  const limits = LIMITS.map((name) => worded("p", `guide.limits.${name}`));
  find("#guide").replaceChildren(
    section("mills", ["mill", "protected"].map(step)),
    section("playing", ["place", "slide", "fly", "win"].map(step)),
    section("faq", questions),
    section("limits", limits),
    el("p", { class: "muted" }, worded("a", "guide.licences", { href: "licences.txt" })),
  );
}

export function open() {
  find("#guide h2").focus({ preventScroll: true });
  find("#guide").scrollIntoView();
}
