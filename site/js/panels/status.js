/** The status line: what is happening, and what to do next. */

/** @import { Outcome, Players, Scene, State } from "../types.js" */
/** @import { Progress } from "../turn.js" */
import { el, find, redraw, setAttribute } from "../dom.js";
import { t } from "../i18n.js";
import { loneSide, opponent } from "../moves.js";
import { python } from "../python.js";

const status = find("#status");

/**
 * @param {Outcome} outcome
 * @param {Players | undefined} players
 */
function ending({ winner, reason }, players) {
  if (!winner) return [t("end.draw"), t(`end.${reason}`)];
  const person = loneSide(players);
  const loser = t(`side.${opponent(winner)}`);
  if (!person) return [t("end.wins", { side: t(`side.${winner}`) }), t(`end.${reason}`, { loser })];
  if (person !== winner) return [t("end.lost"), t(`end.${reason}.you`)];
  return [t("end.won"), t(`end.${reason}`, { loser })];
}

/**
 * @param {Scene} scene
 * @param {State} state
 * @param {Progress} progress
 * @returns {(string | undefined)[]} A headline and a sentence.
 */
function wordsFor({ view, players, status, headline, outcome }, state, progress) {
  if (progress.refusal) return [undefined, t(`refusal.${progress.refusal}`)];
  if (status !== undefined) return [headline, status];
  if (state === "remove") return [t("turn.mill"), t("turn.remove")];
  if (outcome) return ending(outcome, players);
  if (state === "failed") return [t("turn.failed"), t("turn.failed.advice")];
  const own = loneSide(players) === view.turn;
  const whose = own ? t("turn.yours") : t("turn.of", { side: t(`side.${view.turn}`) });
  const waiting = python.status.state === "ready" ? "turn.wait" : "turn.loading";
  if (state !== "your-turn") return [whose, t(waiting)];
  return [whose, t(progress.selected ? "turn.selected" : `turn.${view.phase}`)];
}

/**
 * @param {Scene} scene
 * @param {State} state
 * @param {Progress} progress
 */
export function drawStatus(scene, state, progress) {
  const [headline, text] = wordsFor(scene, state, progress);
  // A screen reader skips the instant between a move and Python's view of it.
  setAttribute(status, "aria-busy", text === t("turn.wait") && "true");
  status.classList.toggle("refusal", Boolean(progress.refusal));
  status.classList.toggle("ending", state === "over" && scene.status === undefined);
  redraw(status, [headline, text], () => [
    headline && el("strong", {}, headline),
    " ",
    el("span", {}, text),
  ]);
}
