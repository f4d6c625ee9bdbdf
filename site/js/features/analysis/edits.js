/** Edits the tree: a move's comment and mark, promoting a line and deleting one. */

/** @import { Node } from "../../game/tree.js" */
/** @import { Analysis } from "./analysis.js" */
import { nodesOf, pathTo, promote, remove } from "../../game/tree.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { choices } from "../../ui/choices.js";
import { dialog } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";

/** @type {Record<string, string>} */
const MARKS = {
  "": "none",
  "!!": "brilliant",
  "!": "good",
  "!?": "interesting",
  "?!": "doubtful",
  "?": "mistake",
  "??": "blunder",
};

/** Return the buttons that edit the move on the board. @param {Analysis} analysis */
export function editActions(analysis) {
  const { node } = analysis.cursor;
  const { parent } = node;
  const isMain = pathTo(node).every((one) => !one.parent || one.parent.children[0] === one);
  const deleted = () => t("analysis.deleted", { count: nodesOf(node).length });
  const promoted = () => t("analysis.promoted");
  const deleteLine = () => edit(analysis, deleted, remove, parent);
  const makeMain = () => edit(analysis, promoted, promote);
  return [
    action("annotate", () => annotate(analysis)),
    action("promote", makeMain, { disabled: isMain }),
    action("delete-line", deleteLine, { disabled: !parent, icon: "close" }),
  ];
}

/**
 * Change the node on the board, and offer to undo that until the next change.
 * @param {Analysis} analysis @param {(() => string) | null} told
 * @param {(node: Node) => void} change @param {Node} [shown] The node to show afterwards.
 */
function edit(analysis, told, change, shown = analysis.cursor.node) {
  const { cursor } = analysis;
  const before = analysis.keep();
  change(cursor.node);
  cursor.revision += 1;
  cursor.showNode(shown);
  analysis.changed();
  const undo = () => {
    analysis.restore({ ...before, original: analysis.original }).changed();
    notify("edit", null);
    stage.refresh();
  };
  stage.refresh();
  notify("edit", null);
  notify("edit", told, { action: () => action("undo-edit", undo, { label: t("action.undo") }) });
}

/** @param {Analysis} analysis */
function annotate(analysis) {
  const { node } = analysis.cursor;
  const box = el("textarea", { rows: 4, autofocus: true }, node.comment);
  /** @param {string} mark */
  const label = (mark) => {
    const name = t(`analysis.mark.${MARKS[mark]}`);
    return el("span", { role: "img", title: name, "aria-label": name }, mark || "–");
  };
  const form = el(
    "form",
    { class: "stack", onsubmit: (event) => event.preventDefault() },
    el("label", { class: "field" }, t("analysis.comment"), box),
    node.parent && choices("mark", t("analysis.mark"), Object.keys(MARKS), node.mark ?? "", label),
  );
  /** @param {(() => string) | null} told */
  const save = (told) => {
    const [comment, mark] = [box.value.trim(), new FormData(form).get("mark") ?? ""];
    if (comment === (node.comment ?? "") && mark === (node.mark ?? "")) return;
    edit(analysis, told, () => Object.assign(node, { comment, mark }));
  };
  const { closed } = dialog({
    title: node.parent ? t("analysis.annotate", { move: node.move }) : t("action.annotate"),
    body: form,
    actions: [action("save-comment", () => save(null), { tone: "primary" })],
  });
  // Back, a stray tap or a reload must not cost what was typed.
  const saveUnasked = () => save(() => t("analysis.commented"));
  document.addEventListener("visibilitychange", saveUnasked);
  closed
    .then(saveUnasked)
    .then(() => document.removeEventListener("visibilitychange", saveUnasked));
  box.focus();
}
