/** How a drill is named, in the drills and in Learn's overview. */

import { t } from "../lib/i18n.js";

/**
 * @typedef {object} Posed
 * @property {string} id
 * @property {string} position
 * @property {string} balance Such as `6-4`.
 * @property {number} own The player's pieces.
 * @property {number} other
 * @property {"win" | "draw"} goal
 * @property {number | null} endsIn The moves of the quickest win.
 * @property {number | null} toHold
 *
 * @typedef {{balance: string, drills: (Posed & {done: boolean})[], next: string}} Balance
 */

/** @param {string} balance */
export function balanceName(balance) {
  const [more, fewer] = balance.split("-");
  return t("drill.balance", { more, fewer });
}

/** @param {Posed} drill */
export const taskOf = ({ goal, own, other, endsIn, toHold }) => ({
  title: t(`drill.goal.${goal}`, { own, other }),
  text: t(`drill.task.${goal}`, { count: endsIn ?? toHold ?? 0 }),
});

/** @type {(balances: Balance[], id: unknown) => Posed | undefined} */
export const findDrill = (balances, id) =>
  balances.flatMap(({ drills }) => drills).find((drill) => drill.id === id);
