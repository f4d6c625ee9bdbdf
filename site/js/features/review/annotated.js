/** Writes the review's findings into the game's tree, to export or to analyse. */

/** @import { Nodes } from "../../lib/types.js" */
/** @import { Findings } from "./findings.js" */
import { Cursor } from "../../game/cursor.js";
import { nodesOf } from "../../game/tree.js";
import { t } from "../../lib/i18n.js";
import { whatWentWrong } from "./moments.js";
import { claimOf } from "./scenes.js";

/**
 * Return the tree with a comment on each fault and moment, and its better line as a variation.
 * A player's own marks and comments stay.
 * @param {Findings} findings @param {Nodes} nodes
 */
export function annotated(findings, nodes) {
  const { game, annotations, marked } = findings;
  const cursor = new Cursor(game, 0, nodes);
  const played = cursor.path.slice(1);
  for (const index of marked) {
    const [node, annotation] = [played[index], annotations[index]];
    const better = findings.betterAt(index);
    const { side, symbol, unclaimed } = annotation;
    const slip = findings.momentAt(index)?.slip;
    const sentences = [
      slip && whatWentWrong(slip, side),
      symbol && claimOf(annotation),
      better && t("coach.review.better", { move: better.move }),
    ];
    const added = sentences.filter((one) => one && !node.comment?.includes(one));
    node.comment = [node.comment ?? "", ...added].join(" ").trim();
    if (symbol && !unclaimed) node.mark ??= symbol;
    if (better) cursor.showLine([...game.moves.slice(0, index), ...better.line]);
  }
  return nodesOf(cursor.root);
}
