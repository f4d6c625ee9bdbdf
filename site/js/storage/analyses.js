/** The analyses in My games, newest first. */

/** @import { Original } from "../lib/types.js" */
import { salvageObjects } from "../lib/json.js";
import { isText } from "./archive.js";
import { localStore } from "./local-store.js";
import { isMove } from "./saved-match.js";
import { SharedValue } from "./shared-value.js";
import { unchanged } from "./store.js";

/** @typedef {Original & {keptAs: string, saved: string}} KeptAnalysis */

/** @param {any} texts */
const areTexts = (texts) => Object.values(texts ?? {}).every(isText);

/** Check an analysis's shape. Only Python can check its moves. @param {any} entry */
export function isAnalysis(entry) {
  const { keptAs, saved, game, nodes, tags, known, asOpened } = entry ?? {};
  return (
    [keptAs, saved, game?.rules, game?.start ?? ""].every(isText) &&
    [game.moves, nodes, asOpened ? asOpened.moves : []].every(Array.isArray) &&
    game.moves.every(isMove) &&
    [tags, known].every(areTexts) &&
    !Number.isNaN(Date.parse(saved))
  );
}

/** Return a key that tells apart two saves of one analysis. @param {Original} entry */
export const versionOf = ({ keptAs, saved }) => `${keptAs} ${saved}`;

export const analyses = new SharedValue(localStore, "analyses", {
  version: 3,
  upgrade: unchanged,
  initial: /** @type {KeptAnalysis[]} */ ([]),
  isWhole: (all) => all.every(isAnalysis),
  salvage: (text) => salvageObjects(text).filter(isAnalysis),
});

/**
 * Delete the matching analyses. Once none is left, the set-aside copies go too.
 * @param {(entry: Original) => boolean} isGone
 */
export function deleteAnalyses(isGone) {
  if (!analyses.read().some(isGone)) return null;
  const fault = analyses.attempt((all) => all.filter((one) => !isGone(one)));
  if (!analyses.read().length) analyses.removeAsides();
  return fault;
}
