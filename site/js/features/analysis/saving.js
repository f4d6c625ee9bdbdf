/** Saves the analysis in My games, as it is made or when the player asks. */

/** @import { Analysis } from "./analysis.js" */
import { nodesOf } from "../../game/tree.js";
import { t } from "../../lib/i18n.js";
import { tellOfMyGames } from "../../match/keeping.js";
import { analyses, deleteAnalyses, versionOf } from "../../storage/analyses.js";
import { ANALYSES_LIMIT, keepAnalysis } from "../../storage/new-analyses.js";
import { isRefusal } from "../../storage/shared-value.js";

/** Tell whether My games has all that is on the board. @param {Analysis} analysis */
export function isSaved({ original, cursor }) {
  const entry = analyses.read().find((one) => versionOf(one) === versionOf(original));
  return JSON.stringify(entry?.nodes) === JSON.stringify(nodesOf(cursor.root));
}

/** Save the board in place of its last version, and say so if that fails. @param {Analysis} analysis */
export function save(analysis, { isAsked = false } = {}) {
  const fault = analysis.isEmpty ? discard(analysis) : write(analysis);
  analysis.isSaved = !fault;
  analysis.updateHand();
  const cause = () => t(`games.${fault}`, ANALYSES_LIMIT);
  const text = () => (fault ? `${t("analysis.not-kept")} ${cause()}` : t("analysis.kept"));
  tellOfMyGames((isAsked || isRefusal(fault)) && text, "saving");
}

/** @param {Analysis} analysis */
function write(analysis) {
  const { original, cursor } = analysis;
  const { game, outcome, tags, known, played, times, asOpened } = original;
  const keptAs = original.keptAs ?? Math.random().toString(36).slice(2);
  // The date comes last, so that an entry that is cut short is never taken for a whole one.
  const version = { nodes: nodesOf(cursor.root), keptAs, saved: new Date().toISOString() };
  const entry = { game, outcome, tags, known, played, times, asOpened, ...version };
  const fault = keepAnalysis(entry, original);
  if (!isRefusal(fault)) analysis.original = { ...entry, nodes: null };
  return fault;
}

/** @param {Analysis} analysis */
function discard(analysis) {
  const { keptAs, saved, ...unsaved } = analysis.original;
  const version = versionOf(analysis.original);
  analysis.original = { ...unsaved, nodes: null };
  return deleteAnalyses((one) => versionOf(one) === version);
}
