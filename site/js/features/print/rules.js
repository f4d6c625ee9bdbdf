/** The sheets to play from: a board, and the rules. */

/** @import { Variant } from "../../lib/types.js" */
import { Grid, MARGIN } from "../../board/grid.js";
import { smallBoard } from "../../board/small-board.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { USUAL, variantName } from "../../lib/variants.js";
import { sheet } from "./sheet.js";

const STEPS = ["place", "mill", "protected", "slide", "fly", "win"];
/** The guide's passages on each game, where its own is not the only one. @type {Record<string, string[]>} */
const PASSAGES = { nine: [], morabaraba: ["twelve", "morabaraba"] };
/** Just room for the outer points, so that bottle caps fit side by side. */
const EDGE = 12;

/** @param {string[]} names */
const passages = (names) => names.map((name) => t(`guide.${name}.text`)).join(" ");

/** @param {Variant} variant */
export function boardSheet(variant) {
  const board = smallBoard(variant);
  const [corner, side] = [MARGIN - EDGE, new Grid(variant.geometry).size - 2 * (MARGIN - EDGE)];
  board.setAttribute("viewBox", `${corner} ${corner} ${side} ${side}`);
  const own = passages(PASSAGES[variant.name] ?? [variant.name]);
  // Three men's morris has its whole rules in its own passage.
  const usual =
    variant.name !== "three" &&
    el("p", {}, own && el("b", {}, `${t("print.otherwise")} `), passages(STEPS));
  return sheet("board", variantName(variant), board, own && el("p", {}, own), usual);
}

/** @param {(name: string) => Element} pictureOf Draws a step of the guide in black and white. */
export function rulesSheet(pictureOf) {
  const steps = STEPS.map((name) => {
    const words = [el("h3", {}, t(`guide.${name}.title`)), el("p", {}, passages([name]))];
    return el("li", {}, pictureOf(name), el("div", {}, ...words));
  });
  const questions = ["mill", "protected"].map((name) =>
    el("p", {}, el("b", {}, t(`guide.faq.${name}`)), " ", t(`guide.faq.${name}.answer`)),
  );
  return sheet("rules", variantName(USUAL), el("ul", {}, ...steps), ...questions);
}
