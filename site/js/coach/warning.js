/** The optional warning before a move that gives away a mill or the game. */

/** @import { Page, Side } from "../types.js" */
import { find } from "../dom.js";
import { t } from "../i18n.js";
import { upTo } from "../moves.js";
import { factInWords } from "./words.js";

/** @param {Page} page */
export function installWarning(page) {
  page.addSetting({ name: "warn", label: "coach.warning.setting", initial: false });
  page.beforeMove((move, { view }) => {
    const checked = page.setting("warn") && page.python.status.state === "ready";
    return !checked || warn(page, move, view.turn);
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
  const title = t("coach.warning.title", { move });
  const marks = Object.fromEntries(warning.points.map((/** @type {string} */ at) => [at, "bad"]));
  page.say(title, { marks });
  scrollTo(0, 0);
  const question = page.dialog({
    title,
    body: factInWords(warning, side),
    actions: [
      { name: "play-anyway", label: t("coach.warning.play"), run: () => (stands = true) },
      { name: "take-back", label: t("coach.warning.back"), primary: true },
    ],
  });
  question.element.classList.add("beside-board");
  question.element.style.setProperty("--beside", `${find("#status").getBoundingClientRect().x}px`);
  await question.closed;
  page.say(null);
  return stands;
}
