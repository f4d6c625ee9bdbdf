/** The analyses that the player has kept in My games, newest first. */

/** @import { Original } from "../lib/types.js" */
import { salvageObjects } from "../lib/json.js";
import { hasRoomFor } from "./archive.js";
import { localStore } from "./local-store.js";
import { isMove } from "./saved-match.js";
import { SharedValue } from "./shared-value.js";
import { unchanged } from "./store.js";

/** @typedef {Original & {keptAs: string, saved: string}} KeptAnalysis */

export const MOST_ANALYSES = 100;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} texts */
const areTexts = (texts) => Object.values(texts ?? {}).every(isText);

/** Whether the shape is right. Only Python can tell if the moves are. @param {any} entry */
const isAnalysis = ({ keptAs, saved, game, nodes, tags, known }) =>
  [keptAs, saved, game?.rules, game?.start ?? ""].every(isText) &&
  [game.moves, nodes].every(Array.isArray) &&
  game.moves.every(isMove) &&
  [tags, known].every(areTexts) &&
  !Number.isNaN(Date.parse(saved));

/** One analysis may have been changed on two devices. @param {KeptAnalysis} entry */
const identity = ({ keptAs, saved }) => `${keptAs} ${saved}`;

export const analyses = new SharedValue(localStore, "analyses", {
  version: 2,
  upgrade: unchanged,
  initial: /** @type {KeptAnalysis[]} */ ([]),
  isWhole: (all) => all.every(isAnalysis),
  salvage: (text) => salvageObjects(text).filter(isAnalysis),
  merge(here, backedUp) {
    const known = new Set(here.map(identity));
    const all = [...here, ...backedUp.filter((entry) => !known.has(identity(entry)))];
    return all.sort((a, b) => Date.parse(b.saved) - Date.parse(a.saved));
  },
});

/**
 * Add an analysis, in place of the version that it was opened from.
 * @param {KeptAnalysis} entry @param {KeptAnalysis} [old]
 */
export function keepAnalysis(entry, old) {
  const others = (/** @type {KeptAnalysis[]} */ all) =>
    all.filter((one) => !old || identity(one) !== identity(old));
  if (others(analyses.read()).length >= MOST_ANALYSES) return "analyses-full";
  if (!hasRoomFor([entry])) return "storage-full";
  return analyses.update((all) => [entry, ...others(all)]);
}

/** The copies that were set aside go with the last one. @param {KeptAnalysis} entry */
export function deleteAnalysis(entry) {
  const fault = analyses.update((all) => all.filter((one) => identity(one) !== identity(entry)));
  if (!analyses.read().length) analyses.removeAsides();
  return fault;
}
