/** Building a turn tap by tap, by narrowing Python's list of legal moves. */

/** @import { PartialView } from "../lib/types.js" */
import { parts } from "./moves.js";

/**
 * How far a turn has come. It ends in a whole `move`; a `refusal` leaves it where it was.
 * @typedef {object} Turn
 * @property {string | null} [selected]
 * @property {string | null} [step] Played, and awaiting its removal.
 * @property {string} [move]
 * @property {string} [refusal]
 */

/** @typedef {ReturnType<typeof optionsOf>} Options */

/** Return what the player may do now. @param {PartialView} view @param {Turn} turn */
export function optionsOf({ legal = [] }, { selected = null, step }) {
  const moves = legal.map(parts);
  const open = step ? [] : moves;
  return {
    selected: step ? null : selected,
    movable: open.flatMap((move) => move.source ?? []),
    targets: open.flatMap((move) => ((move.source ?? null) === selected ? move.target : [])),
    removable: moves.flatMap((move) => (move.step === step && move.removed) || []),
  };
}

/** @type {(view: PartialView, turn: Turn, point: string) => Turn} */
export function afterTap(view, { selected, step }, point) {
  const { movable, targets, removable } = optionsOf(view, { selected, step });
  if (step) {
    if (removable.includes(point)) return { move: `${step}x${point}` };
    return { step, refusal: view.refusals?.removal[point] };
  }
  if (targets.includes(point)) {
    const made = selected ? `${selected}-${point}` : point;
    return view.legal?.includes(made) ? { move: made } : { step: made };
  }
  if (point === selected) return {};
  if (movable.includes(point)) return { selected: point };
  const aiming = selected && view.pieces[point] !== view.turn;
  const refusals = view.refusals?.[aiming ? "target" : "first"];
  return { selected, refusal: refusals?.[`${selected}-${point}`] ?? refusals?.[point] };
}

/**
 * Play typed text such as `d6`, `A1 A4` or `a1-a4xd6` as taps. If one is refused, none counts.
 * @type {(view: PartialView, turn: Turn, text: string) => Turn}
 */
export function afterTyping(view, { selected, step }, text) {
  const letters = text.toLowerCase().replace(/[\s,x×–-]/g, "");
  const points = letters.match(/..?/g) ?? [];
  /** @param {string} refusal */
  const refuse = (refusal) => ({ selected, step, refusal });
  const onBoard = points.every((point) => Object.hasOwn(view.refusals?.target ?? {}, point));
  if (!points.length || !onBoard) return refuse("unread");
  const [first = "", second] = points;
  const takes = /\d\s*[x×]/i.test(text) || view.closes?.[first];
  if (view.phase === "placing" && second && !step && !takes) return refuse("must-place");
  /** @type {Turn} */
  let turn = { step, selected: points.length === 1 ? selected : null };
  for (const point of points) {
    if (turn.move) return refuse(step ? "unread" : "no-mill");
    const next = afterTap(view, turn, point);
    if (next.refusal) return refuse(next.refusal);
    if (points.length > 1 && turn.selected && next.selected) return refuse("point-taken");
    turn = next;
  }
  return turn;
}
