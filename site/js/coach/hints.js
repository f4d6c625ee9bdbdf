/** A hint in two presses. */

/** @import { Page, Shown } from "../types.js" */
/** @import { Choice, Fact } from "./words.js" */
import { t } from "../i18n.js";
import { parts, upTo } from "../moves.js";
import { ICONS } from "./icons.js";
import { factInWords, reasons } from "./words.js";

/**
 * @typedef {object} Hint The hint for one position, as far as it has come.
 * @property {string} subject
 * @property {AbortController} work
 * @property {number} presses
 * @property {Fact[]} matters
 * @property {Choice} [advised]
 */

/** @type {Hint | null} */
let hint = null;
/** The last move that was shown, with its game. */
let advice = "";

/**
 * @param {Page} page
 * @returns {(move: string) => boolean} Whether a hint has shown this move in the match as it stands.
 */
export function installHints(page) {
  page.addAction({
    name: "hint",
    place: "bar",
    label: "coach.hint",
    icon: ICONS.hint,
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

  return (move) => advice === JSON.stringify([upTo(page.match), move]);
}

/**
 * @param {Page} page
 * @param {Shown} shown
 */
function subjectOf(page, { mode, game, turn, state }) {
  return JSON.stringify([mode, game, turn, state, page.match.pending]);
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
  /** @param {Partial<Hint>} news */
  const learn = (news) => hint === asked && tell(page, Object.assign(asked, news));
  try {
    const options = { signal: asked.work.signal, onProgress: learn };
    learn(await page.python.request("coach.hint", { game: shown.game, step }, options));
  } catch (error) {
    if (hint !== asked) return;
    hint = null;
    if (!asked.matters.length || asked.presses > 1) page.say(null);
    page.notice(() => page.explain(error));
  }
}

/**
 * @param {Page} page
 * @param {Hint} hint
 */
function tell(page, { presses, matters, advised }) {
  const side = page.shown.view.turn;
  if (presses === 1 && matters.length) {
    const facts = matters.slice(0, matters[0].code === "can-win" ? 1 : 2);
    const told = facts.map((fact) => factInWords(fact, side, "matter"));
    const points = facts.flatMap((fact) => fact.points);
    page.say([...told, ...(told.length > 1 ? [] : [t("coach.hint.again")])].join(" "), {
      marks: Object.fromEntries(points.map((point) => [point, "hint"])),
    });
  } else if (presses > 1 && advised) {
    const { move } = advised;
    advice = JSON.stringify([upTo(page.match), move]);
    const why = reasons(advised, side).slice(0, 2).join(" ") || t("coach.hint.no-reason");
    const shownMove = page.match.pending ? `${parts(move).target}x${parts(move).removed}` : move;
    page.say(`${t("coach.hint.move", { move })} ${why}`, {
      arrows: [{ move: shownMove, kind: "hint" }],
    });
  } else page.say(t("coach.hint.thinking"));
}
