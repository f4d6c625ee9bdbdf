/** Adds a finished match to My games, at once, without waiting for any download. */

/** @import { EndedGame } from "../lib/types.js" */
import { t } from "../lib/i18n.js";
import { go } from "../shell/router.js";
import { archive, MOST_GAMES } from "../storage/archive.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";

/** @param {EndedGame} game */
const endingOf = ({ id, moves, outcome }) =>
  `${id} ${moves.length} ${moves.at(-1)} ${outcome.result}`;

/** The ending that the player was last told could not be kept. */
let refused = "";

/** Return the entry of a finished match, unless My games has had it. @param {EndedGame | null} game */
export function unkept(game) {
  if (!game?.moves.length || endingOf(game) === archive.lastEnding()) return null;
  return { ...game, finished: new Date().toISOString() };
}

/** Add a finished match, once, and say so if there is no room. @param {EndedGame | null} game */
export function keepFinished(game) {
  const entry = unkept(game);
  if (!entry) return;
  const { fault } = archive.add([entry], { ending: endingOf(entry) });
  if (!fault) return tellOfMyGames(null);
  if (endingOf(entry) === refused) return;
  refused = endingOf(entry);
  tellOfMyGames(() => t("games.not-kept", { cause: t(`games.${fault}`, { most: MOST_GAMES }) }));
}

/** Take back the entry of an ending that the board doesn't show. @param {EndedGame} game */
export function withdraw(game) {
  refused = "";
  if (!archive.fault() || archive.games().length) archive.remove([game], "");
}

/** Give a notice that leads to My games. @param {(() => string) | false | null} text */
export function tellOfMyGames(text, topic = "my-games") {
  const see = () => action("see-games", () => go("games"), { label: t("action.my-games") });
  notify(topic, text, { action: see });
}
