/** Opens the review of a game. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Original } from "../../lib/types.js" */
import { sameGame } from "../../game/moves.js";
import { match } from "../../match/match.js";
import { withSavedWork } from "../../match/saved-work.js";
import { redirect } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { visits } from "../../storage/visits.js";
import { action } from "../../ui/buttons.js";
import { addIcons } from "../../ui/icons.js";
import { Findings } from "./findings.js";
import { Review } from "./review.js";

addIcons({
  "review-game review-to-review": "M3 4v16h18M7 15l4-5 3 3 6-7",
  "review-next-moment": "M12 4v10M12 19v.5",
  "review-stop": "M6 6h12v12H6z",
});

/** The last game's findings, so that a second look costs nothing. @type {Findings | undefined} */
let findings;

/** Review the line that is on show. */
export async function openReview() {
  const { game, original, nodes } = stage.scene;
  if (!game) return;
  const isOriginal = original && sameGame(original.game, game);
  const whole = isOriginal ? { ...original, nodes: nodes?.() } : { game, outcome: null };
  return begin(await reviewOf(whole));
}

/** @param {Route} route */
export async function route({ address, fields, original, kept }) {
  if (!original) return redirect("analyse");
  const details = visits.inHandAt(address) ?? kept;
  const review = (await reviewOf(details?.original ?? original)).restore(details);
  const retried = Number(fields.get("retry"));
  if (!retried) return begin(review, details && stage.refresh);
  review.awaited = retried - 1;
  return begin(review, () => review.retry(retried - 1));
}

/** @param {Original} given */
async function reviewOf(given) {
  const latest = await withSavedWork(given);
  // Its analysis may have another main line by now.
  const original = sameGame(latest.game, given.game) ? latest : given;
  if (!findings || !sameGame(findings.game, original.game)) findings = new Findings(original.game);
  return new Review(original, findings);
}

/** @param {Review} review @param {() => unknown} [onReady] In place of showing the first moment. */
function begin(review, onReady) {
  const { original } = review;
  if (sameGame(original.game, match.saved)) match.noteHelp();
  stage.enter(review);
  return review.search(onReady);
}

/** Return the buttons below the moves. @param {(original: Original) => unknown} analyse */
export function tools(analyse) {
  const { game, original, nodes } = stage.scene;
  if (stage.mode instanceof Review && original) {
    const { line, ply } = stage.mode.cursor;
    const analyseHere = async () => {
      await analyse({ ...original, nodes: nodes?.() });
      stage.mode.cursor?.showLine(line.moves, ply);
      stage.refresh();
    };
    return [action("analyse", analyseHere)];
  }
  return stage.atHome && !match.ended && game?.moves.length
    ? [action("review-game", openReview)]
    : [];
}
