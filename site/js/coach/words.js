/** The coach's findings (morris/api/coach.py), and how they are put into words. */

/** @import { Button, Kind, Side } from "../types.js" */
import { language, t } from "../i18n.js";
import { opponent } from "../moves.js";
import { ICONS } from "./icons.js";

/**
 * @typedef {{code: string, points: string[]}} Fact
 * @typedef {"loss" | "draw" | "win"} Result
 *
 * @typedef {object} Choice A move, with the line that the computer expects from it.
 * @property {string} move
 * @property {string[]} line
 * @property {Fact[]} merits
 * @property {number | null} winsIn
 *
 * @typedef {object} Judgement
 * @property {Side} side
 * @property {"best" | "good" | "doubtful" | "mistake"} verdict
 * @property {boolean} proven
 * @property {boolean} forced
 * @property {Result} before
 * @property {Result} after
 * @property {number} white White's expected score after the move, from 0 to 1.
 * @property {Fact[]} faults
 * @property {Choice | null} instead
 * @property {"repetition" | "turn-limit"} [unclaimed] How a game that it was winning was drawn.
 *
 * @typedef {Choice & Judgement} Remark
 */

/** @param {Side} side */
const sides = (side) => ({ side: t(`side.${side}`), other: t(`side.${opponent(side)}`) });

/**
 * @param {Fact} fact
 * @param {Side} side The side to move.
 * @param {"fact" | "matter"} [as] Said of a move, or of the position before it.
 */
export function factInWords({ code, points }, side, as = "fact") {
  const list = new Intl.ListFormat(language).format(points);
  return t(`coach.${as}.${code}`, { ...sides(side), points: list });
}

/**
 * Why a move is worth playing, the strongest reason first.
 * @param {Pick<Choice, "merits" | "winsIn">} choice
 * @param {Side} side
 */
export function reasons({ merits, winsIn }, side) {
  const win = winsIn && winsIn > 1 ? [t("coach.wins-in", { count: winsIn })] : [];
  return [...win, ...merits.map((fact) => factInWords(fact, side))];
}

/** @param {Remark | undefined} remark */
export const isFault = (remark) => remark?.verdict === "mistake" || remark?.verdict === "doubtful";

/** @param {Remark | undefined} remark */
export const isMoment = (remark) => isFault(remark) || Boolean(remark?.unclaimed);

/**
 * Say whether a claim is a proof or an opinion.
 * @param {string} claim
 * @param {boolean} proven
 */
export const hedged = (claim, proven) => t(proven ? "coach.proven" : "coach.opinion", { claim });

/**
 * What a move did to the result.
 * @param {Remark} remark
 */
export function claim({ side, verdict, proven, before, after, unclaimed }) {
  const key = unclaimed ?? (verdict === "doubtful" ? `${before}-doubtful` : `${before}-${after}`);
  return hedged(t(`coach.claim.${key}`, sides(side)), proven);
}

/**
 * `good` only means that the result stands, which is no praise in a lost game or for a blunder.
 * @param {Remark} remark
 */
export function verdictInWords({ verdict, unclaimed, before, faults }) {
  if (unclaimed) return t("coach.review.unclaimed");
  const faint = verdict === "good" && (before === "loss" || faults.length > 0);
  return t(`coach.verdict.${faint ? "unchanged" : verdict}`);
}

/**
 * The sign beside a key moment in the list of moves.
 * @param {Remark} remark
 * @returns {{symbol: string, label: string, kind: Kind}}
 */
export function noteOn(remark) {
  const label = verdictInWords(remark);
  if (remark.verdict === "mistake") return { symbol: "??", label, kind: "bad" };
  return { symbol: remark.unclaimed ? "=" : "?!", label, kind: "hint" };
}

/**
 * @param {keyof typeof ICONS} name
 * @param {() => unknown} run
 * @param {Partial<Button>} [more]
 * @returns {Button}
 */
export function button(name, run, more) {
  return {
    name: `review-${name}`,
    label: t(`coach.action.${name}`),
    icon: ICONS[name],
    run,
    ...more,
  };
}
