/** The mode that shows the saved match on the board. */

/** @import { Mode } from "../../shell/mode.js" */
/** @import { BoardState } from "../../board/board.js" */
/** @import { Outcome } from "../../lib/types.js" */
/** @import { Action } from "../../ui/buttons.js" */
/** @import { Scene, Wanted } from "../../ui/scene.js" */
import { afterMove } from "../../game/clock.js";
import { endingKind, pliesAfterUndo, runningScore } from "../../game/match.js";
import { levelOf, loneSide, parts, sideAt } from "../../game/moves.js";
import { find } from "../../lib/dom.js";
import { explain, t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { otherName, variantOf } from "../../lib/variants.js";
import { tick } from "../../match/clock.js";
import { match } from "../../match/match.js";
import { askForGame } from "../../match/new-game.js";
import { savingInWords } from "../../match/saving.js";
import { python } from "../../python/client.js";
import { board } from "../../shell/input.js";
import { readiness } from "../../shell/readiness.js";
import { stage } from "../../shell/stage.js";
import { knownView } from "../../shell/views.js";
import { action } from "../../ui/buttons.js";
import { notify } from "../../ui/notice.js";
import { nameOf } from "../../ui/seats.js";
import * as commands from "./commands.js";

/**
 * What the match is handed of the features that arrive later.
 * @typedef {object} Others
 * @property {(disabled: boolean) => Action | undefined} hint
 * @property {() => boolean} hasTips Whether the guide has arrived.
 * @property {(move: string) => boolean | Promise<boolean>} allowsMove
 * @property {() => Wanted} invitations To a lesson or a puzzle, for a player who has not begun.
 * @property {(rules: string) => unknown} showRules
 * @property {() => Promise<() => unknown>} loadReview Resolves to what opens it.
 */

/** @implements {Mode} */
export class MatchMode {
  name = "match";
  address = "";
  #others;

  /** @param {Others} others */
  constructor(others) {
    this.#others = others;
  }

  title = () => otherName(match.saved.rules) || t("page.name");
  enter = () => match.goOn();
  leave = () => match.goOn();

  /** @param {string | null} pending */
  hold(pending) {
    if (match.change({ pending }) && pending) board.pieces.celebrate(parts(pending).target);
  }

  get cursor() {
    return match.activity.cursor;
  }

  /** While the player looks back, any tap returns to the present. */
  get tap() {
    return this.cursor.atEnd ? undefined : () => this.cursor.goTo(Infinity);
  }

  /** @param {string} move */
  play(move) {
    tick();
    const { id, moves } = match.saved;
    /** @param {boolean} stands */
    const settle = (stands) => {
      if (match.saved.id !== id || match.saved.moves !== moves || match.ended) return;
      match.change(stands ? afterMove(match.saved, move) : {});
    };
    const verdict = this.#others.allowsMove(move);
    if (typeof verdict === "boolean") return settle(verdict);
    return verdict.then(settle, () => settle(true));
  }

  drawPanel() {
    find("#keeping span").textContent = savingInWords();
    const { inProgress, ended } = match;
    find("#keeping button").hidden = !inProgress && !ended;
    const [level, other] = [levelOf(match.saved.players), SETUP.dataFreeLevel];
    const { missingData } = readiness;
    const standsIn = missingData && level > other && !match.ended;
    const text = () => `${explain(missingData)} ${t("notice.stand-in", { level, other })}`;
    notify("data", standsIn && text, { lasting: true, holds: () => stage.atHome });
  }

  /** Return the buttons below the moves. */
  tools() {
    const draw = match.inProgress && action("offer-draw", commands.offerDraw);
    const usual = action("play-usual", () => askForGame({ rules: "" }), { icon: "new-game" });
    return otherName(match.saved.rules) ? [draw, this.#rules, usual] : [draw];
  }

  /** @returns {Partial<Scene>} */
  scene() {
    const { saved, activity, original } = match;
    const { id, players, names, clock, pending } = saved;
    const { outcome } = original;
    const score = levelOf(players) ? undefined : runningScore(saved, outcome);
    const seats = { players, names, score, clock };
    const buttons = outcome ? this.#afterEnding(outcome) : this.#inPlay();
    const scene = { id, original, steps: true, state: this.#state(), ...seats, ...buttons };
    if (!this.cursor.atEnd) {
      const headline = t("browse.headline", { turn: this.cursor.ply, total: saved.moves.length });
      const state = pending && !outcome ? "remove" : scene.state;
      return { ...scene, state, headline, status: t("browse.advice") };
    }
    const present = { ...scene, outcome, pending: outcome ? null : (pending ?? activity.step) };
    if (scene.state === "paused") {
      return { ...present, headline: t("turn.paused"), status: t("turn.paused.advice") };
    }
    if (scene.state === "your-turn") return { ...present, ...this.#introduction() };
    if (scene.state !== "thinking" || python.status.state === "failed") return present;
    const isAsleep = python.status.state !== "ready" && !knownView(saved);
    const waiting = isAsleep || activity.thinking?.loading;
    const side = nameOf(present, sideAt(saved));
    const [headline, status] = activity.step
      ? [t("turn.mill"), t("turn.its-mill", { side })]
      : [t("turn.of", { side }), t(waiting ? "turn.waking" : "turn.thinking")];
    return { ...present, headline, status };
  }

  /** Return the game's name and aim before the first move, or word of a guide that is on its way. */
  #introduction() {
    const { players, rules, start } = match.saved;
    if (match.isGuided && !this.#others.hasTips()) {
      return { headline: t("turn.yours"), status: t("turn.guide-waking") };
    }
    if (this.#hasMoved || start || !loneSide(players)) return {};
    const aim = t(variantOf(rules).millWins ? "turn.aim.mill-wins" : "turn.aim");
    return { headline: this.title(), status: `${aim}\n${t("turn.first")}` };
  }

  get #hasMoved() {
    return pliesAfterUndo(match.saved) >= 0;
  }

  /** @returns {BoardState} */
  #state() {
    const { saved, activity } = match;
    if (match.ended) return "over";
    if (saved.paused) return "paused";
    if (activity.failed) return "failed";
    if (saved.players[sideAt(saved)] !== "person") return "thinking";
    return knownView(saved) ? "your-turn" : "loading";
  }

  get #undo() {
    // A move that the coach is still checking is not yet in the match.
    const { move } = stage.turn;
    const run = () => (move ? match.change({}) : match.undo());
    return action("undo", run, { disabled: !move && !this.#hasMoved, repeats: true });
  }

  #newGame = action("new-game", () => askForGame());

  #rules = action("variant-rules", () => this.#others.showRules(match.saved.rules), {
    icon: "guide",
  });

  #review = action("review", async () => {
    const { id } = match.saved;
    const open = await this.#others.loadReview();
    if (stage.atHome && match.ended?.id === id) await open();
  });

  #inPlay() {
    const { clock, paused, rules, start } = match.saved;
    const { thinking } = match.activity;
    const pause = paused
      ? action("resume", () => match.setPaused(false), { tone: "primary" })
      : Boolean(clock) && action("pause", () => match.setPaused(true));
    const mayMove = this.#state() === "your-turn" && this.cursor.atEnd && !stage.turn.move;
    const help = match.isGuided ? commands.stopGuide : this.#others.hint(!mayMove);
    const middle = thinking ? action("move-now", thinking.hurry) : help;
    const last =
      this.#hasMoved || start ? action("resign", commands.resign) : commands.startGuide();
    const actions = [this.#newGame, this.#undo, pause, middle, last];
    if (this.#hasMoved) return { actions };
    return { actions, offers: otherName(rules) ? [this.#rules] : this.#others.invitations() };
  }

  /**
   * Return the buttons of a finished game, the likeliest next step first. They wait for no
   * download and no answer of Python's, so they never change under a finger.
   * @param {Outcome} outcome @returns {Partial<Scene>}
   */
  #afterEnding(outcome) {
    const { players, moves } = match.saved;
    const again = action("play-again", () => commands.playAgain());
    const lookBack = moves.length > 0 && this.#review;
    const hasLost = endingKind(outcome, players) === "lost";
    const [next, other] = hasLost && lookBack ? [lookBack, again] : [again, lookBack];
    const actions = [{ ...next, tone: "primary" }, other, this.#undo, this.#newGame];
    return { actions, offers: [commands.playGuided(), commands.playNextLevel()] };
  }
}
