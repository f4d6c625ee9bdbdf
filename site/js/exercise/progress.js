/** Writes the player's progress, and says when that goes wrong. */

/** @import { Progress } from "../lib/types.js" */
import { t } from "../lib/i18n.js";
import { progress } from "../storage/progress.js";
import { PROGRESS } from "../storage/progress-format.js";
import { notify } from "../ui/notice.js";

/** @param {(old: Progress) => Partial<Progress>} change */
export function recordProgress(change) {
  const damage = progress.load().fault;
  const fault = progress.update((old) => ({ ...old, ...change(old) })) ?? damage;
  notify("learning", fault && (() => t(`learn.${fault}`)));
}

/** Add what was achieved to the progress, as a backup is added. @param {Progress} achieved */
export const addProgress = (achieved) =>
  recordProgress((old) => PROGRESS.merge?.(achieved, old) ?? {});

/** Tell the player if the progress could not be read, and mend it if it is damaged. */
export function checkProgress() {
  if (progress.load().fault?.startsWith("save")) recordProgress(() => ({}));
}
