/** Reads what format 1 of `visits` kept of an exercise, which differed from kind to kind. */

/** @import { Kept } from "../../exercise/exercise.js" */
import { today } from "../../storage/progress.js";

/**
 * @typedef {object} Stage A drill after one of the player's moves, with its reply if it had one.
 * @property {string[]} moves
 * @property {{state: string}} [standing]
 */

/** Return the state of a drill. One that was finished starts afresh. @param {Stage[]} stages */
function drillState(stages) {
  const { moves, standing } = stages[stages.length - 1];
  if (standing?.state === "reached") return {};
  const halted = standing?.state === "slipped" && moves.length % 2 === 1;
  return { moves, halted, standings: stages.slice(1).map((stage) => stage.standing) };
}

/** Return a kept page in the present format. @param {any} kept @returns {Kept | undefined} */
export function upgrade(kept) {
  if (kept?.version !== 1) return kept;
  const { task, stages, go, ply, id, seed, moves, found } = kept;
  if (stages) return { state: drillState(stages) };
  if (!go) return { state: { number: task, id, seed, moves, found }, ply };
  return { state: { id, day: today(), moves: go.moves, missed: go.isMissed, solved: go.isSolved } };
}
