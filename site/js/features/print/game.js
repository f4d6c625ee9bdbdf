/** A review or an analysis on paper: its moves, its comments, and diagrams of its marked moves. */

/** @import { Node } from "../../game/tree.js" */
/** @import { Nodes, Original, Placement } from "../../lib/types.js" */
/** @import { Scene } from "../../ui/scene.js" */
import { after, moveNumber, opponent, SIDES, sideAt, startOf } from "../../game/moves.js";
import { mainline, treeOf } from "../../game/tree.js";
import { el, find } from "../../lib/dom.js";
import { sideName, t } from "../../lib/i18n.js";
import { variantName, variantOf } from "../../lib/variants.js";
import { rowsOf } from "../../ui/move-tree.js";
import { diagram, sheet, turnAndHands } from "./sheet.js";

/** @param {Node} node @param {string} number */
const written = ({ move, mark = "" }, number) => el("b", {}, `${number}${move}${mark}`);

/** @param {Original} original @param {Nodes} nodes @param {Scene} scene */
export function gameSheet({ game, outcome, known = {} }, nodes, { names, isUnfinished }) {
  const [root, variant] = [treeOf(nodes), variantOf(game.rules)];
  const line = mainline(root).slice(0, game.moves.length || undefined);
  let position = startOf(game, variant);
  const figures = game.start && line.length ? [figure(position, t("print.start"))] : [];
  line.forEach((node, index) => {
    const number = `${moveNumber(game, index)}${sideAt(game, index) === "white" ? "." : "…"} `;
    const move = `${number}${node.move}${node.mark ?? ""}`;
    if (node.mark || node.comment)
      figures.push(figure(position, t("print.before", { move }), { move: node.move }));
    position = after(position, node.move);
  });
  figures.push(figure(position, t("print.end"), { isOver: Boolean(outcome) }));
  const players = SIDES.map((side) => names?.[side] || sideName(side)).join(" – ");
  const loser = sideName(opponent(outcome?.winner ?? "white"));
  const ending = outcome && `${outcome.result} · ${t(`end.${outcome.reason}`, { loser })}`;
  const houseRules = find("#house-rules");
  return sheet(
    "game",
    variantName(variant),
    el("p", {}, [players, known.Event, known.Date, ending].filter(Boolean).join(" · ")),
    !houseRules.hidden && el("p", {}, houseRules.textContent),
    isUnfinished && el("p", {}, t("print.unfinished")),
    el("ol", {}, ...rowsOf(root, game, written)),
    el("div", {}, ...figures),
  );
}

/** @param {Placement} position @param {string} caption @param {{move?: string, isOver?: boolean}} [more] */
function figure(position, caption, { move, isOver } = {}) {
  const words = [el("b", {}, caption), ...(isOver ? [] : turnAndHands(position))];
  return el("figure", {}, diagram(position, move), el("figcaption", {}, ...words));
}
