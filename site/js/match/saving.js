/** The match's way to and from storage, and what the player is told about it. */

/** @import { Game, Match, Players, View } from "../types.js" */
/** @import { Loaded } from "../saved-match.js" */
import { find } from "../dom.js";
import { on } from "../events.js";
import { IN_FOREIGN_FRAME } from "../home.js";
import { t } from "../i18n.js";
import { after, POINTS, SIDES, samePieces, startOf, upTo } from "../moves.js";
import { notify } from "../panels/notice.js";
import { savedMatch } from "../saved-match.js";
import { LEVELS, rememberedRules, setting } from "../settings.js";
import { assumeView, knownView } from "../views.js";

const POINT = `(${POINTS.join("|")})`;
const STEP = `(${POINT}-)?${POINT}`;

/** @type {(value: unknown, pattern: string) => boolean} */
const reads = (value, pattern) => typeof value === "string" && RegExp(`^${pattern}$`).test(value);
/** @type {(player: any) => boolean} */
const isPlayer = (player) => player === "person" || LEVELS.includes(player);

/** The form of each field. Whether the moves are legal is for Python to say. */
const FIELDS = {
  id: (/** @type {unknown} */ id) => reads(id, ".+"),
  rules: (/** @type {unknown} */ rules) => reads(rules, "[a-z0-9,-]*"),
  start: (/** @type {unknown} */ start) =>
    start === null || reads(start, "[WB./]{26} [wb] \\d \\d"),
  players: (/** @type {any} */ players) =>
    SIDES.every((side) => isPlayer(players?.[side])) && Object.values(players).includes("person"),
  seed: Number.isSafeInteger,
  given: (/** @type {unknown} */ count) => count === undefined || Number.isSafeInteger(count),
  standIn: (/** @type {unknown} */ flag) => flag === undefined || flag === true,
  started: (/** @type {unknown} */ started) => reads(started, ".+"),
  pending: (/** @type {unknown} */ step) => step === null || reads(step, STEP),
  ending: (/** @type {any} */ ending) =>
    ending === null ||
    (reads(ending?.reason, "(resignation|agreement)") &&
      reads(ending.result, "[-012/]+") &&
      [...SIDES, null].includes(ending.winner)),
};

/** @type {string | null} */
let fault = null;
let kept = false;

/**
 * @param {Game} [game]
 * @param {Players} [players]
 * @returns {Match}
 */
export function newMatch(
  { rules, start, moves } = { rules: "", start: null, moves: [] },
  players = { white: "person", black: setting("level") },
) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const id = `${Date.now().toString(36)}-${seed.toString(36)}`;
  const started = new Date().toISOString();
  // What matters most comes first, since a save that is cut short loses its end.
  return {
    rules,
    start,
    players,
    moves: [...moves],
    pending: null,
    ending: null,
    id,
    seed,
    started,
    given: moves.length,
    standIn: undefined,
  };
}

/**
 * @param {string} side The person's: "white", "black" or "lot".
 * @param {number} level
 * @returns {Players}
 */
export function against(side, level) {
  const white = side === "lot" ? Math.random() < 0.5 : side === "white";
  return white ? { white: "person", black: level } : { white: level, black: "person" };
}

function matchAsLastChosen() {
  const game = { rules: rememberedRules(), start: null, moves: [] };
  if (setting("opponent") === "person") return newMatch(game, { white: "person", black: "person" });
  return newMatch(game, against(setting("side"), setting("level")));
}

/**
 * A saved view lets the game be played before Python is up, if it is whole and of these moves.
 * @param {Game} game
 * @param {any} view
 * @returns {view is View}
 */
function isViewOf(game, view) {
  const sketch = game.moves.reduce(after, startOf(game));
  const parts = ["pieces", "hands", "closes", "refusals"].every((part) => view?.[part]);
  return (
    parts &&
    [view.legal, view.mills, view.notices].every(Array.isArray) &&
    view.legal.every((/** @type {unknown} */ move) => reads(move, `${STEP}(x${POINT})?`)) &&
    view.last === (game.moves.at(-1) ?? null) &&
    view.turn === sketch.turn &&
    SIDES.every((side) => view.hands[side] === sketch.hands[side]) &&
    samePieces(view, sketch)
  );
}

/**
 * The match in a save, with anything unreadable left out, or a new one.
 * @param {Loaded} loaded
 * @returns {{match: Match, unseenEnd: boolean}} `unseenEnd`: it may have ended unreported.
 */
export function openSave({ match: saved, fault: problem }) {
  // A saved game owes nothing to the choices that were made for a later one.
  const match = saved ? newMatch() : matchAsLastChosen();
  let damaged = problem === "save-damaged";
  if (saved) {
    for (const [name, isSound] of Object.entries(FIELDS)) {
      if (isSound(saved[name])) Object.assign(match, { [name]: saved[name] });
      else damaged = true;
    }
    /** @type {string[]} */
    const moves = saved.moves;
    const unread = moves.findIndex((move) => !reads(move, `${STEP}(x${POINT})?`));
    match.moves = unread < 0 ? moves : moves.slice(0, unread);
    if (unread >= 0) damaged = true;
    if (isViewOf(match, saved.view)) assumeView(upTo(match), saved.view);
  }
  if (damaged) reportDamage(match);
  report(problem === "save-damaged" ? null : problem, Boolean(saved));
  return { match, unseenEnd: !saved?.view && !match.ending };
}

/**
 * Keep the original aside, and say what is left of it.
 * @param {Game} recovered
 */
export function reportDamage({ moves }) {
  savedMatch.setAside();
  const count = moves.length;
  const download = async () => (await import("../erasing.js")).downloadAsides();
  notify("damage", {
    text: () => t(count ? "notice.save-damaged.part" : "notice.save-damaged", { count }),
    actions: () => [{ name: "download-aside", label: t("notice.download-aside"), run: download }],
    lasting: true,
  });
}

/**
 * @param {Match} match
 * @returns {boolean} False if another tab has changed the match, so that nothing was written.
 */
export function save(match) {
  const problem = savedMatch.save({ ...match, view: knownView(match) ?? null }, () =>
    report(null, true),
  );
  if (problem === "stale") return false;
  report(problem, true);
  return true;
}

export function deleteSave() {
  savedMatch.remove();
  notify("damage", null);
}

/**
 * @param {string | null} problem
 * @param {boolean} exists
 */
function report(problem, exists) {
  [fault, kept] = [problem, exists];
  notify("storage", fault ? { text: () => t(`error.${problem}`), lasting: true } : null);
  drawKeeping();
}

function drawKeeping() {
  const lasting = kept ? "kept" : "nothing-kept";
  const state = fault ? "not-kept" : IN_FOREIGN_FRAME ? "framed" : lasting;
  find("#keeping span").textContent = t(`match.${state}`);
}

on("language", drawKeeping);
