/** The match on the board. */

/** @import { Button, Mode, Scene, Shown, State } from "../types.js" */
import { refresh, shown } from "../controller.js";
import { t } from "../i18n.js";
import { ICONS } from "../icons.js";
import { upTo } from "../moves.js";
import { python } from "../python.js";
import { fetchView, knownView, sketchOf } from "../views.js";
import { playAgain, resign, startMatch, undo, undoneTurns } from "./commands.js";
import { activity, change, match, matchOutcome, show } from "./match.js";

/**
 * Each may stop a move by answering false.
 * @type {((move: string, shown: Shown) => boolean | Promise<boolean>)[]}
 */
export const moveChecks = [];

/** @returns {State} */
function state() {
  if (matchOutcome()) return "over";
  if (activity.failed) return "failed";
  if (match.players[sketchOf(match).turn] !== "person") return "thinking";
  return knownView(match) ? "your-turn" : "loading";
}

/** @returns {Button[]} */
function buttons() {
  /** @type {(name: string, icon: string, run: () => unknown) => Button} */
  const button = (name, icon, run) => ({ name, icon, run, label: t(`match.${name}`) });
  const fresh = button("new-game", ICONS.add, () => startMatch({ ask: true }));
  const back = { ...button("undo", ICONS.undo, undo), disabled: undoneTurns() < 0, repeats: true };
  if (matchOutcome()) {
    const again = button("play-again", ICONS.again, () => playAgain());
    return [{ ...again, primary: true }, back, fresh];
  }
  const hurry = activity.hurry ? [button("move-now", ICONS.hurry, activity.hurry)] : [];
  return [fresh, back, ...hurry, button("resign", ICONS.flag, resign)];
}

/** @returns {Scene} */
function scene() {
  const { players, pending } = match;
  const outcome = matchOutcome();
  const original = { game: upTo(match), outcome };
  const base = { game: match, original, players, state: state(), actions: buttons() };
  const turn = activity.browsing;
  if (turn !== null) {
    const headline = t("browse.headline", { turn, total: match.moves.length });
    const past = { view: sketchOf(upTo(match, turn)), turn, outcome: null };
    const state = pending && !outcome ? "remove" : base.state;
    return { ...base, ...past, state, headline, status: t("browse.advice") };
  }
  const present = { view: sketchOf(match), pending: outcome ? null : (pending ?? activity.step) };
  if (base.state !== "thinking" || python.status.state === "failed") {
    return { ...base, ...present, outcome };
  }
  const waiting = python.status.state !== "ready" || activity.loading;
  const status = t(activity.step ? "turn.its-mill" : waiting ? "turn.waking" : "turn.thinking");
  return { ...base, ...present, outcome, headline: t("turn.its"), status };
}

/** @param {number} turn */
function goTo(turn) {
  activity.browsing = turn < match.moves.length ? turn : null;
  // The match's own view reports any fault, and the bare pieces will do for looking back.
  fetchView(upTo(match, turn)).then(refresh, () => {});
}

/** @type {Mode} */
export const matchMode = {
  name: "match",
  title: () => t("page.name"),
  scene,
  goTo,
  enter: () => show(true),
  leave: () => show(false),
  hold: (pending) => change({ pending }),

  /** While the player looks back, any tap returns to the present. */
  get tap() {
    return activity.browsing === null ? undefined : () => goTo(match.moves.length);
  },

  play(move) {
    const { id, moves } = match;
    /** @param {boolean[]} verdicts */
    const settle = (verdicts) => {
      if (match.id !== id || match.moves !== moves || match.ending) return;
      change(verdicts.every(Boolean) ? { moves: [...moves, move] } : {});
    };
    const verdicts = moveChecks.map((check) => check(move, shown));
    if (verdicts.every((verdict) => typeof verdict === "boolean")) return settle(verdicts);
    return Promise.all(verdicts).then(settle, () => settle([]));
  },
};
