/** What the player can do to the match, besides moving. */

/** @import { Game, Players } from "../types.js" */
import { announce } from "../announcer.js";
import { leave, say } from "../controller.js";
import { confirm } from "../dialog.js";
import { explain, t } from "../i18n.js";
import { loneSide, opponent, sideAt, upTo } from "../moves.js";
import { clearPassingNotices, notify } from "../panels/notice.js";
import { python } from "../python.js";
import { setting } from "../settings.js";
import { begin, change, deleteMatch, inProgress, match, matchOutcome } from "./match.js";

/**
 * @param {string} side The person's: "white", "black" or "lot".
 * @param {number} level
 * @returns {Players}
 */
export function against(side, level) {
  const white = side === "lot" ? Math.random() < 0.5 : side === "white";
  return white ? { white: "person", black: level } : { white: level, black: "person" };
}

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
 * @param {{game?: Game, players?: Players, ask?: boolean}} [options] With `ask`, the player
 *   chooses who plays.
 * @returns {Promise<boolean>}
 */
export async function startMatch({ game, players, ask = false } = {}) {
  if (ask) return (await import("./new-game.js")).askForGame(game);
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
  change({ moves: match.moves.slice(0, undoneTurns()), ending: null });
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

export async function resign() {
  const winner = opponent(loneSide(match.players) ?? sideAt(match, match.moves.length));
  if (!(await agreed("resign", { side: t(`side.${winner}`) }))) return;
  change({ ending: { result: winner === "white" ? "1-0" : "0-1", winner, reason: "resignation" } });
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
    notify("draw", { text: () => explain(error) });
    return false;
  }
}

export async function offerDraw() {
  if (await (loneSide(match.players) ? computerAgrees() : agreed("draw"))) {
    change({ ending: { result: "1/2-1/2", winner: null, reason: "agreement" } });
  }
}

export async function askToDelete() {
  const question = { title: t("delete.title"), text: t("delete.text"), label: t("common.delete") };
  if (!(await confirm(question))) return;
  clearPassingNotices();
  deleteMatch();
  say(t("delete.done"));
}
