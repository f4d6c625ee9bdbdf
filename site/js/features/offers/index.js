/** Has the computer offer a draw in a dead game, and another level after an ending. */

/** @import { EndedGame, Side } from "../../lib/types.js" */
import { levelOf, loneSide, opponent, upTo } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { match } from "../../match/match.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { archive, identity, withoutMoves } from "../../storage/archive.js";
import { progress } from "../../storage/progress.js";
import { union } from "../../storage/progress-format.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";

/** @param {AbortSignal} signal */
export function makeOffer(signal) {
  const person = loneSide(match.saved.players);
  if (signal.aborted || !person) return;
  return match.ended ? askForLevel(match.ended, signal) : askForDraw(opponent(person), signal);
}

/** @param {EndedGame} game @param {AbortSignal} signal */
async function askForLevel(game, signal) {
  const { activity } = match;
  const earlier = archive.played().filter((other) => identity(other) !== identity(game));
  const { beaten } = progress.read();
  const fields = { ended: game, earlier: earlier.map(withoutMoves), beaten };
  const { level, beat } = await python.request("match.next_level", fields, { signal });
  if (beat && !beaten.includes(beat)) {
    progress.update((old) => ({ ...old, beaten: union(old.beaten, [beat]) }));
  }
  activity.nextLevel = level;
  stage.refresh();
}

/** @param {Side} side The computer's. @param {AbortSignal} signal */
async function askForDraw(side, signal) {
  const level = levelOf(match.saved.players);
  if (level < SETUP.drawOfferLevel || !stage.atHome) return;
  const fields = { game: upTo(match.saved), side, level };
  const offered = await python.request("game.draw_offer", fields, { signal });
  const accept = () => action("accept-draw", () => match.end(SETUP.agreement));
  if (offered && !signal.aborted) notify("turn", () => t("draw.offered"), { action: accept });
}
