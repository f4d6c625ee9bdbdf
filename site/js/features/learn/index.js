/** The ways into Learn. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Progress } from "../../storage/progress-format.js" */
import { Contents } from "../../exercise/contents.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { buildOverview } from "./overview.js";

progress.watch(stage.refresh);

/** @param {Route} route */
export const route = ({ kept }) =>
  new Contents({
    name: "learn",
    address: "learn",
    title: () => t("place.learn"),
    ask,
    build: (overview) => buildOverview(overview),
  }).open(kept);

/** The lessons and the opponents don't wait for a file of drills that can't be had. @param {Progress} progress */
const ask = (progress) =>
  python
    .request("learn.overview", { progress })
    .catch(() => python.request("learn.overview", { progress, withoutDrills: true }));

/** Return the offer of the lessons to a player who has not finished them. */
export function invitation() {
  const { lessons, graduated, results } = progress.read();
  if (graduated || results.length) return false;
  if (lessons.length) return action("offer-resume", () => go("learn"));
  return action("offer-lessons", () => go("learn/placing"));
}
