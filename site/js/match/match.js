/**
 * The one saved match. Every change goes through `change`, which abandons whatever was under way
 * for the old position, so that a late answer can never be played.
 */

/** @import { Game, Match, Outcome, Players } from "../types.js" */
/** @import { Loaded } from "../saved-match.js" */
import { refresh } from "../controller.js";
import { emit } from "../events.js";
import { loadFeatures } from "../features.js";
import { explain, t } from "../i18n.js";
import { parts, upTo } from "../moves.js";
import { clearPassingNotices, notify } from "../panels/notice.js";
import { savedMatch } from "../saved-match.js";
import { pause } from "../settings.js";
import { fetchView, knownView } from "../views.js";
import { computerMove, DATA_FREE_LEVEL } from "./computer.js";
import { deleteSave, newMatch, openSave, reportDamage, save } from "./saving.js";

/** @type {Match} */
export let match;

/** What is under way for the present position, and is not saved. */
export let activity = idle();

let onShow = false;
/** Only the tab that made the last change saves its view and reports its ending. */
let ours = false;

function idle() {
  return {
    work: new AbortController(),
    /** The computer's step, shown before its removal. */
    step: /** @type {string | null} */ (null),
    hurry: /** @type {(() => void) | null} */ (null),
    /** The level's files are still on their way. */
    loading: false,
    /** The earlier turn that the player is looking at. */
    browsing: /** @type {number | null} */ (null),
    failed: false,
  };
}

/** @returns {Outcome | null} */
export const matchOutcome = () => match.ending ?? knownView(match)?.outcome ?? null;

export const inProgress = () => Boolean(match.moves.length || match.pending) && !matchOutcome();

/**
 * Features keep finished games, so they must hear this even if they have not been loaded yet.
 * @param {"ended" | "deleted"} event
 * @param {object} detail
 */
const report = (event, detail) => loadFeatures().then(() => emit(event, detail));

/** @param {Partial<Match>} fields */
export function change(fields) {
  const next = { ...match, pending: null, ...fields };
  if (!save(next)) return follow(savedMatch.load());
  [match, ours] = [next, true];
  if (matchOutcome()) {
    ours = false;
    report("ended", { match, outcome: matchOutcome() });
  }
  goOn();
  refresh();
}

/**
 * @param {Game} game
 * @param {Players} players
 */
export const begin = (game, players) => change(newMatch(game, players));

/** @param {Loaded} loaded */
export function open(loaded) {
  ({ match, unseenEnd: ours } = openSave(loaded));
  ours &&= Boolean(loaded.match);
}

/** @param {Loaded} loaded What another tab has saved. */
export function follow(loaded) {
  clearPassingNotices();
  open(loaded);
  ours = false;
  goOn();
  refresh();
}

export function deleteMatch() {
  const deleted = match;
  deleteSave();
  follow(savedMatch.load());
  report("deleted", { match: deleted });
}

/** @param {boolean} visible The computer waits while something else has the board. */
export function show(visible) {
  onShow = visible;
  goOn();
}

function goOn() {
  activity.work.abort();
  activity = idle();
  notify("turn", null);
  const { signal } = activity.work;
  advance(signal).catch((error) => signal.aborted || recover(error));
}

/**
 * Have Python look at the position, and let the computer move if it is its turn.
 * @param {AbortSignal} signal
 */
async function advance(signal) {
  const beat = pause();
  const unsaved = ours && !knownView(match);
  const view = await fetchView(match);
  signal.throwIfAborted();
  if (match.pending && !view.closes[match.pending]) return change({});
  if (unsaved) return change({ pending: match.pending });
  refresh();
  const level = match.players[view.turn];
  if (level === "person" || matchOutcome() || !onShow) return;

  const move = await computerMove(match, level, signal, (thinking) => {
    if (signal.aborted) return;
    Object.assign(activity, thinking);
    refresh();
  });
  signal.throwIfAborted();
  const moves = [...match.moves, move];
  await Promise.all([fetchView({ ...match, moves }), beat]);
  signal.throwIfAborted();
  const { step, removed } = parts(move);
  if (removed) {
    Object.assign(activity, { step, hurry: null, loading: false, browsing: null });
    refresh();
    await pause().then(pause);
    signal.throwIfAborted();
  }
  change({ moves });
}

/** @param {any} error */
function recover(error) {
  const { code, details = {} } = error;
  if (code === "data-missing" || code === "data-damaged") {
    const text = () => `${explain(error)} ${t("notice.level-down", { level: DATA_FREE_LEVEL })}`;
    const side = match.players.white === "person" ? "black" : "white";
    notify("data", { text });
    change({ players: { ...match.players, [side]: DATA_FREE_LEVEL } });
  } else if (details.turn <= match.moves.length) {
    const legal = upTo(match, details.turn - 1);
    reportDamage(legal);
    change({ ...legal, ending: null });
  } else if (/rule|position|pieces|hands/.test(code)) {
    const game = /rule/.test(code) ? { ...upTo(match), rules: "" } : upTo(newMatch());
    reportDamage(game);
    change({ ...game, ending: null });
  } else {
    const retry = () => {
      goOn();
      refresh();
    };
    activity.failed = true;
    notify("turn", {
      text: () => explain(error),
      actions: () => [{ name: "retry", label: t("common.retry"), run: retry }],
      lasting: true,
    });
    refresh();
  }
}
