/** Adds the games of a file to My games, without doubles. */

/** @import { GameRecord, KeptGame } from "../../lib/types.js" */
import { keyOf } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { archive, identity } from "../../storage/archive.js";
import { namesIn, playersOf } from "./own-names.js";
import { placeAndCause, timeOf } from "./record.js";
import { countsInWords } from "./restore.js";

/** The Event tag that a game played on this page is exported with. */
const OUR_EVENT = "Casual game";

/** @param {GameRecord[]} records */
export function importGames(records) {
  const here = archive.games();
  const [{ own }, now] = [namesIn(here), new Date()];
  /** The games by their moves. @type {Map<string, KeptGame[]>} */
  const seen = new Map();
  const alike = (/** @type {KeptGame} */ game) => seen.get(keyOf(game)) ?? [];
  for (const game of here) seen.set(keyOf(game), [...alike(game), game]);
  const [fresh, remarks] = [/** @type {KeptGame[]} */ ([]), /** @type {string[]} */ ([])];
  let [sound, inPart] = [0, 0];

  for (const [index, record] of records.entries()) {
    const remark = (/** @type {string} */ cause) =>
      remarks.push(t("records.import.game", { number: index + 1, cause }));
    if (record.fault) {
      remark(`${t("records.import.not-kept")} ${placeAndCause(record.fault)}`);
      continue;
    }
    const game = keptGameOf(record, own, now);
    const twin = alike(game).find((kept) => isDouble(game, kept));
    const losses = twin
      ? hasMoreNotes(game, twin)
        ? [t("records.import.notes")]
        : []
      : record.warnings.map(placeAndCause);
    for (const loss of losses) remark(loss);
    [sound, inPart] = [sound + 1, inPart + Math.sign(losses.length)];
    if (twin) continue;
    fresh.push(game);
    seen.set(keyOf(game), [...alike(game), game]);
  }

  const counts = { ...archive.add(fresh, { isImport: true }), damaged: 0 };
  const report = countsInWords("records.restored", sound, counts);
  const faulty = records.length - sound;
  if (faulty) report.push(t("records.import.faulty", { count: faulty }));
  if (inPart) report.push(t("records.import.in-part", { count: inPart }));
  const names = namesIn(counts.added ? fresh : []);
  const strangers = names.own.size ? [] : names.all;
  return { report, remarks, whole: !remarks.length && !counts.leftOut, strangers };
}

/** @type {(record: GameRecord, own: Set<string>, now: Date) => KeptGame} */
function keptGameOf({ id, game, known: tags, nodes, times, outcome }, own, now) {
  const names = { white: tags.White ?? "", black: tags.Black ?? "" };
  const [finished, players] = [(timeOf(tags) ?? now).toISOString(), playersOf(names, own)];
  return { ...game, id, finished, names, players, times, imported: { tags, nodes }, outcome };
}

/** Return what tells apart two games with the same moves. @param {KeptGame} game */
function factsOf({ imported, outcome }) {
  const { White, Black, Round, Time, Date: day } = imported?.tags ?? {};
  const date = timeOf({ Date: day })?.getTime() ?? day;
  return [outcome?.result, White, Black, Round, Time, date];
}

/** Tell whether a game with the moves of a kept one is that game. @type {(game: KeptGame, kept: KeptGame) => boolean} */
function isDouble(game, kept) {
  const [stated, known] = [factsOf(game), factsOf(kept)];
  if (!kept.imported && game.imported?.tags.Event === OUR_EVENT) stated.length = 1;
  const agrees = stated.every((fact, index) => fact === undefined || fact === known[index]);
  return agrees || identity(game) === identity(kept);
}

/** @type {(game: KeptGame, kept: KeptGame) => boolean} */
function hasMoreNotes(game, kept) {
  const notesOf = (/** @type {KeptGame} */ { imported }) =>
    (imported?.nodes ?? []).map(({ move, mark, comment }) => `${move} ${mark} ${comment}`);
  const known = new Set(notesOf(kept));
  return notesOf(game).some((note) => !known.has(note));
}
