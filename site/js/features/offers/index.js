/** What the computer offers: a draw in a dead game, and another level after an ending. */

/** @import { App } from "../../app/controller.js" */
/** @import { EndedGame } from "../../lib/types.js" */
import { levelOf, loneSide, opponent, upTo } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { python } from "../../python/client.js";
import { archive, identity, withoutMoves } from "../../storage/archive.js";
import { progress } from "../../storage/progress.js";
import { union } from "../../storage/progress-format.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";

/** @param {App} app @param {AbortSignal} signal */
export function open(app, signal) {
  const { ended, saved } = app.match;
  if (signal.aborted || !loneSide(saved.players)) return;
  return ended ? askForLevel(app, ended, signal) : askForDraw(app, signal);
}

/** @param {App} app @param {EndedGame} game @param {AbortSignal} signal */
async function askForLevel({ state: { activity }, refresh }, game, signal) {
  const earlier = archive.games().filter((other) => identity(other) !== identity(game));
  const { beaten } = progress.read();
  const fields = { ended: game, earlier: earlier.map(withoutMoves), beaten };
  const { level, beat } = await python.request("match.next_level", fields, { signal });
  if (beat && !beaten.includes(beat)) {
    progress.update((old) => ({ ...old, beaten: union(old.beaten, [beat]) }));
  }
  activity.nextLevel = level;
  refresh();
}

/** @param {App} app @param {AbortSignal} signal */
async function askForDraw({ match, state }, signal) {
  const { players } = match.saved;
  const [person, level] = [loneSide(players), levelOf(players)];
  if (!person || level < SETUP.drawOfferLevel || !state.atHome) return;
  const fields = { game: upTo(match.saved), side: opponent(person), level };
  const { offered } = await python.request("game.draw_offer", fields, { signal });
  const accept = () => action("accept-draw", () => match.end(SETUP.agreement));
  if (offered && !signal.aborted) notify("turn", () => t("draw.offered"), { action: accept });
}
