/** What the player can do to the match, besides moving. */

/** @import { EndedGame, Values } from "../../lib/types.js" */
import { endingKind, runningScore } from "../../game/match.js";
import { against, levelOf, loneSide, opponent, sideAt, upTo } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { workWarning } from "../../match/deleting.js";
import { match } from "../../match/match.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { archive } from "../../storage/archive.js";
import { choose, setting } from "../../storage/settings.js";
import { action } from "../../ui/buttons.js";
import { confirm } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";

/** @param {number} [level] Another level than the last game's. */
export function playAgain(level = levelOf(match.saved.players)) {
  const { players, names, clock } = match.saved;
  const person = loneSide(players);
  const people = person ? {} : { names, score: runningScore(match.saved, match.ended?.outcome) };
  const side = person && setting("side") === "lot" ? "lot" : person;
  match.start(upTo(match.saved, 0), side ? against(side, level) : players, { ...people, clock });
}

/** Turn the guide on or off, in place of any hint or tip on show. @param {boolean} guided */
function setGuide(guided) {
  choose({ guided });
  stage.say(null);
}

export const stopGuide = action("stop-guide", () => setGuide(false), { icon: "close" });

/** Return the button that turns the guide on, which stands out until a game has been finished. */
export function startGuide() {
  const tone = archive.played().length ? "" : "primary";
  return match.canBeGuided && !match.isGuided && action("guide-me", () => setGuide(true), { tone });
}

/** Return the button for a guided game, if this is the first loss and the opponent an easy one. */
export function playGuided() {
  const { ended, canBeGuided, isGuided } = match;
  /** @param {EndedGame} game */
  const isLoss = ({ outcome, players }) => endingKind(outcome, players) === "lost";
  if (!ended || !isLoss(ended) || !canBeGuided || isGuided) return undefined;
  const isFirst = !archive.played().some((game) => game.id !== ended.id && isLoss(game));
  if (!isFirst || levelOf(ended.players) > SETUP.defaultLevel) return undefined;
  const run = () => {
    setGuide(true);
    playAgain();
  };
  return action("guide-me", run, { label: t("action.play-guided") });
}

/** Return the button for a game against an easier or a harder level, if one is on offer. */
export function playNextLevel() {
  const level = match.activity.nextLevel;
  if (!level) return undefined;
  const way = level < levelOf(match.saved.players) ? "easier" : "harder";
  const run = () => {
    choose({ level });
    playAgain(level);
  };
  const label = t(`action.play-${way}`, { name: t(`level.${level}.name`), level });
  return action(`play-${way}`, run, { label });
}

/**
 * Ask for confirmation, which counts only if the same game is still going when it comes.
 * @type {(topic: string, values?: Values, text?: string) => Promise<boolean>}
 */
async function agreed(topic, values, text) {
  const { id } = match.saved;
  return (await confirm(topic, values, { text })) && match.saved.id === id && !match.ended;
}

export async function resign() {
  const { saved } = match;
  const side = loneSide(saved.players) ?? sideAt(saved);
  const name = saved.names?.[opponent(side)] ?? "";
  const values = { name, side: sideName(opponent(side)) };
  if (await agreed("resign", values, name ? "resign.text.named" : "resign.text")) {
    match.end(SETUP.resignation[side]);
  }
}

export async function offerDraw() {
  const offered = match.saved;
  const person = loneSide(offered.players);
  if (!person) return (await agreed("draw")) && match.end(SETUP.agreement);
  const fields = { game: upTo(offered), side: opponent(person), level: levelOf(offered.players) };
  const accepted = await python.request("game.draw", fields);
  const goesOn = () => match.saved.id === offered.id && !match.ended;
  if (accepted && goesOn() && match.saved.moves === offered.moves) match.end(SETUP.agreement);
  else notify("draw", () => t("draw.declined"), { holds: () => goesOn() && stage.atHome });
}

/** @returns {Promise<void>} */
export async function askToDelete() {
  const { id } = match.saved;
  if (!(await confirm("delete", {}, { warning: workWarning([{ id }]) }))) return;
  // Another tab may have begun a game meanwhile.
  if (match.saved.id !== id) return askToDelete();
  match.delete();
  const key = match.saved.players.white === "person" ? "delete.done" : "delete.done.its";
  stage.say(() => ({ status: t(key) }));
}
