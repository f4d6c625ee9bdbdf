/**
 * The one saved match. Every change goes through `change`, which abandons whatever was under way
 * for the old position, so that a late answer can never be played.
 */

/** @import { EndedGame, Game, Match, Original, Outcome, Players } from "../lib/types.js" */
/** @import { Thinking } from "./computer.js" */
import { afterMove } from "../game/clock.js";
import { Cursor } from "../game/cursor.js";
import { endingKind, newMatch, originalOf, pliesAfterUndo } from "../game/match.js";
import { loneSide, parts, sameGame, upTo } from "../game/moves.js";
import { explain, t } from "../lib/i18n.js";
import { dataFilesOf, USUAL, variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { board } from "../shell/input.js";
import { readiness } from "../shell/readiness.js";
import { stage } from "../shell/stage.js";
import { fetchView, knownView } from "../shell/views.js";
import { archive } from "../storage/archive.js";
import { savedMatch } from "../storage/saved-match.js";
import { choose, pause, setting } from "../storage/settings.js";
import { announce } from "../ui/announcer.js";
import { action } from "../ui/buttons.js";
import { clearPassingNotices, notify } from "../ui/notice.js";
import { sound } from "../ui/sound.js";
import { computerMove } from "./computer.js";
import { deleteWork, madeFrom } from "./deleting.js";
import { keepFinished, withdraw } from "./keeping.js";
import { openSave, reportDamage, save } from "./saving.js";

/**
 * What is under way for the match's present position, and is not saved.
 * @typedef {object} Activity
 * @property {AbortController} work
 * @property {Cursor} cursor
 * @property {string} [step] The computer's, shown before its removal.
 * @property {Thinking} [thinking] Set once the computer's move has taken a while.
 * @property {boolean} [failed]
 * @property {number | null} [nextLevel] The one to offer after an ending.
 */

class MatchController {
  saved = /** @type {Match} */ ({});
  activity = /** @type {Activity} */ ({});
  /** Called when the match awaits the player. @type {(signal: AbortSignal) => void} */
  onSettled = () => {};
  /** Whether this tab made the last change. Only that one saves the view and marks an ending. */
  #ours = false;
  /** The files that were last asked for. @type {string[] | undefined} */
  #dataFiles;

  /** @returns {EndedGame | null} */
  get ended() {
    const outcome = this.saved.ending ?? knownView(this.saved)?.outcome;
    return outcome ? { ...this.saved, outcome } : null;
  }

  /** @returns {Original} */
  get original() {
    const { saved, ended } = this;
    return originalOf({ ...saved, outcome: ended?.outcome ?? null }, saved.started);
  }

  get inProgress() {
    const { moves, pending, start } = this.saved;
    return Boolean(moves.length || pending || start) && !this.ended;
  }

  /** The guide knows nine men's morris, and takes no side between two people. */
  get canBeGuided() {
    return Boolean(loneSide(this.saved.players)) && variantOf(this.saved.rules) === USUAL;
  }

  get isGuided() {
    return this.canBeGuided && setting("guided");
  }

  open() {
    [this.saved, this.#ours] = openSave();
    // It may have ended on an earlier visit, when there was no room.
    keepFinished(this.ended);
    savedMatch.watch(() => this.follow());
  }

  /** Take up what another tab has saved. */
  follow() {
    clearPassingNotices();
    notify("damage", null);
    [this.saved] = openSave();
    this.#ours = false;
    this.#restart();
  }

  /** @param {Match} match @returns {boolean} False if another tab had changed the match. */
  replace(match) {
    if (!save(match)) {
      this.follow();
      return false;
    }
    this.saved = match;
    const { ended } = this;
    this.#ours = !ended;
    keepFinished(ended);
    this.#restart();
    if (ended) this.#markEnding(ended);
    return true;
  }

  /** @param {Partial<Match>} fields */
  change = (fields) => this.replace({ ...this.saved, pending: null, ...fields });

  /**
   * Begin a new game without asking.
   * @param {Game} game @param {Players} players @param {Pick<Match, "names" | "score" | "clock">} [more]
   */
  start(game, players, more) {
    clearPassingNotices();
    notify("damage", null);
    this.replace({ ...newMatch(game, players), ...more });
    stage.goHome();
    scrollTo(0, 0);
    announce(t("told.new-game"));
  }

  /** End the game. A step that awaits its removal stays, for an undo. @param {Outcome} ending */
  end = (ending) => this.change({ ending, pending: this.saved.pending });

  /** @param {boolean} paused */
  setPaused = (paused) => this.change({ paused: paused || undefined, pending: this.saved.pending });

  undo() {
    const { saved, ended } = this;
    const game = upTo(saved, pliesAfterUndo(saved));
    clearPassingNotices();
    announce(t("told.undone"));
    const { players, seed, names, score, clock, pending, ending } = saved;
    const times = saved.times?.slice(0, game.moves.length);
    const spent = times?.length ? 0 : undefined;
    // The clock then waits for the move, since the turn may have begun with next to no time.
    const timeBack = ending?.reason === "time" && { spent: undefined, helped: true };
    if (!ended) this.change({ ...game, ...(!pending && { helped: true, times, spent }) });
    // A game that ended on the board stays as it is, so what follows is another.
    else if (!ending)
      this.replace({ ...newMatch(game, players), seed, names, score, clock, times });
    else if (this.replace({ ...saved, ending: null, ...timeBack })) withdraw(ended);
  }

  /** Note that the player had help, so that a win beats no level. The next move saves it. */
  noteHelp() {
    if (this.inProgress) this.saved.helped = true;
  }

  delete() {
    if (this.ended) archive.delete([this.ended]);
    deleteWork(madeFrom([this.saved]));
    savedMatch.remove();
    this.follow();
  }

  /** Begin again whatever is due. The computer waits while something else has the board. */
  goOn() {
    const work = new AbortController();
    this.activity.work?.abort();
    this.activity = { work, cursor: new Cursor(this.saved) };
    notify("turn", null);
    this.#fetchData(dataFilesOf(this.saved.rules));
    this.#advance(work.signal).catch((error) => work.signal.aborted || this.#fail(error));
  }

  /** Fetch a game's files when it is chosen, so that it plays offline. @param {string[]} files */
  async #fetchData(files) {
    if (files === this.#dataFiles) return;
    [this.#dataFiles, readiness.missingData] = [files, null];
    const fault = await python.fetchData(files);
    if (!fault || files !== this.#dataFiles) return;
    readiness.missingData = fault;
    stage.refresh();
  }

  /** Sound an ending, and throw petals for a winner, who plays on without the guide. @param {EndedGame} game */
  #markEnding({ outcome, players }) {
    const kind = endingKind(outcome, players);
    sound(kind === "won" ? "win" : kind === "lost" ? "lose" : "mill");
    if (kind !== "won") return;
    board.pieces.celebrate();
    if (this.isGuided) choose({ guided: false });
  }

  #restart() {
    this.goOn();
    stage.refresh();
  }

  /** Have Python look at the position, and let the computer move. @param {AbortSignal} signal */
  async #advance(signal) {
    const [match, beat] = [this.saved, pause()];
    const unsaved = this.#ours && !knownView(match);
    const view = await fetchView(match).catch((error) => this.#repair(error, signal));
    signal.throwIfAborted();
    if (!view) return;
    if (match.pending && !view.closes[match.pending]) return this.change({});
    if (unsaved) return this.replace(match);
    // The tab that played the last move may have been closed before it knew of the ending.
    if (!match.ending) keepFinished(this.ended);
    const level = match.players[view.turn];
    if (typeof level !== "number" || this.ended) return this.onSettled(signal);
    if (!stage.atHome || match.paused) return;

    const { activity } = this;
    const { move, standIn } = await computerMove(match, level, signal, (thinking) => {
      activity.thinking = thinking;
      stage.refresh();
    });
    signal.throwIfAborted();
    const moved = afterMove(match, move);
    await Promise.all([fetchView({ ...match, ...moved }), beat]);
    signal.throwIfAborted();
    const { step, removed } = parts(move);
    if (removed) {
      this.activity = { work: this.activity.work, cursor: new Cursor(match), step };
      stage.refresh();
      await pause().then(pause);
      signal.throwIfAborted();
    }
    this.change({ ...moved, ...(standIn && { standIn }) });
  }

  /**
   * Cut a game that Python has refused down to its sound part.
   * @param {any} error @param {AbortSignal} signal
   */
  async #repair(error, signal) {
    if (!error.isAnswer) throw error;
    const game = await python.request("match.repair", { game: upTo(this.saved) }, { signal });
    signal.throwIfAborted();
    if (sameGame(game, this.saved)) throw error;
    reportDamage(game);
    this.change({ ...game, ending: null });
  }

  /** @param {unknown} error */
  #fail(error) {
    this.activity.failed = true;
    const retry = () => action("retry", () => this.#restart());
    notify("turn", () => explain(error), { action: retry, lasting: true });
    stage.refresh();
  }
}

export const match = new MatchController();
