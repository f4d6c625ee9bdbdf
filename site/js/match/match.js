/**
 * The one saved match. Every change goes through `change`, which abandons whatever was under way
 * for the old position, so that a late answer can never be played.
 */

/** @import { Game, Match, Outcome, Players } from "../types.js" */
/** @import { Loaded } from "../saved-match.js" */
import { archive } from "../archive.js";
import { refresh } from "../controller.js";
import { emit } from "../events.js";
import { explain, t } from "../i18n.js";
import { parts, upTo } from "../moves.js";
import { clearPassingNotices, notify } from "../panels/notice.js";
import { savedMatch } from "../saved-match.js";
import { pause } from "../settings.js";
import { fetchView, knownView } from "../views.js";
import { computerMove } from "./computer.js";
import { keep } from "./keeping.js";
import { deleteSave, newMatch, openSave, reportDamage, save } from "./saving.js";
import { tellOfStandIn } from "./stand-in.js";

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

export const inProgress = () =>
  Boolean(match.moves.length || match.pending || match.start) && !matchOutcome();

/**
 * @param {Partial<Match>} fields
 * @returns {boolean} False if another tab had changed the match, which this one now follows.
 */
export function change(fields) {
  const next = { ...match, pending: null, ...fields };
  if (!save(next)) {
    follow(savedMatch.load());
    return false;
  }
  [match, ours] = [next, true];
  const outcome = matchOutcome();
  if (outcome) {
    ours = false;
    keep(match, outcome);
    emit("ended", { match, outcome });
  }
  goOn();
  refresh();
  return true;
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
  const outcome = matchOutcome();
  if (outcome) archive.delete([{ ...match, outcome }]);
  deleteSave();
  follow(savedMatch.load());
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
  const level = Object.values(match.players).find((player) => player !== "person") ?? 0;
  tellOfStandIn(onShow && !matchOutcome() ? level : 0);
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
  // The tab that played the last move may have been closed before it knew of the ending.
  if (!match.ending) keep(match, view.outcome);
  refresh();
  const level = match.players[view.turn];
  if (level === "person" || matchOutcome() || !onShow) return;

  const { move, standIn } = await computerMove(match, level, signal, (thinking) => {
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
  change({ moves, ...(standIn && { standIn }) });
}

/** @param {any} error */
function recover(error) {
  const { code, details = {} } = error;
  if (details.turn <= match.moves.length) {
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
