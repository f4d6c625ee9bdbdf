/** The match's entry in My games. It is made at once, so that it never waits for a download. */

/** @import { Match, Outcome } from "../types.js" */
import { archive, MOST_GAMES } from "../archive.js";
import { openMyGames } from "../features.js";
import { t } from "../i18n.js";
import { notify } from "../panels/notice.js";

/** The ending that the player was last told could not be kept. */
let refused = "";

/** @type {(match: Match, outcome: Outcome) => string} */
const endingOf = ({ id, moves }, { result }) => `${id} ${moves.length} ${moves.at(-1)} ${result}`;

/**
 * The entry of a finished match, unless My games has had it.
 * @param {Match} match
 * @param {Outcome | null} outcome
 */
export function unkeptEntry(match, outcome) {
  if (!outcome || !match.moves.length) return null;
  if (endingOf(match, outcome) === archive.lastEnding()) return null;
  return { ...match, outcome, finished: new Date().toISOString() };
}

/**
 * Add a finished match, once, and say so if there is no room.
 * @param {Match} match
 * @param {Outcome | null} outcome
 */
export function keep(match, outcome) {
  const entry = unkeptEntry(match, outcome);
  if (!entry) return;
  const ending = endingOf(match, entry.outcome);
  const { fault } = archive.add([entry], ending);
  // Where storage is blocked, the page has said so already.
  if (!fault || fault === "storage-blocked") return tellOfMyGames(null);
  if (ending === refused) return;
  refused = ending;
  tellOfMyGames(() => t("games.not-kept", { cause: t(`games.${fault}`, { most: MOST_GAMES }) }));
}

/**
 * Take back the entry of a resignation or an agreed draw.
 * @param {Match} match
 * @param {Outcome} outcome
 */
export function withdraw(match, outcome) {
  refused = "";
  if (!archive.fault() || archive.games().length) archive.remove([{ ...match, outcome }], "");
}

/** @param {(() => string) | null} text */
export function tellOfMyGames(text) {
  const actions = () => [{ name: "see-games", label: t("games.title"), run: openMyGames }];
  notify("my-games", text && { text, actions });
}
