/** What the status line says of a drill. */

/** @import { Outcome } from "../../lib/types.js" */
/** @import { Posed } from "../../ui/drill-words.js" */
/** @import { Advice } from "../../ui/scene.js" */
import { t } from "../../lib/i18n.js";
import { taskOf } from "../../ui/drill-words.js";

/**
 * Python's verdict on the player's last move.
 * @typedef {object} Standing
 * @property {"kept" | "slipped" | "reached" | "missed"} state
 * @property {boolean} proven
 * @property {"win" | "draw" | "loss" | null} result
 * @property {number | null} endsIn
 * @property {number | null} toHold
 *
 * @typedef {{moves: string[], standing?: Standing}} Stage A place at which the drill waits.
 */

/** A slip stops the drill before the computer has answered. @param {Stage} stage */
export const isHalted = ({ moves, standing }) =>
  standing?.state === "slipped" && moves.length % 2 === 1;

/** @type {(drill: Posed, stage: Stage, outcome?: Outcome | null) => Advice} */
export function adviceOn(drill, stage, outcome) {
  const { moves, standing } = stage;
  if (!standing) return { headline: taskOf(drill).title, status: taskOf(drill).text };
  const { state, proven, result, endsIn, toHold } = standing;
  const basis = proven ? "proof" : "opinion";
  if (state === "reached" && !outcome?.winner) {
    return {
      headline: t("drill.held"),
      status: t(outcome ? `end.${outcome.reason}` : `drill.held.${basis}`),
    };
  }
  if (outcome) return {};

  const headline = t(`drill.${state}.${drill.goal}.${basis}`);
  if (state === "kept") {
    if (toHold) return { headline, status: t("drill.to-hold", { count: toHold }) };
    return {
      headline,
      status: endsIn ? t("drill.wins-within", { count: endsIn }) : t(`drill.${basis}`),
    };
  }
  if (!isHalted(stage)) return { headline, status: t("drill.playing-on") };
  const prospect = endsIn
    ? t("drill.loses-within", { count: endsIn })
    : result && t(`drill.now.${result}`);
  const status = [t(`drill.${basis}`), prospect].filter(Boolean).join(" ");
  return { headline, status, arrows: [{ move: moves[moves.length - 1], kind: "bad" }] };
}
