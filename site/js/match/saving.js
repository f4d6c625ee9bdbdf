/** Loads and saves the match, and tells the player when that fails. */

/** @import { Game, Match, View } from "../lib/types.js" */
import { newMatch } from "../game/match.js";
import { after, against, NEW_GAME, piecesKey, SIDES, startOf } from "../game/moves.js";
import { saveFile } from "../lib/files.js";
import { t } from "../lib/i18n.js";
import { IN_FOREIGN_FRAME } from "../lib/site.js";
import { variantOf } from "../lib/variants.js";
import { stage } from "../shell/stage.js";
import { assumeView, knownView } from "../shell/views.js";
import { isMove, savedMatch } from "../storage/saved-match.js";
import { levelSetting, rememberedRules, setting } from "../storage/settings.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";

let standing = "nothing-kept";

/** Say whether the match is being saved. */
export const savingInWords = () => t(`match.${standing}`);

function matchAsLastChosen() {
  const game = { ...NEW_GAME, rules: rememberedRules() };
  if (setting("opponent") === "person") return newMatch(game, { white: "person", black: "person" });
  return newMatch(game, against(setting("side"), setting(levelSetting(game.rules))));
}

/**
 * Open what can be read of the saved match, or else a new one.
 * @returns {[Match, boolean]} The match, and whether it may have ended without anyone seeing it.
 */
export function openSave() {
  const { fields, view, fault } = savedMatch.load();
  // A saved game owes nothing to the choices that were made for a later one.
  const usual = newMatch(NEW_GAME, against("white", setting(levelSetting(fields?.rules))));
  const match = fields ? { ...usual, ...fields } : matchAsLastChosen();
  if (isViewOf(match, view)) assumeView(match, view);
  const isDamaged = fault === "save-damaged";
  if (isDamaged) reportDamage(match);
  report(isDamaged ? null : fault, Boolean(fault ? fields?.moves?.length : fields));
  return [match, Boolean(fields) && !view && !match.ending];
}

/** Save the match. Return false if another tab has changed it, so that nothing was written. @param {Match} match */
export function save(match) {
  const fault = savedMatch.save({ ...match, view: knownView(match) ?? null }, () => {
    report(null, true);
    stage.refresh();
  });
  if (fault !== "stale") report(fault, true);
  return fault !== "stale";
}

/** Keep the original aside, and say what is left of it. @param {Game} recovered */
export function reportDamage({ moves: { length: count } }) {
  savedMatch.setAside();
  const text = () => t(count ? "notice.save-damaged.part" : "notice.save-damaged", { count });
  const download = () => saveFile("damaged-save", "txt", savedMatch.asides().join("\n"));
  notify("damage", text, { action: () => action("download-aside", download), lasting: true });
}

/** @type {(fault: string | null, exists: boolean) => void} */
function report(fault, exists) {
  const kept = IN_FOREIGN_FRAME ? "framed" : exists ? "kept" : "nothing-kept";
  standing = fault ? "not-kept" : kept;
  notify("storage", fault ? () => t(`error.${fault}`) : null, { lasting: true });
}

/**
 * Tell whether a saved view is whole and of this game, which can then be played without Python.
 * @param {Game} game @param {any} view @returns {view is View}
 */
function isViewOf(game, view) {
  const bare = game.moves.reduce(after, startOf(game, variantOf(game.rules)));
  return (
    ["pieces", "hands", "closes", "refusals"].every((part) => view?.[part]) &&
    [view.legal, view.mills, view.notices].every(Array.isArray) &&
    view.legal.every(isMove) &&
    view.last === (game.moves.at(-1) ?? null) &&
    view.variant === bare.variant &&
    view.turn === bare.turn &&
    SIDES.every((side) => view.hands[side] === bare.hands[side]) &&
    piecesKey(view) === piecesKey(bare)
  );
}
