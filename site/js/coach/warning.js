/** The optional warning before a move that gives away a mill or the game. */

/** @import { Page, Side } from "../types.js" */
import { t } from "../i18n.js";
import { upTo } from "../moves.js";
import { factInWords } from "./words.js";

/**
 * @param {Page} page
 * @param {(move: string) => boolean} wasAdvised The coach doesn't warn against its own advice.
 */
export function installWarning(page, wasAdvised) {
  page.addSetting({ name: "warn", label: "coach.warning.setting", initial: false });
  page.beforeMove((move, { view }) => {
    const checked = page.setting("warn") && page.python.status.state === "ready";
    return !checked || wasAdvised(move) || warn(page, move, view.turn);
  });
}

/**
 * @param {Page} page
 * @param {string} move
 * @param {Side} side
 * @returns {Promise<boolean>} Whether the move stands.
 */
async function warn(page, move, side) {
  const { match } = page;
  // A fault of the coach's must not hold up the game.
  const { warning } = await page.python
    .request("coach.warning", { game: upTo(match), move })
    .catch(() => ({}));
  if (!warning || page.match.moves !== match.moves || page.match.ending) return true;
  let stands = false;
  await page.dialog({
    title: t("coach.warning.title", { move }),
    body: factInWords(warning, side),
    actions: [
      { name: "play-anyway", label: t("coach.warning.play"), run: () => (stands = true) },
      { name: "take-back", label: t("coach.warning.back"), primary: true },
    ],
  }).closed;
  return stands;
}
