/** The analysis board's seldom-used actions, below the moves. */

/** @import { Game } from "../../lib/types.js" */
/** @import { Analysis } from "./analysis.js" */
import { gameAddress } from "../../app/address.js";
import { NEW_GAME, sameGame } from "../../game/moves.js";
import { rulesOf, variantOf } from "../../lib/variants.js";
import { action } from "../../ui/buttons.js";
import { keepInMyGames } from "./edits.js";
import { savePicture } from "./picture.js";

/** @param {Analysis} analysis */
export function toolsOf(analysis) {
  const { app, cursor, orientation } = analysis;
  const { match, scene } = app.state;
  /** @param {Partial<Analysis["orientation"]>} change */
  const turn = (change) => () => {
    analysis.orientation = { ...orientation, ...change };
    app.refresh();
  };
  const empty = { ...NEW_GAME, rules: rulesOf(variantOf(cursor.game.rules)) };
  const isEmpty = sameGame(cursor.game, empty);
  const hasOtherMatch = !sameGame(match, empty) && !sameGame(match, cursor.game);
  /** @param {Game} game */
  const goTo = (game) => () =>
    app.router.go(
      sameGame(game, NEW_GAME) ? "analyse" : gameAddress("analyse", { game, outcome: null }),
    );
  return [
    !isEmpty && action("keep-analysis", () => keepInMyGames(analysis)),
    action("save-picture", () => savePicture(scene.view, app.board.grid)),
    action(
      "turn-board",
      turn({ quarters: orientation.quarters + (orientation.mirrored ? 3 : 1) }),
      { repeats: true },
    ),
    action("mirror-board", turn({ mirrored: !orientation.mirrored }), { repeats: true }),
    hasOtherMatch && action("analyse-match", goTo(match)),
    !isEmpty && action("empty-board", goTo(empty)),
  ];
}
