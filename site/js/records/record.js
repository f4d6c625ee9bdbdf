/** A game with its names, comments and result: where it comes from, and showing it. */

/** @import { Game, Original, Outcome, Page, Player, Players, Scene } from "../types.js" */
import { el } from "../dom.js";
import { sameGame } from "../moves.js";

/**
 * @typedef {{code: string, details: Record<string, string | number>}} Fault
 *
 * @typedef {object} GameRecord
 * @property {Game} game
 * @property {Record<string, string>} tags
 * @property {Record<number, string>} comments By the number of turns before each.
 * @property {Outcome | null} outcome
 * @property {Players} [players] Only of a game that was played here.
 * @property {Fault[]} [warnings]
 * @property {Fault | null} [fault]
 */

const MOST_WARNINGS = 3;

/** @type {GameRecord | null} */
let opened = null;

/** @param {Player} player */
const nameInPgn = (player) => (player === "person" ? "Human" : `AI (level ${player})`);

/**
 * The record of a game that was played here.
 * @param {Game & {players: Players}} played
 * @param {Outcome | null} outcome
 * @param {string} time
 * @returns {GameRecord}
 */
export function recordOfPlay({ rules, start, moves, players }, outcome, time) {
  const day = new Date(time);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const tags = {
    Event: "Casual game",
    Date: parts.map((part) => String(part || "??").padStart(2, "0")).join("."),
    White: nameInPgn(players.white),
    Black: nameInPgn(players.black),
  };
  return { game: { rules, start, moves }, tags, comments: {}, outcome, players };
}

/**
 * All that is known of a game on the board.
 * @param {Page} page
 * @param {Original} original
 * @returns {GameRecord}
 */
export function recordOf(page, { game, outcome }) {
  const own = recordOfPlay(page.match, page.matchOutcome, page.match.started);
  const known = page.shown.mode === "match" ? [own] : [opened, own];
  const found = known.find((record) => record && sameGame(record.game, game));
  return { tags: {}, comments: {}, ...found, game, outcome };
}

/** @param {GameRecord} record */
const forPython = ({ game, tags, comments, outcome }) => ({
  game,
  tags,
  comments,
  result: outcome?.result ?? "*",
});

/**
 * @param {Page} page
 * @param {GameRecord[]} records
 * @returns {Promise<{pgn: string, links: (string | null)[]}>} An illegal game has no link.
 */
export function written(page, records) {
  return page.python.request("records.write", { records: records.map(forPython) });
}

/**
 * @param {Page} page
 * @param {GameRecord[]} records
 * @returns {Promise<(GameRecord | null)[]>} Each as the rules see it, or null if it is illegal.
 */
export async function checked(page, records) {
  return (await page.python.request("records.check", { records: records.map(forPython) })).records;
}

/**
 * A tag's value, unless it is PGN's way of saying "unknown".
 * @param {GameRecord} record
 * @param {string} name
 */
export function tag({ tags }, name) {
  return /^[?.-]*$/.test(tags[name] ?? "") ? undefined : tags[name];
}

/**
 * Where a fault is and what it is: "Line 3, turn 7 (d6): That point is taken."
 * @param {Page} page
 * @param {any} fault
 */
export function placeAndCause(page, fault) {
  const { line, turn, move } = fault.details ?? {};
  const cause = page.explain(fault);
  if (!line) return cause;
  const key = !turn ? "line" : move ? "move" : "turn";
  return page.t(`records.at.${key}`, { line, turn, move, cause });
}

/**
 * Put a record on a side board, which leaves the saved game as it is.
 * @param {Page} page
 * @param {GameRecord} record
 */
export async function showRecord(page, record) {
  const { game, players, outcome, comments } = record;
  const about = players ? [] : ["Event", "Site", "Date"].map((name) => tag(record, name));
  const comment = el("p", { class: "record-comment", "aria-live": "polite", tabindex: 0 });
  comment.hidden = !Object.keys(comments).length;
  const heading = about.filter(Boolean).join(" · ");
  const panel = el("div", { class: "record-about" }, el("p", { class: "muted" }, heading), comment);
  await page.openSideBoard({
    game,
    players,
    names: players ? undefined : { white: tag(record, "White"), black: tag(record, "Black") },
    ending: outcome ?? undefined,
    title: () => page.t(players ? "records.title.kept" : "records.title.opened"),
    panel: heading || !comment.hidden ? panel : undefined,
    decorate(/** @type {Scene} */ scene, { branched, turn }) {
      const text = (!branched && comments[turn]) || "";
      if (comment.textContent !== text) comment.textContent = text;
      return scene;
    },
  });
  opened = record;
  const warnings = (record.warnings ?? []).slice(0, MOST_WARNINGS);
  if (warnings.length) page.notice(() => warnings.map((one) => placeAndCause(page, one)).join(" "));
}
