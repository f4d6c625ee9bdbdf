/** Opens "What to work on" and its exercises, and keeps "Review all" in step with My games. */

/** @import { Route } from "../../shell/router.js" */
import { Exercise } from "../../exercise/exercise.js";
import { python } from "../../python/client.js";
import { redirect } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { archive } from "../../storage/archive.js";
import { localStore } from "../../storage/local-store.js";
import { dropOrphans, summaries } from "../../storage/summaries.js";
import { WorkOn } from "./page.js";
import { reviewAll } from "./review-all.js";

function followGames() {
  dropOrphans();
  reviewAll.follow();
}

export function install() {
  localStore.onWritten("games", followGames);
  localStore.onWritten(summaries.name, reviewAll.follow);
  localStore.onErased(reviewAll.follow);
  archive.watch(reviewAll.follow);
  summaries.watch(reviewAll.follow);
  followGames();
  return { route };
}

/** @param {Route} route */
async function route({ path, name, kept }) {
  reviewAll.follow();
  if (!name) return stage.enter(new WorkOn());
  const { mode } = stage;
  const { topics } = await python.request("work_on.report", { games: reviewAll.reviewed });
  if (stage.mode !== mode) return;
  const positions = topics.find((topic) => topic.name === name)?.positions;
  if (!positions?.length) return redirect("games/work-on");
  return new Exercise(path, {}, { positions }).open(kept);
}
