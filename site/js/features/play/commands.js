/** What the player can do to the match, besides moving. */

/** @import { App } from "../../app/controller.js" */
/** @import { Values } from "../../lib/types.js" */
import { workWarning } from "../../app/deleting.js";
import { runningScore } from "../../game/match.js";
import { against, levelOf, loneSide, opponent, sideAt, upTo } from "../../game/moves.js";
import { sideName, t } from "../../lib/i18n.js";
import { SETUP } from "../../lib/site.js";
import { python } from "../../python/client.js";
import { choose, setting } from "../../storage/settings.js";
import { action } from "../../ui/buttons.js";
import { confirm } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";

/** @param {App} app @param {number} [level] Another level than the last game's. */
export function playAgain({ match }, level = levelOf(match.saved.players)) {
  const { players, names } = match.saved;
  const person = loneSide(players);
  const people = person ? {} : { names, score: runningScore(match.saved, match.ended?.outcome) };
  const side = person && setting("side") === "lot" ? "lot" : person;
  match.start(upTo(match.saved, 0), side ? against(side, level) : players, people);
}

/** The next game against an easier or a harder level, if that is on offer. @param {App} app */
export function playNextLevel(app) {
  const { activity, match } = app.state;
  const level = activity.nextLevel;
  if (!level) return undefined;
  const way = level < levelOf(match.players) ? "easier" : "harder";
  const run = () => {
    choose({ level });
    playAgain(app, level);
  };
  const label = t(`action.play-${way}`, { name: t(`level.${level}.name`), level });
  return action(`play-${way}`, run, { label });
}

/** It is on offer before its feature has arrived. @param {App} app */
export function review({ features, match, state }) {
  const { id } = match.saved;
  const run = async () => {
    await features.load("review");
    if (state.atHome && match.ended?.id === id) await features.open("review");
  };
  return action("review", run);
}

/** The guide's passage on the match's game. @param {App} app */
export const showRules = ({ features, match }) =>
  action("variant-rules", () => features.open("guide", match.saved.rules), { icon: "guide" });

/**
 * Ask, and say yes only if the same game is still going when the answer comes.
 * @type {(app: App, topic: string, values?: Values, text?: string) => Promise<boolean>}
 */
async function agreed({ match }, topic, values, text) {
  const { id } = match.saved;
  return (await confirm(topic, values, { text })) && match.saved.id === id && !match.ended;
}

/** @param {App} app */
export async function resign(app) {
  const { saved } = app.match;
  const side = loneSide(saved.players) ?? sideAt(saved);
  const name = saved.names?.[opponent(side)] ?? "";
  const values = { name, side: sideName(opponent(side)) };
  if (await agreed(app, "resign", values, name ? "resign.text.named" : "resign.text")) {
    app.match.end(SETUP.resignation[side]);
  }
}

/** @param {App} app */
export async function offerDraw(app) {
  const { match } = app;
  const offered = match.saved;
  const person = loneSide(offered.players);
  if (!person) return (await agreed(app, "draw")) && match.end(SETUP.agreement);
  const fields = { game: upTo(offered), side: opponent(person), level: levelOf(offered.players) };
  const { accepted } = await python.request("game.draw", fields);
  const goesOn = () => match.saved.id === offered.id && !match.ended;
  if (accepted && goesOn() && match.saved.moves === offered.moves) match.end(SETUP.agreement);
  else notify("draw", () => t("draw.declined"), { holds: () => goesOn() && app.state.atHome });
}

/** @param {App} app @returns {Promise<void>} */
export async function askToDelete(app) {
  const { id } = app.match.saved;
  if (!(await confirm("delete", {}, { warning: workWarning([{ id }]) }))) return;
  // Another tab may have begun a game meanwhile.
  if (app.match.saved.id !== id) return askToDelete(app);
  app.match.delete();
  const key = app.match.saved.players.white === "person" ? "delete.done" : "delete.done.its";
  app.say(() => ({ status: t(key) }));
}
