/** The match on the board. */

/** @import { App } from "../../app/controller.js" */
/** @import { Mode } from "../../app/state.js" */
/** @import { BoardState } from "../../board/board.js" */
/** @import { Outcome } from "../../lib/types.js" */
/** @import { Scene } from "../../ui/scene.js" */
import { askForGame } from "../../app/new-game.js";
import { knownView } from "../../app/views.js";
import { endingKind, pliesAfterUndo, runningScore } from "../../game/match.js";
import { levelOf, sideAt } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { otherName } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { action } from "../../ui/buttons.js";
import { playAgain, playNextLevel, resign, review, showRules } from "./commands.js";

/** @implements {Mode} */
export class MatchMode {
  name = "match";
  address = "";
  steps = true;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  title = () => otherName(this.#app.state.match.rules) || t("page.name");
  enter = () => this.#app.match.goOn();
  leave = () => this.#app.match.goOn();

  /** @param {string | null} pending */
  hold = (pending) => this.#app.match.change({ pending });

  get cursor() {
    return this.#app.state.activity.cursor;
  }

  /** While the player looks back, any tap returns to the present. */
  get tap() {
    return this.cursor.atEnd ? undefined : () => this.cursor.goTo(Infinity);
  }

  /** @param {string} move */
  play(move) {
    const { match, features } = this.#app;
    const { id, moves } = match.saved;
    /** @param {boolean[]} verdicts */
    const settle = (verdicts) => {
      if (match.saved.id !== id || match.saved.moves !== moves || match.ended) return;
      match.change(verdicts.every(Boolean) ? { moves: [...moves, move] } : {});
    };
    const verdicts = features.arrived.map((one) => one.allowsMove?.(this.#app, move) ?? true);
    if (verdicts.every((verdict) => typeof verdict === "boolean")) return settle(verdicts);
    return Promise.all(verdicts).then(settle, () => settle([]));
  }

  /** @returns {Partial<Scene>} */
  scene() {
    const { match, activity } = this.#app.state;
    const { id, players, names, pending } = match;
    const { original } = this.#app.match;
    const { outcome } = original;
    const score = levelOf(players) ? undefined : runningScore(match, outcome);
    const buttons = outcome ? this.#afterEnding(outcome) : this.#inPlay();
    const scene = { id, original, players, names, score, state: this.#state(), ...buttons };
    if (!this.cursor.atEnd) {
      const headline = t("browse.headline", { turn: this.cursor.ply, total: match.moves.length });
      const state = pending && !outcome ? "remove" : scene.state;
      return { ...scene, state, headline, status: t("browse.advice") };
    }
    const present = { ...scene, outcome, pending: outcome ? null : (pending ?? activity.step) };
    if (scene.state !== "thinking" || python.status.state === "failed") return present;
    const waiting = python.status.state !== "ready" || activity.loading;
    const status = t(activity.step ? "turn.its-mill" : waiting ? "turn.waking" : "turn.thinking");
    return { ...present, headline: t("turn.its"), status };
  }

  /** @returns {BoardState} */
  #state() {
    const { match, activity } = this.#app.state;
    if (this.#app.match.ended) return "over";
    if (activity.failed) return "failed";
    if (match.players[sideAt(match)] !== "person") return "thinking";
    return knownView(match) ? "your-turn" : "loading";
  }

  get #undo() {
    const { match, state } = this.#app;
    // A move that the coach is still checking is not yet in the match.
    const { move } = state.turn;
    const disabled = !move && pliesAfterUndo(match.saved) < 0;
    return action("undo", () => (move ? match.change({}) : match.undo()), {
      disabled,
      repeats: true,
    });
  }

  #newGame = action("new-game", () => askForGame(this.#app));

  #inPlay() {
    const app = this.#app;
    const { hurry } = app.state.activity;
    const middle = hurry ? action("move-now", hurry) : "playing";
    const actions = [this.#newGame, this.#undo, middle, action("resign", () => resign(app))];
    const offer = otherName(app.match.saved.rules) ? showRules(app) : "offer";
    return { actions, offers: pliesAfterUndo(app.match.saved) < 0 ? [offer] : [] };
  }

  /**
   * The one next step comes first. The bar waits for no download and no answer of Python's, so it
   * never changes under a finger.
   * @param {Outcome} outcome @returns {Partial<Scene>}
   */
  #afterEnding(outcome) {
    const app = this.#app;
    const { players, moves } = app.match.saved;
    const again = action("play-again", () => playAgain(app));
    const lookBack = moves.length > 0 && review(app);
    const hasLost = endingKind(outcome, players) === "lost";
    const [next, other] = hasLost && lookBack ? [lookBack, again] : [again, lookBack];
    const actions = [{ ...next, tone: "primary" }, other, this.#undo, this.#newGame];
    return { actions, offers: [playNextLevel(app) ?? false] };
  }
}
