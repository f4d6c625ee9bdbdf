/** The sheets to play from: a board, and the rules. */

/** @import { Variant } from "../../lib/types.js" */
import { Grid, MARGIN } from "../../board/grid.js";
import { smallBoard } from "../../board/small-board.js";
import { el, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { USUAL, variantName } from "../../lib/variants.js";
import { sheet } from "./sheet.js";

const STEPS = ["place", "mill", "protected", "slide", "fly", "win"];
/** The steps that come with their common question. */
const ASKED = ["mill", "protected"];
/** The guide's passages on each game, where its own is not the only one. @type {Record<string, string[]>} */
const PASSAGES = { nine: STEPS, morabaraba: ["twelve", "morabaraba"] };
/** The usual steps that a related game shares, where that is not all but placing. @type {Record<string, string[]>} */
const SHARED = { nine: [], three: [], six: ["mill", "protected", "slide", "win"] };
/** Just room for the outer points, so that bottle caps fit side by side. */
const EDGE = 12;

/** @param {string[]} names */
const passages = (names) => names.map((name) => t(`guide.${name}.text`)).join(" ");

/** @param {Variant} variant */
export function boardSheet(variant) {
  const board = smallBoard(variant);
  const grid = new Grid(variant.geometry);
  board.append(...variant.geometry.points.map((name) => svg("text", grid.spotOf(name), name)));
  const [corner, side] = [MARGIN - EDGE, grid.size - 2 * (MARGIN - EDGE)];
  board.setAttribute("viewBox", `${corner} ${corner} ${side} ${side}`);
  const own = el("p", {}, passages(PASSAGES[variant.name] ?? [variant.name]));
  const shared = passages(SHARED[variant.name] ?? STEPS.slice(1));
  const usual = variant !== USUAL && el("p", {}, `${t("print.placing")} ${shared}`);
  return sheet("board", variantName(variant), board, own, usual);
}

/** @param {(name: string) => Element} pictureOf Draws a step of the guide in black and white. */
export function rulesSheet(pictureOf) {
  const steps = STEPS.map((name) => {
    const words = [el("h3", {}, t(`guide.${name}.title`)), el("p", {}, passages([name]))];
    const faq = `guide.faq.${name}`;
    if (ASKED.includes(name)) words.push(el("p", {}, el("b", {}, t(faq)), " ", t(`${faq}.answer`)));
    return el("li", {}, pictureOf(name), el("div", {}, ...words));
  });
  return sheet("rules", variantName(USUAL), el("ul", {}, ...steps));
}
