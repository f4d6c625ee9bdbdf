/** Opens a game with its names, comments and result, and writes one out. */

/** @import { Fault, Game, KeptGame, Original } from "../../lib/types.js" */
import { originalOf } from "../../game/match.js";
import { el } from "../../lib/dom.js";
import { localDate } from "../../lib/files.js";
import { explain, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { action } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";

/** @typedef {(original: Original) => Promise<unknown>} Analyse Opens a game on the analysis board. */

const WARNINGS_IN_NOTICE = 3;

/** @param {Game} game */
export const isEmpty = ({ moves, start }) => !moves.length && !start;

/** @type {(kept: KeptGame) => Original} */
export const recordOfKept = (kept) => originalOf(kept, kept.finished);

/** Have Python write games as PGN and as links. @param {Original[]} records */
export const written = (records) =>
  python.request("records.write", { records: records.map(entryOf) });

/** @param {Original} record */
function entryOf({ game, tags = {}, nodes = null, outcome, played, times, asOpened }) {
  const ours = played && { ...played, date: localDate(new Date(played.time)) };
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
  await analyse(record);
  tellOf(warnings);
}

/** @param {Fault[]} warnings */
function tellOf(warnings) {
  const first = warnings.slice(0, WARNINGS_IN_NOTICE);
  function showAll() {
    const items = warnings.map((one) => el("li", {}, placeAndCause(one)));
    dialog({ title: t("records.warnings"), body: el("ul", { class: "warning-list" }, ...items) });
  }
  const label = () => t("records.warnings.more", { count: warnings.length - first.length });
  notify("record", first.length > 0 && (() => first.map(placeAndCause).join(" ")), {
    action: () => warnings.length > first.length && action("warnings", showAll, { label: label() }),
  });
}
