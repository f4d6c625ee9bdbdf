/** A game with its names, comments and result, on a side board or written out. */

/** @import { App } from "../../app/controller.js" */
/** @import { Route } from "../../app/router.js" */
/** @import { Fault, Game, KeptGame } from "../../lib/types.js" */
/** @import { Original } from "../../ui/scene.js" */
import { SideBoard } from "../../app/side-board.js";
import { upTo } from "../../game/moves.js";
import { el, redraw } from "../../lib/dom.js";
import { localDate } from "../../lib/files.js";
import { explain, t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { action } from "../../ui/buttons.js";
import { dialog } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";

/**
 * `known` has the tags that say something, and not PGN's "?".
 * @typedef {{known?: Record<string, string>, warnings?: Fault[], fault?: Fault}} Reading
 * @typedef {Original & Reading} GameRecord
 */

const WARNINGS_IN_NOTICE = 3;

/** @param {Game} game */
export const isEmpty = ({ moves, start }) => !moves.length && !start;

/** @type {(kept: KeptGame) => GameRecord} */
export const recordOfKept = (kept) => ({
  game: upTo(kept),
  outcome: kept.outcome,
  played: { players: kept.players, names: kept.names, time: kept.finished },
});

/**
 * @param {Original[]} records
 * @returns {Promise<{pgn: string, links: (string | null)[]}>} An illegal game has no link.
 */
export function written(records) {
  const entries = records.map(({ game, tags = {}, comments = {}, outcome, played }) => {
    const ours = played && { ...played, date: localDate(new Date(played.time)) };
    return { game, tags, comments, result: outcome?.result ?? "*", played: ours };
  });
  return python.request("records.write", { records: entries });
}

/**
 * Where a fault is and what it is: "Line 3, turn 7 (d6): That point is taken."
 * @param {any} fault
 */
export function placeAndCause(fault) {
  const { line, turn, move } = fault.details ?? {};
  const key = !turn ? "line" : move ? "move" : "turn";
  return line
    ? t(`records.at.${key}`, { line, turn, move, cause: explain(fault) })
    : explain(fault);
}

/**
 * Put a record on a side board, which leaves the saved game as it is.
 * @param {App} app @param {GameRecord} record @param {Route["kept"]} [kept]
 */
export function showRecord(app, { warnings = [], ...record }, kept) {
  const { played, known = {}, comments = {} } = record;
  const title = played ? "records.title.kept" : record.tags ? "records.title.opened" : "link.title";
  const board = new SideBoard(app, record, title).restore(kept);
  const names = played?.names ?? { white: known.White, black: known.Black };
  board.seats = { players: played?.players, names };
  const heading = [known.Event, known.Site, known.Date].filter(Boolean).join(" · ");
  const hidden = !Object.keys(comments).length;
  const comment = el("p", { class: "record-comment", "aria-live": "polite", tabindex: 0, hidden });
  const panel = el("div", { class: "record-about" }, el("p", { class: "muted" }, heading), comment);
  const drawPanel = () => {
    const text = !board.cursor.isVariation && comments[board.cursor.ply];
    redraw(comment, text ?? false, () => [text]);
  };
  app.enter(heading || !hidden ? Object.assign(board, { panel, drawPanel }) : board);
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
