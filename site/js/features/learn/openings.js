/** Lists the openings: practice first, and then the traps, each with a small board. */

/** @import { TrapSummary } from "../../lib/types.js" */
import { smallBoard } from "../../board/small-board.js";
import { SIDES } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { sideName, t } from "../../lib/i18n.js";
import { USUAL } from "../../lib/variants.js";
import { go } from "../../shell/router.js";
import { visits } from "../../storage/visits.js";
import { action, button } from "../../ui/buttons.js";
import { muted, nextCard, wideCard } from "./cards.js";

/** @param {TrapSummary[]} traps */
export function buildOpenings(traps) {
  const sides = el("div", { class: "sides" }, ...SIDES.map(practiceButton));
  const list = el("ol", { class: "tiles traps" }, ...traps.map(tile));
  return [
    nextCard(t("openings.lead"), t("openings.lead.about"), sides),
    wideCard(el("h2", {}, t("openings.traps")), muted(t("openings.traps.about")), list),
  ];
}

/** It begins afresh, where a link would return to the last practice. @param {string} side */
function practiceButton(side) {
  const address = `learn/openings/practice/${side}`;
  const practise = () => {
    visits.keep(address, {});
    return go(address);
  };
  return button(action(`practise-${side}`, practise, { tone: side === "white" ? "primary" : "" }));
}

/** @param {TrapSummary} trap */
function tile({ name, loser, moves, pieces }) {
  const board = smallBoard(USUAL, pieces);
  const mistake = Object.keys(pieces).indexOf(moves[moves.length - 1]);
  board.querySelectorAll("circle")[mistake].classList.add("bad");
  const words = el(
    "span",
    {},
    el("b", {}, t(`openings.trap.${name}.name`)),
    el("span", {}, `${moves.join(" ")}?`),
    el("span", { class: "muted" }, t("openings.goes-wrong", { side: sideName(loser) })),
  );
  return el("li", {}, el("a", { href: `#learn/openings/${name}` }, board, words));
}
