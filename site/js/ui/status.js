/** The status line: what is happening, and what to do next. */

/** @import { Turn } from "../game/turn.js" */
/** @import { Outcome } from "../lib/types.js" */
/** @import { Scene } from "./scene.js" */
import { levelOf, loneSide, opponent } from "../game/moves.js";
import { el, find, redraw, setAttribute } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { typedExamples, variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { hasPortrait, nameOf, portrait } from "./seats.js";

const line = find("#status");

/** @type {(outcome: Outcome, scene: Scene) => string[]} */
function ending({ winner, reason }, scene) {
  const { players, names } = scene;
  if (!winner) return [t("end.draw"), t(`end.${reason}`)];
  const person = loneSide(players);
  const rival = person && nameOf(scene, opponent(person));
  if (rival && person !== winner) return [t("end.lost", { rival }), t(`end.${reason}.you`)];
  if (rival) return [t("end.won"), t(`end.${reason}`, { loser: rival })];
  const name = names?.[winner] ?? "";
  const headline = t(name ? "end.wins.named" : "end.wins", { name, side: sideName(winner) });
  return [headline, t(`end.${reason}`, { loser: sideName(opponent(winner)) })];
}

/** Return the headline and text. @type {(scene: Scene, turn: Turn) => (string | undefined)[]} */
export function statusWords(scene, turn) {
  const { view, state, players, status, headline, outcome } = scene;
  if (turn.refusal)
    return [undefined, t(`refusal.${turn.refusal}`, typedExamples(variantOf(view.variant)))];
  if (status !== undefined) return [headline, status];
  if (state === "remove") return [t("turn.mill"), t("turn.remove")];
  if (outcome) return ending(outcome, scene);
  if (state === "failed") return [t("turn.failed"), t("turn.failed.advice")];
  const own = loneSide(players) === view.turn;
  const name = (scene.score && scene.names?.[view.turn]) || "";
  const whose = own
    ? t("turn.yours")
    : t(name ? "turn.named" : "turn.of", { name, side: sideName(view.turn) });
  const waiting = python.status.state === "ready" ? "turn.wait" : "turn.loading";
  if (state !== "your-turn") return [whose, t(waiting)];
  if (view.phase === "placing" && variantOf(view.variant).millWins) {
    return [whose, t("turn.placing.mill-wins")];
  }
  return [whose, t(turn.selected ? "turn.selected" : `turn.${view.phase}`)];
}

/** @type {(scene: Scene, turn: Turn, words: (string | undefined)[]) => void} */
export function drawStatus(scene, turn, [headline, text]) {
  // A screen reader skips the instant between a move and Python's view of it.
  setAttribute(line, "aria-busy", text === t("turn.wait") && "true");
  line.classList.toggle("refusal", Boolean(turn.refusal));
  const isEnding = scene.state === "over" && scene.status === undefined;
  const level = isEnding && scene.players ? levelOf(scene.players) : 0;
  line.classList.toggle("ending", isEnding);
  line.classList.toggle("with-portrait", hasPortrait(level));
  line.classList.toggle("mill", headline === t("turn.mill") && scene.state === "remove");
  redraw(line, [headline, text, level], () => [
    headline && el("strong", {}, headline),
    " ",
    el("span", {}, text),
    hasPortrait(level) && portrait(level),
  ]);
}
