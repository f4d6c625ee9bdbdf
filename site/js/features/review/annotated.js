/** Writes the review's findings into the game's tree, to export or to analyse. */

/** @import { Nodes } from "../../lib/types.js" */
/** @import { Findings } from "./findings.js" */
import { Cursor } from "../../game/cursor.js";
import { nodesOf, siblingsOf } from "../../game/tree.js";
import { t } from "../../lib/i18n.js";
import { claimOf, whatWentWrong } from "./words.js";

/**
 * Return the tree with a comment on each fault and moment, and its better line as a variation.
 * A player's own marks and comments stay.
 * @param {Findings} findings @param {Nodes} nodes
 */
export function annotated({ game, marked }, nodes) {
  const cursor = new Cursor(game, 0, nodes);
  const played = cursor.path.slice(1);
  for (const remark of marked) {
    const { index, side, symbol, unclaimed, slip, better } = remark;
    const node = played[index];
    const isWritten = better && node.comment?.includes(better.move);
    // An earlier review may have said all this in another language.
    if (isWritten && siblingsOf(node).some(({ move }) => move === better.move)) continue;
    const sentences = [
      slip && whatWentWrong(slip, side),
      symbol && claimOf(remark),
      better && t("coach.review.better", { move: better.move }),
    ];
    const added = sentences.filter((one) => one && !node.comment?.includes(one));
    node.comment = [node.comment ?? "", ...added].join(" ").trim();
    if (symbol && !unclaimed) node.mark ??= symbol;
    if (better) cursor.showLine([...game.moves.slice(0, index), ...better.line]);
  }
  return nodesOf(cursor.root);
}
