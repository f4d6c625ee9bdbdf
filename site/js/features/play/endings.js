/** A game's end: the flourish, and the offer of an easier or a harder level. */

/** @import { App } from "../../app/controller.js" */
/** @import { EndedGame } from "../../lib/types.js" */
import { levelOf, loneSide } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { archive, identity, withoutMoves } from "../../storage/archive.js";
import { choose } from "../../storage/settings.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";
import { sound } from "../../ui/sound.js";
import { playAgain } from "./commands.js";

/** @param {App} app @param {EndedGame} game */
export async function onEnded(app, game) {
  const { winner } = game.outcome;
  const won = winner && winner === (loneSide(game.players) ?? winner);
  sound(won ? "win" : winner ? "lose" : "mill");
  if (won) app.board.pieces.celebrate();

  const { signal } = app.state.activity.work;
  const earlier = archive.games().filter((other) => identity(other) !== identity(game));
  const fields = { ended: game, earlier: earlier.map(withoutMoves) };
  // An offer that can't be had is no loss.
  const { level, wins } = await python
    .request("match.next_level", fields, { signal })
    .catch(() => ({}));
  if (!level) return;
  const way = level < levelOf(game.players) ? "easier" : "harder";
  const run = () => {
    choose({ level });
    playAgain(app, level);
  };
  const label = () => t("ladder.play", { name: t(`level.${level}.name`), level });
  const offer = () => action(`play-${way}`, run, { label: label() });
  notify("ladder", () => t(`ladder.${way}`, { count: wins }), { action: offer, modest: true });
}
