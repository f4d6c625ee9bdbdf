/** The analysis board's seldom-used actions, below the moves. */

/** @import { Analysis } from "./analysis.js" */
import { gameAddress } from "../../app/address.js";
import { NEW_GAME, sameGame } from "../../game/moves.js";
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
  const isEmpty = sameGame(cursor.game, NEW_GAME);
  const hasOtherMatch = !sameGame(match, NEW_GAME) && !sameGame(match, cursor.game);
  const toMatch = () => app.router.go(gameAddress("analyse", { game: match, outcome: null }));
  return [
    !isEmpty && action("keep-analysis", () => keepInMyGames(analysis)),
    action("save-picture", () => savePicture(scene.view, app.board.grid)),
    action(
      "turn-board",
      turn({ quarters: orientation.quarters + (orientation.mirrored ? 3 : 1) }),
      { repeats: true },
    ),
    action("mirror-board", turn({ mirrored: !orientation.mirrored }), { repeats: true }),
    hasOtherMatch && action("analyse-match", toMatch),
    !isEmpty && action("empty-board", () => app.router.go("analyse")),
  ];
}
