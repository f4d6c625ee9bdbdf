/** The ways into Learn. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/features.js" */
/** @import { Route } from "../../app/router.js" */
/** @import { Progress } from "../../storage/progress-format.js" */
import { Contents } from "../../app/contents.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { progress } from "../../storage/progress.js";
import { action } from "../../ui/buttons.js";
import { buildOverview } from "./overview.js";

/** @param {App} app */
export const install = (app) => progress.watch(app.refresh);

/** @param {App} app @param {Route} route */
export const route = (app, { kept }) =>
  new Contents(app, {
    name: "learn",
    address: "learn",
    title: () => t("place.learn"),
    ask,
    build: (overview) => buildOverview(app, overview),
  }).open(kept);

/** The lessons and the opponents don't wait for a file of drills that can't be had. @param {Progress} progress */
const ask = (progress) =>
  python
    .request("learn.overview", { progress })
    .catch(() => python.request("learn.overview", { progress, withoutDrills: true }));

/** @type {Slots} */
export const slots = {
  offer(app) {
    const { lessons, graduated, results } = progress.read();
    if (graduated || results.length) return [];
    if (lessons.length) return [action("offer-resume", () => app.router.go("learn"))];
    return [action("offer-lessons", () => app.router.go("learn/placing"))];
  },
};
