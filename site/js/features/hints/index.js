/** Help in the match: a hint when asked, the guide's tips, and the warning before a move. */

/** @import { Steps } from "../../exercise/hint.js" */
import { marksOn } from "../../board/marks.js";
import { Hint } from "../../exercise/hint.js";
import { parts, sideAt, upTo } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { match } from "../../match/match.js";
import { python } from "../../python/client.js";
import { go } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { action } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";

export { giveTip } from "./tips.js";
export { allowsMove } from "./warning.js";

/** The hint of each position, by `stage.untilChange`. @type {WeakMap<AbortController, Hint>} */
const hints = new WeakMap();

/** @param {boolean} disabled */
export const hintAction = (disabled) => action("hint", giveHint, { disabled });

function giveHint() {
  const hint = hints.get(stage.untilChange) ?? new Hint("coach.hint.thinking", ask);
  hints.set(stage.untilChange, hint);
  return hint.press();
}

/** @type {(signal: AbortSignal) => Promise<Steps>} */
async function ask(signal) {
  const { saved } = match;
  const [side, step] = [sideAt(saved), saved.pending];
  const fields = { game: upTo(saved), step };
  const { matters, advised, regrets } = await python.request("coach.hint", fields, { signal });
  match.noteHelp();
  if (regrets) return [() => ({ status: t("coach.hint.take-back") })];

  const clue = () => {
    const told = matters.map((fact) => factInWords(fact, side, "matter"));
    if (told.length === 1) told.push(t("coach.hint.again"));
    const points = matters.flatMap((fact) => fact.points);
    return { status: told.join(" "), marks: marksOn(points, "hint") };
  };
  const { move, lesson } = advised;
  const { target, removed } = parts(move);
  /** @type {Steps[number]} */
  const answer = () => {
    const why = reasons(advised, side).slice(0, 2).join(" ") || t("coach.hint.no-reason");
    const status = `${t("coach.hint.move", { move })} ${why}`;
    const offers = lesson ? [action("hint-lesson", () => go(`learn/${lesson}`))] : [];
    const shown = step ? `${target}x${removed}` : move;
    return { status, arrows: [{ move: shown, kind: "hint" }], offers };
  };
  // With a removal due, all that matters is already on the board.
  return step ? [answer] : [clue, answer];
}
