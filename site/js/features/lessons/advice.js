/** The words and marks for a task, its hint, and a wrong move. */

/** @import { Side } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
import { marksOn } from "../../board/marks.js";
import { opponent, parts } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";

/**
 * @typedef {{aim: string, hint: {move: string, points: string[]} | null}} Prompt
 * @typedef {{slip: string, pieces: string[], line: string[], result: string | null}} Slip
 */

/** @type {(prompt: Prompt) => Advice} */
export const taskAdvice = ({ aim }) => ({ status: t(`learn.task.${aim}`) });

/** @type {(prompt: Prompt) => Advice} */
export function hintAdvice({ aim, hint }) {
  if (!hint) return {};
  return {
    status: t(`learn.task.${aim}.hint`, { move: hint.move }),
    marks: marksOn(hint.points, "hint"),
    arrows: [{ move: hint.move, kind: "good" }],
  };
}

/** @type {(slip: Slip, learner: Side) => Advice} */
export function slipAdvice({ slip, pieces, line: [move = ""], result }, learner) {
  const side = sideName(opponent(learner));
  return {
    headline: result ? t(`learn.slip.to-${result}`) : undefined,
    status: t(`learn.slip.${slip}`, { side, move, point: move && parts(move).target }),
    marks: marksOn(pieces, result ? "bad" : "hint"),
  };
}
