/** A game's end: the flourish, and the offer of an easier or a harder level. */

/** @import { Match, Outcome } from "../types.js" */
import { celebrate } from "../board/board.js";
import { t } from "../i18n.js";
import { loneSide, opponent } from "../moves.js";
import { notify } from "../panels/notice.js";
import { choose, LEVELS, setting } from "../settings.js";
import { sound } from "../sound.js";
import { playAgain } from "./commands.js";

const RUN_OF_WINS = 3;

/**
 * @param {"easier" | "harder"} way
 * @param {number} level
 */
function offer(way, level) {
  if (!LEVELS.includes(level)) return;
  const run = () => {
    choose({ level });
    playAgain(level);
  };
  const label = () => t("ladder.play", { name: t(`level.${level}.name`), level });
  notify("ladder", {
    text: () => t(`ladder.${way}`, { count: setting("wins") }),
    actions: () => [{ name: `play-${way}`, label: label(), run }],
    modest: true,
  });
}

/** @param {{match: Match, outcome: Outcome}} ended */
export function markEnding({ match: { id, players }, outcome: { winner } }) {
  const person = loneSide(players);
  const won = winner && winner === (person ?? winner);
  sound(won ? "win" : winner ? "lose" : "mill");
  if (won) celebrate();
  if (!person) return;
  const level = Number(players[opponent(person)]);
  const [lastLevel, lastId] = setting("lastWin").split(" ");
  // Winning the same game again after an undo doesn't lengthen the run.
  const earlier = +lastLevel === level ? setting("wins") - (lastId === id ? 1 : 0) : 0;
  choose(won ? { wins: earlier + 1, lastWin: `${level} ${id}` } : { wins: 0, lastWin: "" });
  if (won && earlier + 1 >= RUN_OF_WINS) offer("harder", level + 1);
  else if (winner && !won) offer("easier", level - 1);
}
