/** What the player can do to the match, besides moving. */

/** @import { Game, Players, Side } from "../types.js" */
import { announce } from "../announcer.js";
import { leave, say } from "../controller.js";
import { confirm } from "../dialog.js";
import { loadWords, t } from "../i18n.js";
import { loneSide, opponent, sideAt, upTo } from "../moves.js";
import { clearPassingNotices, complain, notify } from "../panels/notice.js";
import { python } from "../python.js";
import { setting } from "../settings.js";
import { withdraw } from "./keeping.js";
import { begin, change, deleteMatch, inProgress, match, matchOutcome } from "./match.js";
import { against, newMatch } from "./saving.js";

/**
 * Replace the match without asking.
 * @param {Game} game
 * @param {Players} players
 */
export function start(game, players) {
  clearPassingNotices();
  notify("damage", null);
  begin(game, players);
  leave();
  announce(t("told.new-game"));
}

/** @param {number} [level] Another level than the last game's. */
export function playAgain(level) {
  const person = loneSide(match.players);
  if (!person) return start(upTo(match, 0), match.players);
  const side = setting("side") === "lot" ? "lot" : person;
  start(upTo(match, 0), against(side, level ?? Number(match.players[opponent(person)])));
}

/**
 * Replace the match, asking first if that would lose a game in progress.
 * @param {{game?: Game, players?: Players, ask?: boolean, side?: Side}} [options] With `ask`, the
 *   player chooses who plays, and is offered `side`.
 * @returns {Promise<boolean>}
 */
export async function startMatch({ game, players, ask = false, side } = {}) {
  if (ask) {
    const [{ askForGame }] = await Promise.all([import("./new-game.js"), loadWords("dialogs")]);
    return askForGame(game, side);
  }
  const question = { title: t("replace.title"), text: t("new.warning"), label: t("replace.yes") };
  if (inProgress() && !(await confirm(question))) return false;
  const chosen = game ?? { rules: "", start: null, moves: [] };
  start(chosen, players ?? against(sideAt(chosen, chosen.moves.length), setting("level")));
  return true;
}

/** The number of moves that an undo would leave, or -1 if no person has moved. */
export function undoneTurns() {
  if (match.pending || match.ending) return match.moves.length;
  return match.moves.findLastIndex((_, turn) => match.players[sideAt(match, turn)] === "person");
}

export function undo() {
  clearPassingNotices();
  announce(t("told.undone"));
  const [undone, game] = [match, upTo(match, undoneTurns())];
  if (undone.ending) {
    if (change({ ending: null, pending: undone.pending })) withdraw(undone, undone.ending);
  } else if (matchOutcome()) {
    // A game that ended on the board stays as it is, so what follows is another.
    change({ ...newMatch(game, undone.players), seed: undone.seed });
  } else change(game);
}

/**
 * Ask, and act only if the same game is still going when the answer comes.
 * @param {string} topic
 * @param {import("../types.js").Values} [values]
 */
async function agreed(topic, values) {
  const { id } = match;
  const [title, text, label] = ["title", "text", "yes"].map((key) => t(`${topic}.${key}`, values));
  return (await confirm({ title, text, label })) && match.id === id && !matchOutcome();
}

/**
 * A step that awaits its removal is kept, for an undo to return to.
 * @param {import("../types.js").Outcome} ending
 */
const end = (ending) => change({ ending, pending: match.pending });

export async function resign() {
  const winner = opponent(loneSide(match.players) ?? sideAt(match, match.moves.length));
  if (!(await agreed("resign", { side: t(`side.${winner}`) }))) return;
  end({ result: winner === "white" ? "1-0" : "0-1", winner, reason: "resignation" });
}

/** @returns {Promise<boolean>} */
async function computerAgrees() {
  const offered = match;
  const side = match.players.white === "person" ? "black" : "white";
  const fields = { game: upTo(match), side, level: match.players[side] };
  try {
    const { accepted } = await python.request("game.draw", fields);
    if (match.id !== offered.id || matchOutcome()) return false;
    const agrees = accepted && match.moves === offered.moves;
    if (!agrees) notify("draw", { text: () => t("draw.declined") });
    return agrees;
  } catch (error) {
    complain(error);
    return false;
  }
}

export async function offerDraw() {
  if (await (loneSide(match.players) ? computerAgrees() : agreed("draw"))) {
    end({ result: "1/2-1/2", winner: null, reason: "agreement" });
  }
}

export async function askToDelete() {
  const question = { title: t("delete.title"), text: t("delete.text"), label: t("common.delete") };
  if (!(await confirm(question))) return;
  clearPassingNotices();
  deleteMatch();
  say(t(match.players.white === "person" ? "delete.done" : "delete.done.its"));
}
