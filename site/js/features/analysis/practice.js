/** Opens the practice of a kept analysis. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Analysis } from "./analysis.js" */
import { Exercise } from "../../exercise/exercise.js";
import { t } from "../../lib/i18n.js";
import { legalPartOf } from "../../match/saved-work.js";
import { addressOf } from "../../shell/address.js";
import { go, redirect } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { analyses } from "../../storage/analyses.js";
import { visits } from "../../storage/visits.js";
import { notify } from "../../ui/notice.js";

export const PRACTICE = "analyse/practice";

/** Begin at the position on the board, or at the start if no line goes on. @param {Analysis} analysis */
export function practise({ original, cursor }) {
  const after = cursor.node.children.length > 0 && `${cursor.here.moves}`;
  const address = addressOf(PRACTICE, { of: original.keptAs ?? "", after });
  visits.keep(address, {});
  return go(address);
}

/** @param {Route} route @param {(original: Analysis["original"]) => unknown} analyse */
export async function openPractice({ address, fields, kept }, analyse) {
  const entry = analyses.read().find(({ keptAs }) => keptAs === fields.get("of"));
  if (!entry) {
    await redirect("games");
    return notify("link", () => t("analysis.practice.gone"));
  }
  const { mode } = stage;
  const { analysis } = await legalPartOf(entry);
  if (stage.mode !== mode) return;
  const begun = { ...entry.game, moves: fields.get("after")?.split(",") ?? [] };
  const commands = { analyse: () => analyse(analysis) };
  return new Exercise(address, commands, { begun, nodes: analysis.nodes }).open(kept);
}
