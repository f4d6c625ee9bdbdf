/** The analysis board's seldom-used actions, below the moves. */

import { gameAddress } from "../../app/address.js";
import { NEW_GAME, sameGame } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { rulesOf, variantOf } from "../../lib/variants.js";
import { action } from "../../ui/buttons.js";
import { Analysis } from "./analysis.js";
import { savePicture } from "./picture.js";
import { save } from "./saving.js";

/** @param {Analysis} analysis */
export function toolsOf(analysis) {
  const { app, cursor, orientation, isEmpty } = analysis;
  const { match, scene } = app.state;
  /** @param {Partial<Analysis["orientation"]>} change */
  const turn = (change) => () => {
    analysis.orientation = { ...orientation, ...change };
    app.refresh();
  };
  const empty = { ...NEW_GAME, rules: rulesOf(variantOf(cursor.game.rules)) };
  const hasOtherMatch = !sameGame(match, empty) && !sameGame(match, cursor.game);
  const toMatch = () => app.router.go(gameAddress("analyse", app.match.original));
  const toEmpty = () => app.enter(new Analysis(app, { game: empty, outcome: null }, "analyse"));
  const keep = () => {
    save(analysis, { isAsked: true });
    app.refresh();
  };
  const asKept = analysis.isSaved ? { label: t("analysis.is-kept"), icon: "done" } : {};
  return [
    !isEmpty && action("keep-analysis", keep, asKept),
    action("save-picture", () => savePicture(scene.view, app.board.grid)),
    action(
      "turn-board",
      turn({ quarters: orientation.quarters + (orientation.mirrored ? 3 : 1) }),
      { repeats: true },
    ),
    action("mirror-board", turn({ mirrored: !orientation.mirrored }), { repeats: true }),
    hasOtherMatch && action("analyse-match", toMatch),
    !isEmpty && action("empty-board", toEmpty),
  ];
}
