/** The analysis board's seldom-used actions, below the moves. */

/** @import { GameRecord } from "../../lib/types.js" */
import { NEW_GAME, sameGame } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { rulesOf, variantOf } from "../../lib/variants.js";
import { match } from "../../match/match.js";
import { gameAddress } from "../../shell/address.js";
import { board } from "../../shell/input.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { Analysis } from "./analysis.js";
import { savePicture } from "./picture.js";
import { practise } from "./practice.js";
import { save } from "./saving.js";

/** @param {Analysis} analysis */
export function toolsOf(analysis) {
  const { cursor, orientation, isEmpty } = analysis;
  const [{ saved }, { scene }] = [match, stage];
  /** @param {Partial<Analysis["orientation"]>} change */
  const turn = (change) => () => {
    analysis.orientation = { ...orientation, ...change };
    stage.refresh();
  };
  const quarters = orientation.quarters + (orientation.mirrored ? 3 : 1);
  const empty = { ...NEW_GAME, rules: rulesOf(variantOf(cursor.game.rules)) };
  const hasOtherMatch = !sameGame(saved, empty) && !sameGame(saved, cursor.game);
  const toMatch = () => go(gameAddress("analyse", match.original));
  const toEmpty = () =>
    stage.enter(new Analysis({ game: empty, outcome: null }, "analyse", analysis.others));
  const keep = () => {
    // A record has its id until the first change. With a result, it is a game and no analysis.
    const record = /** @type {GameRecord} */ (analysis.original);
    if (record.id && record.outcome) return analysis.others.keepGame(record);
    save(analysis, { isAsked: true });
    stage.refresh();
  };
  const hasLines = cursor.root.children.length > 0;
  const asKept = analysis.isSaved ? { label: t("analysis.is-kept"), icon: "done" } : {};
  return [
    !isEmpty && action("keep-analysis", keep, asKept),
    analysis.isSaved && hasLines && action("practise-analysis", () => practise(analysis)),
    action("save-picture", () => savePicture(scene.view, board.grid)),
    action("turn-board", turn({ quarters }), { repeats: true, icon: "retry" }),
    action("mirror-board", turn({ mirrored: !orientation.mirrored }), { repeats: true }),
    hasOtherMatch && action("analyse-match", toMatch),
    !isEmpty && action("empty-board", toEmpty),
  ];
}
