/** Adds the games of a file to My games, without doubles. */

/** @import { GameRecord, KeptGame } from "../../lib/types.js" */
import { keyOf } from "../../game/moves.js";
import { t } from "../../lib/i18n.js";
import { archive, identity } from "../../storage/archive.js";
import { sentences } from "./controls.js";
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
  /** @type {KeptGame[]} */
  const fresh = [];

  /** Take a game if it is sound and new, and say what is lost of it. @param {GameRecord} record */
  function take(record) {
    if (record.fault) return [`${t("records.import.not-kept")} ${placeAndCause(record.fault)}`];
    const game = keptGameOf(record, own, now);
    const twin = alike(game).find((kept) => isDouble(game, kept));
    if (twin) return hasMoreNotes(game, twin) ? [t("records.import.notes")] : [];
    fresh.push(game);
    seen.set(keyOf(game), [...alike(game), game]);
    return record.warnings.map(placeAndCause);
  }

  const losses = records.map(take);
  const remarks = losses.flatMap((causes, index) =>
    causes.map((cause) => t("records.import.game", { number: index + 1, cause })),
  );
  const faulty = records.filter(({ fault }) => fault).length;
  const inPart = losses.filter((causes) => causes.length).length - faulty;
  const counts = archive.add(fresh, { isImport: true });
  const report = sentences(
    countsInWords("records.restored", records.length - faulty, counts),
    faulty && t("records.import.faulty", { count: faulty }),
    inPart && t("records.import.in-part", { count: inPart }),
  );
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
