/** The analysis board's panel: the move's comment, the computer's values, and the tools. */

/** @import { Analysis } from "./analysis.js" */
import { el, redraw } from "../../lib/dom.js";
import { drawButtons } from "../../ui/buttons.js";
import { drawBadges } from "./badges.js";
import { editActions } from "./edits.js";
import { makeValues } from "./values.js";

/** @param {Analysis} analysis */
export function makePanel(analysis) {
  const { Event, Site, Date: date } = analysis.original.known ?? {};
  const heading = [Event, Site, date].filter(Boolean).join(" · ");
  const comment = el("p", { class: "move-comment", "aria-live": "polite", tabindex: 0 });
  comment.hidden = true;
  const [values, tools] = [makeValues(analysis), el("div", { class: "tools" })];
  const event = heading && el("p", { class: "muted" }, heading);
  const panel = el("div", { class: "analysis" }, comment, values.element, event, tools);

  function drawPanel() {
    const { cursor, isEmpty } = analysis;
    const text = cursor.node.comment ?? "";
    // Once shown it keeps its room, so that what is below stays under a stepping finger.
    comment.hidden &&= !text;
    redraw(comment, text, () => [text]);
    drawBadges(analysis.engine.report);
    values.draw();
    drawButtons(tools, isEmpty ? analysis.others.sources() : editActions(analysis), "item");
  }

  return { panel, drawPanel };
}
