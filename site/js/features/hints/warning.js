/** The optional warning before a move that gives away a mill or the game. */

import { marksOn } from "../../board/marks.js";
import { sideAt, upTo } from "../../game/moves.js";
import { delay } from "../../lib/async.js";
import { find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { match } from "../../match/match.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { setting } from "../../storage/settings.js";
import { action } from "../../ui/buttons.js";
import { factInWords } from "../../ui/coach-words.js";
import { dialog, dialogs, isDialogOpen } from "../../ui/dialog.js";
import { DOUBLE_TAP_MS } from "../../ui/double-tap.js";
import { followsTip } from "./tips.js";

/** @param {string} move */
export const allowsMove = (move) =>
  !setting("warn") || python.status.state !== "ready" || followsTip(move) || warn(move);

/** @param {string} move @returns {Promise<boolean>} Whether the move stands. */
async function warn(move) {
  const { saved, activity } = match;
  const { signal } = activity.work;
  const asking = python.request("coach.warning", { game: upTo(saved), move }, { signal });
  // A fault of the coach's must not hold up the game.
  const warning = await asking.catch(() => null);
  while (warning && isDialogOpen() && !signal.aborted) await nextDialogChange();
  // Leaving the game ends the check, but unlike an undo it takes nothing back.
  if (!warning || signal.aborted) return !signal.aborted || !stage.atHome;

  let stands = false;
  const title = t("coach.warning.title", { move });
  const actions = [
    action("play-anyway", () => (stands = true)),
    action("take-back", () => {}, { tone: "primary" }),
  ];
  stage.say(() => ({ status: title, marks: marksOn(warning.points, "bad") }));
  scrollTo(0, 0);
  const body = factInWords(warning, sideAt(saved));
  const { element, closed } = dialog({ title, body, actions, look: "beside-board" });
  const place = () =>
    element.style.setProperty("--beside", `${find("#status").getBoundingClientRect().x}px`);
  place();
  addEventListener("resize", place);
  // It comes unasked, perhaps under a finger that is on its way to something else.
  element.classList.add("arriving");
  delay(DOUBLE_TAP_MS).then(() => element.classList.remove("arriving"));
  await closed;
  removeEventListener("resize", place);
  if (!stands) match.noteHelp();
  return stands;
}

/** Wait until a dialog has opened or closed, and its button has done its work. */
async function nextDialogChange() {
  await new Promise((resolve) => dialogs.addEventListener("change", resolve, { once: true }));
  await delay(0);
}
