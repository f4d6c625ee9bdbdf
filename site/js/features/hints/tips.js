/** The guided game: on each of the player's turns, Python's tip in the status line and one mark. */

/** @import { Tip } from "../../lib/types.js" */
/** @import { Advice } from "../../ui/scene.js" */
import { parts, sideAt, upTo } from "../../game/moves.js";
import { find } from "../../lib/dom.js";
import { hasWords, t } from "../../lib/i18n.js";
import { match } from "../../match/match.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { bothSides } from "../../ui/coach-words.js";

/** The turn for which a tip was asked, and the move that it advises. */
let asked = /** @type {{turn?: AbortController, move?: string | null}} */ ({});

const isDue = () =>
  stage.atHome && match.isGuided && stage.takesMoves && match.activity.cursor.atEnd;

/** @param {string} move */
export const followsTip = (move) => move === asked.move;

/** Show the tip for the turn on the board, if one is due and has not been asked for. */
export async function giveTip() {
  const turn = stage.untilChange;
  find(".game").classList.toggle("guided", stage.atHome && match.isGuided);
  if (!isDue()) asked = {};
  if (!isDue() || asked.turn === turn) return;
  asked = { turn };
  const fields = { game: upTo(match.saved), step: match.saved.pending };
  // Without a tip, the status line says what it always does.
  const tip = await python.request("coach.tip", fields, { signal: turn.signal }).catch(() => null);
  if (!tip || turn.signal.aborted || !isDue()) return;
  asked.move = tip.move;
  match.noteHelp();
  stage.say(() => (match.isGuided && match.activity.cursor.atEnd ? adviceFrom(tip) : {}));
}

/** @type {(tip: Tip) => Advice} */
function adviceFrom({ code, move, newPhase }) {
  const { pending } = match.saved;
  const title = `tip.${newPhase ?? code}.title`;
  const headline = t(pending ? "turn.mill" : hasWords(title) ? title : "turn.yours");
  const why = t(`tip.${code}`, bothSides(sideAt(match.saved)));
  if (!move) {
    const how = pending ? "turn.remove" : `tip.how.${stage.scene.view.phase}`;
    return { headline, status: `${why} ${t(how)}` };
  }
  const { step, source = "", target, removed = "" } = parts(move);
  const way = pending ? "take" : source ? "move" : "place";
  const status = `${why} ${t(`tip.do.${way}`, { source, target, removed })}`;
  return { headline, status, arrows: [{ move: pending ? removed : step, kind: "hint" }] };
}
