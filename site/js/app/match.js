/**
 * The one saved match. Every change goes through `change`, which abandons whatever was under way
 * for the old position, so that a late answer can never be played.
 */

/** @import { EndedGame, Game, Match, Original, Outcome, Players, Variant } from "../lib/types.js" */
/** @import { App } from "./controller.js" */
import { Cursor } from "../game/cursor.js";
import { newMatch, originalOf, pliesAfterUndo } from "../game/match.js";
import { parts, sameGame, upTo } from "../game/moves.js";
import { explain, t } from "../lib/i18n.js";
import { variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { archive } from "../storage/archive.js";
import { savedMatch } from "../storage/saved-match.js";
import { pause } from "../storage/settings.js";
import { announce } from "../ui/announcer.js";
import { action } from "../ui/buttons.js";
import { clearPassingNotices, notify } from "../ui/notice.js";
import { computerMove } from "./computer.js";
import { deleteWork, madeFrom } from "./deleting.js";
import { Keeper } from "./keeping.js";
import { openSave, reportDamage, save } from "./saving.js";
import { fetchView, knownView } from "./views.js";

export class MatchController {
  #app;
  /** Only the tab that made the last change saves its view and marks its ending. */
  #ours = false;
  /** The game whose files were last asked for. @type {Variant | undefined} */
  #variant;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.keeper = new Keeper(app);
  }

  /** @returns {Match} */
  get saved() {
    return this.#app.state.match;
  }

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

  open() {
    this.#ours = openSave(this.#app.state);
    // It may have ended on an earlier visit, when there was no room.
    this.keeper.keep();
    savedMatch.watch(() => this.follow());
  }

  /** Take up what another tab has saved. */
  follow() {
    clearPassingNotices();
    notify("damage", null);
    openSave(this.#app.state);
    this.#ours = false;
    this.#restart();
  }

  /** @param {Match} match @returns {boolean} False if another tab had changed the match. */
  replace(match) {
    const { state, features, refresh } = this.#app;
    if (!save(state, match, refresh)) {
      this.follow();
      return false;
    }
    state.match = match;
    const { ended } = this;
    this.#ours = !ended;
    this.keeper.keep();
    this.#restart();
    if (ended) for (const feature of features.arrived) feature.onEnded?.(this.#app, ended);
    return true;
  }

  /** @param {Partial<Match>} fields */
  change = (fields) => this.replace({ ...this.saved, pending: null, ...fields });

  /**
   * Begin a new game without asking.
   * @param {Game} game @param {Players} players @param {Pick<Match, "names" | "score">} [people]
   */
  start(game, players, people) {
    clearPassingNotices();
    notify("damage", null);
    this.replace({ ...newMatch(game, players), ...people });
    this.#app.goHome();
    scrollTo(0, 0);
    announce(t("told.new-game"));
  }

  /** A step that awaits its removal is kept, for an undo to return to. @param {Outcome} ending */
  end = (ending) => this.change({ ending, pending: this.saved.pending });

  undo() {
    const { saved, ended } = this;
    const game = upTo(saved, pliesAfterUndo(saved));
    clearPassingNotices();
    announce(t("told.undone"));
    const { players, seed, names, score, pending } = saved;
    if (!ended) this.change({ ...game, ...(!pending && { helped: true }) });
    // A game that ended on the board stays as it is, so what follows is another.
    else if (!saved.ending) this.replace({ ...newMatch(game, players), seed, names, score });
    else if (this.replace({ ...saved, ending: null })) this.keeper.withdraw(ended);
  }

  /** A game that is won with help leaves no mark on the path. It is saved with the next move. */
  noteHelp() {
    if (this.inProgress) this.saved.helped = true;
  }

  delete() {
    if (this.ended) archive.delete([this.ended]);
    deleteWork(this.#app, madeFrom([this.saved]));
    savedMatch.remove();
    this.follow();
  }

  /** Begin again whatever is due. The computer waits while something else has the board. */
  goOn() {
    const { state } = this.#app;
    const work = new AbortController();
    state.activity.work?.abort();
    state.activity = { work, cursor: new Cursor(state.match) };
    notify("turn", null);
    this.#fetchData(variantOf(state.match.rules));
    this.#advance(work.signal).catch((error) => work.signal.aborted || this.#fail(error));
  }

  /** Fetch a game's files when it is chosen, so that it plays offline. @param {Variant} variant */
  async #fetchData(variant) {
    const { state, refresh } = this.#app;
    if (variant === this.#variant) return;
    [this.#variant, state.missingData] = [variant, null];
    const fault = await python.fetchData(variant.dataFiles);
    if (!fault || variant !== this.#variant) return;
    state.missingData = fault;
    refresh();
  }

  #restart() {
    this.goOn();
    this.#app.refresh();
  }

  /** Have Python look at the position, and let the computer move. @param {AbortSignal} signal */
  async #advance(signal) {
    const [app, match, beat] = [this.#app, this.saved, pause()];
    const unsaved = this.#ours && !knownView(match);
    const view = await fetchView(match).catch((error) => this.#repair(error, signal));
    signal.throwIfAborted();
    if (!view) return;
    if (match.pending && !view.closes[match.pending]) return this.change({});
    if (unsaved) return this.replace(match);
    // The tab that played the last move may have been closed before it knew of the ending.
    if (!match.ending) this.keeper.keep();
    const level = match.players[view.turn];
    if (level === "person" || this.ended) {
      for (const feature of app.features.arrived) feature.onSettled?.(app, signal);
      return;
    }
    if (!app.state.atHome) return;

    const { move, standIn } = await computerMove(app, level, signal);
    signal.throwIfAborted();
    const moves = [...match.moves, move];
    await Promise.all([fetchView({ ...match, moves }), beat]);
    signal.throwIfAborted();
    const { step, removed } = parts(move);
    if (removed) {
      app.state.activity = { work: app.state.activity.work, cursor: new Cursor(match), step };
      app.refresh();
      await pause().then(pause);
      signal.throwIfAborted();
    }
    this.change({ moves, ...(standIn && { standIn }) });
  }

  /**
   * Python refuses a damaged game, and can say what is sound in it.
   * @param {any} error @param {AbortSignal} signal
   */
  async #repair(error, signal) {
    if (!error.isAnswer) throw error;
    const { game } = await python.request("match.repair", { game: upTo(this.saved) }, { signal });
    signal.throwIfAborted();
    if (sameGame(game, this.saved)) throw error;
    reportDamage(game);
    this.change({ ...game, ending: null });
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#app.state.activity.failed = true;
    const retry = () => action("retry", () => this.#restart());
    notify("turn", () => explain(error), { action: retry, lasting: true });
    this.#app.refresh();
  }
}
