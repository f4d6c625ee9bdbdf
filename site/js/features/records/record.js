/** Opens a game with its names, comments and result, and writes one out. */

/** @import { Fault, Game, GameRecord, KeptGame, Original, RecordOffer, Side } from "../../lib/types.js" */
import { originalOf } from "../../game/match.js";
import { SIDES } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { localDate } from "../../lib/files.js";
import { explain, sideName, t } from "../../lib/i18n.js";
import { variantName, variantOf } from "../../lib/variants.js";
import { python } from "../../python/client.js";
import { fetchView } from "../../shell/views.js";
import { action } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";

/** @typedef {(original: Original) => Promise<unknown>} Analyse Opens a game on the analysis board. */

const WARNINGS_IN_NOTICE = 3;

/** @param {Game} game */
export const isEmpty = ({ moves, start }) => !moves.length && !start;

/** @type {(kept: KeptGame) => Original} */
export const recordOfKept = (kept) => originalOf(kept, kept.finished);

/**
 * Name both players, as in "Ana – Ben", if either has a name.
 * @param {Partial<Record<Side, string>>} [names]
 */
export const pairing = (names) =>
  (names?.white || names?.black) && SIDES.map((side) => names[side] || sideName(side)).join(" – ");

/** Return when a record says it was played, if its date is whole and has the year first. @param {Record<string, string>} tags */
export function timeOf({ Date: date = "", Time: time = "" }) {
  const [, year, month, day] = /^(\d{4})[./-](\d\d?)[./-](\d\d?)\b/.exec(date)?.map(Number) ?? [];
  const [, hour = 12, minute = 0] = /^([01]?\d|2[0-3]):([0-5]\d)/.exec(time)?.map(Number) ?? [];
  const read = new Date(year, month - 1, day, hour, minute);
  return year > 99 && read.getMonth() === month - 1 ? read : null;
}

/** @param {RecordOffer} offer */
export const openAs = ({ name }) => t("records.open.as", { game: variantName(variantOf(name)) });

/** @param {GameRecord} record */
export const soFarOf = ({ game: { moves } }) =>
  t(moves.length ? "records.open.so-far" : "records.open.start", { count: moves.length });

/** Have Python write games as PGN and as links. @param {Original[]} records */
export const written = (records) =>
  python.request("records.write", { records: records.map(entryOf) });

/** @param {Original} record */
function entryOf({ game, tags = {}, known, nodes = null, outcome, played, times, asOpened }) {
  const isOurs = played && !known;
  const ours = isOurs ? { ...played, date: localDate(new Date(played.time)) } : undefined;
  const { result = "*", reason } = outcome ?? {};
  const isAsTimed = !asOpened || `${asOpened.moves}` === `${game.moves}`;
  return { game, tags, nodes, result, reason, times: isAsTimed ? times : [], played: ours };
}

/**
 * Say where a fault is and what it is: "Line 3, turn 7 (d6): That point is taken."
 * @param {any} fault
 */
export function placeAndCause(fault) {
  const { line, turn, move, variation } = fault.details ?? {};
  const key = !turn ? "line" : move ? "move" : "turn";
  const cause = variation ? `${explain(fault)} ${t("records.variation-cut")}` : explain(fault);
  return line ? t(`records.at.${key}`, { line, turn, move, cause }) : cause;
}

/**
 * Put a record on the analysis board, which leaves the saved game as it is.
 * @param {Analyse} analyse @param {Original & {warnings?: Fault[]}} record
 */
export async function showRecord(analyse, { warnings = [], ...record }) {
  // The address depends on whether the board shows the result. If it changed, Back would stop at it.
  await fetchView(record.game);
  await analyse(record);
  const first = warnings.slice(0, WARNINGS_IN_NOTICE);
  const count = warnings.length - first.length;
  const showAll = () =>
    count > 0 && listWarnings(warnings.map(placeAndCause), t("records.warnings.more", { count }));
  const text = () => first.map(placeAndCause).join(" ");
  notify("record", first.length > 0 && text, { action: showAll });
}

/** Return the action that lists warnings in a dialog. @param {string[]} texts */
export function listWarnings(texts, label = t("records.warnings")) {
  const list = () =>
    el("ul", { class: "warning-list", tabindex: 0 }, ...texts.map((text) => el("li", {}, text)));
  const open = () => dialog({ title: t("records.warnings"), body: list() });
  return action("warnings", open, { label });
}
