/** Help in the match: a hint when asked, and the warning before a move. */

/** @import { App } from "../../app/controller.js" */
/** @import { Steps } from "../../app/hint.js" */
/** @import { Slots } from "../../app/features.js" */
/** @import { Choice, Fact } from "../../ui/coach-words.js" */
import { Hint } from "../../app/hint.js";
import { marksOn } from "../../board/marks.js";
import { parts, sideAt, upTo } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { action } from "../../ui/buttons.js";
import { factInWords, reasons } from "../../ui/coach-words.js";

export { allowsMove } from "./warning.js";

/** Each lasts as long as its position does. @type {WeakMap<AbortController, Hint>} */
const hints = new WeakMap();

/** @type {Slots} */
export const slots = {
  playing: (app) => [action("hint", () => hintFor(app).press(), { disabled: !app.takesMoves })],
};

/** @param {App} app */
function hintFor(app) {
  const { untilChange } = app.state;
  const hint =
    hints.get(untilChange) ?? new Hint(app, "coach.hint.thinking", (signal) => ask(app, signal));
  hints.set(untilChange, hint);
  return hint;
}

/** @type {(app: App, signal: AbortSignal) => Promise<Steps>} */
async function ask(app, signal) {
  const { match } = app.state;
  const [side, step] = [sideAt(match), match.pending];
  /** @type {{matters: Fact[], advised: Choice, regrets: boolean}} */
  const { matters, advised, regrets } = await python.request(
    "coach.hint",
    { game: upTo(match), step },
    { signal },
  );
  app.match.noteHelp();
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
    const offers = lesson ? [action("hint-lesson", () => app.router.go(`learn/${lesson}`))] : [];
    const shown = step ? `${target}x${removed}` : move;
    return { status, arrows: [{ move: shown, kind: "hint" }], offers };
  };
  // With a removal due, all that matters is already on the board.
  return step ? [answer] : [clue, answer];
}
