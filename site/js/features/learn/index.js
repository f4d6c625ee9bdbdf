/** Opens the pages of Learn: the overview, and the lists of drills and openings. */

/** @import { Progress } from "../../lib/types.js" */
/** @import { Route } from "../../shell/router.js" */
import { BUILD } from "../../lib/site.js";
import { python } from "../../python/client.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { progress } from "../../storage/progress.js";
import { PROGRESS } from "../../storage/progress-format.js";
import { action } from "../../ui/buttons.js";
import { Contents } from "./contents.js";
import { buildDrills } from "./drills.js";
import { buildOpenings } from "./openings.js";
import { buildOverview } from "./overview.js";

progress.watch(stage.refresh);

/** @param {Route} route */
export function route({ path, kept }) {
  const page = () => {
    if (path === "learn/drills") return new Contents(path, "drill.page", askAll, buildDrills);
    if (path === "learn/openings")
      return new Contents(path, "openings.title", askTraps, buildOpenings);
    return new Contents(path, "place.learn", askOverview, buildOverview);
  };
  return page().open(kept);
}

/** @param {Progress} progress */
const askAll = (progress) => python.request("learn.overview", { progress });

const askTraps = () => python.request("learn.traps", {});

/** Ask for the overview, without the drills if their file can't be had. @param {Progress} progress */
async function askOverview(progress) {
  // The build has asked for a newcomer's.
  if (JSON.stringify(progress) === JSON.stringify(PROGRESS.initial)) return BUILD.overview;
  const withoutDrills = () => python.request("learn.overview", { progress, withoutDrills: true });
  return askAll(progress).catch(withoutDrills);
}

/** Return the offer of the lessons to a player who has not finished them. */
export function invitation() {
  const { lessons, graduated, results } = progress.read();
  if (graduated || results.length) return false;
  if (lessons.length) return action("offer-resume", () => go("learn"));
  return action("offer-lessons", () => go("learn/placing"));
}
