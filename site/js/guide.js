/** The rules and the common questions, below the game. They need no Python. */

import { spotOf } from "./board/geometry.js";
import { el, find, svg } from "./dom.js";
import { on } from "./events.js";
import { loadStyles } from "./features.js";
import { loadWords, t } from "./i18n.js";

/**
 * Each step of the guide, with the pieces of its diagram and what is drawn under and over them.
 * @type {Record<string, {white: string, black: string, mill?: string, note?: string}>}
 */
const STEPS = {
  mill: { white: "b6 d6 f6 d3", black: "a4 f2 g1", mill: "M170 170H570", note: cross(570, 570) },
  protected: {
    white: "b6 d6 f6",
    black: "a1 d1 g1 e4",
    mill: "M70 670H670",
    note: cross(470, 370),
  },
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

/**
 * @param {number} x
 * @param {number} y
 */
function cross(x, y) {
  return `M${x - 46} ${y - 46}l92 92m0-92-92 92`;
}

/** @param {string} name */
function diagram(name) {
  const { mill, note, ...sides } = STEPS[name];
  const pieces = Object.entries(sides).flatMap(([side, points]) =>
    points.split(" ").map((point) => {
      const { x, y } = spotOf(point);
      return svg("use", { href: `#${side}`, transform: `translate(${x} ${y}) scale(1.3)` });
    }),
  );
  return svg(
    "svg",
    { viewBox: "-10 -10 760 760", role: "img", "aria-label": t(`guide.${name}.picture`) },
    svg("use", { href: "#lines", "stroke-width": 9 }),
    svg("use", { href: "#holes", "stroke-width": 32 }),
    mill && svg("path", { class: "mill", d: mill }),
    svg("g", { stroke: "none" }, ...pieces),
    note && svg("path", { class: "note halo", d: note }),
    note && svg("path", { class: "note", d: note }),
  );
}

/** @param {string} name */
function step(name) {
  const words = [el("h3", {}, t(`guide.${name}.title`)), el("p", {}, t(`guide.${name}.text`))];
  return el("div", { class: "step" }, diagram(name), el("div", {}, ...words));
}

/** @param {string} name */
function question(name) {
  const key = `guide.faq.${name}`;
  return el("div", {}, el("h3", {}, t(key)), el("p", {}, t(`${key}.answer`)));
}

/**
 * @param {string} name
 * @param {HTMLElement[]} parts
 */
function section(name, parts) {
  const heading = el("h2", { tabindex: -1 }, t(`guide.${name}`));
  return el("section", {}, heading, el("div", { class: "columns" }, ...parts));
}

function draw() {
  const limits = LIMITS.map((name) => el("p", {}, t(`guide.limits.${name}`)));
  find("#guide").replaceChildren(
    section("mills", ["mill", "protected"].map(step)),
    section("playing", ["place", "slide", "fly", "win"].map(step)),
    section("faq", QUESTIONS.map(question)),
    section("limits", limits),
    el("p", { class: "muted" }, el("a", { href: "licences.txt" }, t("guide.licences"))),
  );
}

export async function showGuide() {
  await Promise.all([loadWords("guide"), loadStyles("guide")]);
  draw();
  on("language", draw);
}
