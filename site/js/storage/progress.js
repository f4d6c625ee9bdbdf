/** What the player has learnt and done. `docs/formats.md` gives the format. */

import { localStore } from "./local-store.js";
import { PROGRESS } from "./progress-format.js";
import { SharedValue } from "./shared-value.js";

export const progress = new SharedValue(localStore, "learning", PROGRESS);

/** Return today's local date, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}
