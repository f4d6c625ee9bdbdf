/** What My games lists: games that were played or imported, and analyses. */

/** @import { KeptGame, Original } from "../../lib/types.js" */
/** @import { KeptAnalysis } from "../../storage/analyses.js" */
/** @import { Analyse } from "./record.js" */
import { smallBoard } from "../../board/small-board.js";
import { levelOf, loneSide, upTo } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { explain, language, t } from "../../lib/i18n.js";
import { otherName, variantOf } from "../../lib/variants.js";
import { deleteWork, madeFrom, workWarning } from "../../match/deleting.js";
import { keepFinished } from "../../match/keeping.js";
import { match } from "../../match/match.js";
import { legalPartOf } from "../../match/saved-work.js";
import { fetchView, knownView } from "../../shell/views.js";
import { versionOf } from "../../storage/analyses.js";
import { archive, identity } from "../../storage/archive.js";
import { isRefusal } from "../../storage/shared-value.js";
import { action, button, press } from "../../ui/buttons.js";
import { confirm } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";
import { dotted, entryButton } from "./controls.js";
import { pairing, recordOfKept, showRecord, timeOf } from "./record.js";

/** @typedef {KeptGame | KeptAnalysis} Entry */

const MOVES_IN_TITLE = 4;

/** @type {(entry: Entry) => entry is KeptGame} */
export const isGame = (entry) => "finished" in entry;

/** @type {(entry: Entry) => Original} */
export const recordOf = (entry) => (isGame(entry) ? recordOfKept(entry) : entry);

/** Return the names of both sides, as far as they have any. @param {Original} record */
export function namesOf({ played, known }) {
  if (!played || known) return { white: known?.White, black: known?.Black };
  const { players, names } = played;
  /** @param {number | string} level */
  const nameOf = (level) => t(level === "person" ? "seat.you" : "seat.level", { level });
  return levelOf(players) ? { white: nameOf(players.white), black: nameOf(players.black) } : names;
}

/** Return "won" or "lost" if the game is the player's own, or else the winner. @param {Original} record */
export function resultOf({ outcome, played }) {
  const own = loneSide(played?.players);
  if (!outcome?.winner) return outcome ? "drawn" : "open";
  return !own ? outcome.winner : outcome.winner === own ? "won" : "lost";
}

/** Say who played and who won. @param {Original} record */
function titleOf(record) {
  const { played, outcome } = record;
  const level = played && levelOf(played.players);
  if (level) return t(`records.games.${resultOf(record)}`, { level });
  const names = namesOf(record);
  const name = (outcome?.winner && names?.[outcome.winner]) || "";
  const result = name ? "named" : resultOf({ ...record, played: undefined });
  return t(`records.games.two.${result}`, {
    people: pairing(names) || t("records.games.two"),
    name,
  });
}

/** @param {string} time */
const dateInWords = (time) =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** Give a record's date, as it is written if it can't be read. @param {Record<string, string>} tags */
const dayInWords = (tags) =>
  timeOf(tags)?.toLocaleDateString(language(), { dateStyle: "medium" }) ??
  tags.Date ??
  t("records.games.undated");

/** @param {KeptGame} game @param {string | null} [uncounted] Why it is not in the tallies. */
function describeGame(game, uncounted) {
  const facts = dotted(
    otherName(game.rules),
    game.imported ? dayInWords(game.imported.tags) : dateInWords(game.finished),
    t("records.turns", { count: game.moves.length }).replace(" ", "\u00a0"),
    uncounted && t(`records.uncounted.${uncounted}`),
  );
  return { title: titleOf(recordOfKept(game)), facts };
}

/** @param {KeptAnalysis} entry @param {KeptAnalysis[]} all */
function describeAnalysis(entry, all) {
  const { game, nodes, outcome, keptAs, saved } = entry;
  const versions = all.filter((one) => one.keptAs === keptAs);
  const version = { number: versions.length - versions.indexOf(entry), total: versions.length };
  const opening = game.moves.slice(0, MOVES_IN_TITLE).join(" ") || t("records.analysis.position");
  const facts = dotted(
    t("records.analysis"),
    versions.length > 1 && t("records.analysis.version", version),
    otherName(game.rules),
    dateInWords(saved),
    t("records.analysis.moves", { count: (nodes?.length ?? 1) - 1 }),
  );
  return { title: outcome ? titleOf(entry) : pairing(namesOf(entry)) || opening, facts };
}

/**
 * Return an entry's row. Python is asked for its last position only once the row is in sight.
 * @param {Entry} entry
 * @param {{trees: KeptAnalysis[], uncounted: Map<Entry, string | null>}} stored
 * @param {() => unknown} onOpen @param {(fault: string | null) => unknown} afterDelete
 */
export function entryRow(entry, { trees, uncounted }, onOpen, afterDelete) {
  const [record, kind] = [recordOf(entry), isGame(entry) ? "kept" : "analysis"];
  const words = isGame(entry)
    ? describeGame(entry, uncounted.get(entry))
    : describeAnalysis(entry, trees);
  const { game } = record;
  const picture = () => smallBoard(variantOf(game.rules), knownView(game)?.pieces);
  const board = el("span", { class: "small-board" }, picture());
  const sight = new IntersectionObserver((changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    sight.disconnect();
    // A damaged game keeps the empty board, and says why when it is opened.
    fetchView(game).then(
      () => board.replaceChildren(picture()),
      () => {},
    );
  });
  sight.observe(board);
  const opener = entryButton(`open-${kind}`, () => press(onOpen), words);
  opener.prepend(board);
  Object.assign(opener.dataset, { keptGame: "", turns: game.moves.length });
  const label = t("records.games.delete-one", words);
  const remove = () =>
    (isGame(entry) ? askToDeleteGames([entry]) : askToDeleteAnalysis(entry)).then(afterDelete);
  const remover = button(action(`delete-${kind}`, remove, { label }), "square");
  return el("li", { "data-result": resultOf(record) }, opener, remover);
}

/** Open an entry, as far as it is legal. @param {Analyse} analyse @param {Entry} entry */
export async function openEntry(analyse, entry) {
  const record = recordOf(entry);
  try {
    if (isGame(entry)) await fetchView(record.game);
    const { analysis = record, dropped = 0 } = record.nodes ? await legalPartOf(record) : {};
    await showRecord(analyse, analysis);
    if (dropped) notify("record", () => t("records.analysis.damaged", { count: dropped }));
  } catch (/** @type {any} */ error) {
    const turn = error.details?.turn;
    if (!turn) throw error;
    const part = { game: upTo(record.game, turn - 1), nodes: null, outcome: null };
    await showRecord(analyse, { ...record, ...part });
    notify("record", () => t("records.games.part", { turn, cause: explain(error) }));
  }
}

/** Delete an analysis if the player agrees, and return any fault. @param {KeptAnalysis} entry */
async function askToDeleteAnalysis(entry) {
  if (!(await confirm("records.delete-analysis"))) return null;
  return deleteWork((one) => versionOf(one) === versionOf(entry));
}

/** Delete games if the player agrees, and return any fault. @param {KeptGame[]} games */
export async function askToDeleteGames(games) {
  const topic = games.length === 1 ? "records.delete-one" : "records.delete-all";
  if (!(await confirm(topic, describeGame(games[0]), { warning: workWarning(games) }))) return null;
  const fault = archive.delete(games);
  if (!isRefusal(fault)) deleteWork(madeFrom(games));
  const { ended } = match;
  if (ended && games.some((game) => identity(game) === identity(ended))) match.delete();
  // The game on the board may have been waiting for room.
  else keepFinished(ended);
  return fault;
}
