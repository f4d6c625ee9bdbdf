/** The way into the review of a game. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/router.js" */
import { sameGame } from "../../game/moves.js";
import { action } from "../../ui/buttons.js";
import { Findings } from "./findings.js";
import { Review } from "./review.js";

/** The last game's, so that a second look costs nothing. @type {Findings | undefined} */
let kept;

/** @param {App} app */
export function open(app) {
  const { game, original, players, names } = app.state.scene;
  if (!game) return;
  if (!kept || !sameGame(kept.game, game)) kept = new Findings(game, app.refresh);
  const isOriginal = original && sameGame(original.game, game);
  const review = new Review(app, isOriginal ? original : { game, outcome: null }, kept);
  review.seats = { players, names };
  app.enter(review);
  return kept.state === "done" ? review.showFirstMoment() : review.search();
}

/** @type {(name: string) => Slots[string]} */
const offerAs =
  (name) =>
  (app, { game }) => {
    const isGame = ["match", "side-board"].includes(app.state.mode.name);
    return isGame && game?.moves.length ? [action(name, () => open(app))] : [];
  };

/** @type {Slots} */
export const slots = {
  over: offerAs("review"),
  "side-board": offerAs("review"),
  "menu-learn": offerAs("review-game"),
};
