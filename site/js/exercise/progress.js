/** Writing the player's progress, and saying when that goes wrong. */

/** @import { Progress } from "../storage/progress-format.js" */
import { t } from "../lib/i18n.js";
import { progress } from "../storage/progress.js";
import { notify } from "../ui/notice.js";

/** @param {(old: Progress) => Partial<Progress>} change */
export function recordProgress(change) {
  const damage = progress.load().fault;
  const fault = progress.update((old) => ({ ...old, ...change(old) })) ?? damage;
  notify("learning", fault && (() => t(`learn.${fault}`)));
}

/** Tell the player if the progress could not be read, and mend it if it is damaged. */
export function checkProgress() {
  if (progress.load().fault?.startsWith("save")) recordProgress(() => ({}));
}
