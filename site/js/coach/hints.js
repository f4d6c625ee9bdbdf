/** A hint in two presses. */

/** @import { Page, Shown } from "../types.js" */
/** @import { Choice, Fact } from "./words.js" */
import { t } from "../i18n.js";
import { parts } from "../moves.js";
import { ICONS } from "./icons.js";
import { factInWords, reasons } from "./words.js";

/**
 * @typedef {object} Hint The hint for one position, as far as it has come.
 * @property {string} subject
 * @property {AbortController} work
 * @property {number} presses
 * @property {Fact[]} matters
 * @property {Choice} [advised]
 * @property {boolean} [regrets] The mill whose removal is due was the wrong move.
 */

/** @type {Hint | null} */
let hint = null;

/** @param {Page} page */
export function installHints(page) {
  page.addAction({
    name: "hint",
    place: "bar",
    label: "coach.hint",
    icon: ICONS.hint,
    repeats: true,
    when: ({ mode }) => mode === "match",
    enabled: ({ state, game, turn }) =>
      (state === "your-turn" || state === "remove") && turn === game?.moves.length,
    run: (shown) => press(page, shown),
  });
  page.on("shown", (/** @type {Shown} */ shown) => {
    if (hint && hint.subject !== subjectOf(page, shown)) {
      hint.work.abort();
      hint = null;
    }
  });
  page.on("language", () => hint && tell(page, hint));
}

/**
 * @param {Page} page
 * @param {Shown} shown
 */
function subjectOf(page, { mode, game, turn, state }) {
  return JSON.stringify([mode, game, turn, state, page.match.id, page.match.pending]);
}

/**
 * @param {Page} page
 * @param {Shown} shown
 */
async function press(page, shown) {
  if (hint) {
    hint.presses += 1;
    return tell(page, hint);
  }
  const step = page.match.pending;
  /** @type {Hint} */
  const asked = {
    subject: subjectOf(page, shown),
    work: new AbortController(),
    // With a removal due, all that matters is already on the board.
    presses: step ? 2 : 1,
    matters: [],
  };
  hint = asked;
  tell(page, asked);
  try {
    const { signal } = asked.work;
    const found = await page.python.request("coach.hint", { game: shown.game, step }, { signal });
    if (hint === asked) tell(page, Object.assign(asked, found));
  } catch (error) {
    if (hint !== asked) return;
    hint = null;
    page.say(null);
    page.complain(error);
  }
}

/**
 * @param {Page} page
 * @param {Hint} hint
 */
function tell(page, { presses, matters, advised, regrets }) {
  const side = page.shown.view.turn;
  if (regrets) page.say(t("coach.hint.take-back"));
  else if (presses === 1 && matters.length) {
    const told = matters.map((fact) => factInWords(fact, side, "matter"));
    const points = matters.flatMap((fact) => fact.points);
    page.say([...told, ...(told.length > 1 ? [] : [t("coach.hint.again")])].join(" "), {
      marks: Object.fromEntries(points.map((point) => [point, "hint"])),
    });
  } else if (presses > 1 && advised) {
    const { move } = advised;
    const why = reasons(advised, side).slice(0, 2).join(" ") || t("coach.hint.no-reason");
    const shownMove = page.match.pending ? `${parts(move).target}x${parts(move).removed}` : move;
    page.say(`${t("coach.hint.move", { move })} ${why}`, {
      arrows: [{ move: shownMove, kind: "hint" }],
    });
  } else page.say(t("coach.hint.thinking"));
}
