/** A game's end: the flourish, and the offer of an easier or a harder level. */

/** @import { Match, Outcome } from "../types.js" */
import { archive, counts, identity } from "../archive.js";
import { celebrate } from "../board/board.js";
import { t } from "../i18n.js";
import { loneSide, opponent } from "../moves.js";
import { notify } from "../panels/notice.js";
import { choose, LEVELS } from "../settings.js";
import { sound } from "../sound.js";
import { playAgain } from "./commands.js";

const RUN_OF_WINS = 3;

/**
 * @param {"easier" | "harder"} way
 * @param {number} level
 * @param {number} [count] The wins in a row.
 */
function offer(way, level, count = 0) {
  if (!LEVELS.includes(level)) return;
  const run = () => {
    choose({ level });
    playAgain(level);
  };
  const label = () => t("ladder.play", { name: t(`level.${level}.name`), level });
  notify("ladder", {
    text: () => t(`ladder.${way}`, { count }),
    actions: () => [{ name: `play-${way}`, label: label(), run }],
    modest: true,
  });
}

/**
 * The level that a game was played against, and whether the player won.
 * @param {Pick<Match, "players"> & {outcome: Outcome}} game
 */
function bout({ players, outcome }) {
  const person = loneSide(players);
  return person && { level: Number(players[opponent(person)]), won: outcome.winner === person };
}

/**
 * The run is read from My games, so that it follows every undo.
 * @param {Match & {outcome: Outcome}} game
 * @param {number} level
 */
function winsInARow(game, level) {
  const earlier = archive.games().filter((other) => identity(other) !== identity(game));
  const bouts = [game, ...earlier].filter(counts).flatMap((one) => bout(one) ?? []);
  return [...bouts, null].findIndex((one) => !one?.won || one.level !== level);
}

/** @param {{match: Match, outcome: Outcome}} ended */
export function markEnding({ match, outcome }) {
  const game = { ...match, outcome };
  const { level = 0, won = Boolean(outcome.winner) } = bout(game) ?? {};
  sound(won ? "win" : outcome.winner ? "lose" : "mill");
  if (won) celebrate();
  if (!level || !outcome.winner) return;
  if (!won) return offer("easier", level - 1);
  const wins = counts(game) ? winsInARow(game, level) : 0;
  if (wins >= RUN_OF_WINS) offer("harder", level + 1, wins);
}
