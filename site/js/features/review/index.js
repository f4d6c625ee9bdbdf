/** The ways into the review of a game, and into the practice of its moments. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/features.js" */
/** @import { Route } from "../../app/router.js" */
/** @import { Original } from "../../lib/types.js" */
import { withSavedWork } from "../../app/saved-work.js";
import { sameGame } from "../../game/moves.js";
import { action } from "../../ui/buttons.js";
import { addIcons } from "../../ui/icons.js";
import { Findings } from "./findings.js";
import { Practice } from "./practice.js";
import { Review } from "./review.js";

addIcons({
  "review-game review-to-review": "M3 4v16h18M7 15l4-5 3 3 6-7",
  "review-next-moment": "M12 4v10M12 19v.5",
  "review-answer": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 10a2 2 0 1 0 .01 0",
  "review-skip": "m7 6 6 6-6 6M17 6v12",
  "review-better": "m5 13 4 4L19 7",
  "review-retry": "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5",
});

/** The last game's, so that a second look costs nothing. @type {Findings | undefined} */
let kept;

/** @param {App} app */
export async function open(app) {
  const { game, original, nodes } = app.state.scene;
  if (!game) return;
  const isOriginal = original && sameGame(original.game, game);
  const whole = isOriginal ? { ...original, nodes: nodes?.() } : { game, outcome: null };
  return begin(await reviewOf(app, whole));
}

/** @param {App} app @param {Route} route */
export async function route(app, { path, fields, original, kept: details }) {
  if (path === "learn/moments") return new Practice(app).open(details?.id);
  if (!original) return app.router.go("analyse");
  const review = (await reviewOf(app, details?.original ?? original)).restore(details);
  const retried = Number(fields.get("retry"));
  if (retried) return begin(review, () => review.retry(retried - 1));
  return begin(review, details && app.refresh);
}

/** @param {App} app @param {Original} given */
async function reviewOf(app, given) {
  const latest = await withSavedWork(app, given);
  // Its analysis may have another main line by now.
  const original = sameGame(latest.game, given.game) ? latest : given;
  if (!kept || !sameGame(kept.game, original.game)) kept = new Findings(original.game, app.refresh);
  return new Review(app, original, kept);
}

/** @param {Review} review @param {() => unknown} [onReady] In place of showing the first moment. */
function begin(review, onReady) {
  const { app, original } = review;
  if (sameGame(original.game, app.state.match)) app.match.noteHelp();
  app.enter(review);
  return review.search(onReady);
}

/** @type {(name: string) => Slots[string]} */
const offerAs =
  (name) =>
  (app, { game }) => {
    const isGame = ["match", "analysis"].includes(app.state.mode.name);
    return isGame && game?.moves.length ? [action(name, () => open(app))] : [];
  };

/** @type {Slots} */
export const slots = {
  "side-board": offerAs("review"),
  tools(app, scene) {
    const analyse = () =>
      app.features.open("analysis", { ...scene.original, nodes: scene.nodes?.() });
    if (app.state.mode instanceof Review) return [action("analyse", analyse)];
    return app.state.atHome && !app.match.ended ? offerAs("review-game")(app, scene) : [];
  },
};
