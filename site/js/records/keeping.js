/** Puts each game that ends into My games, and says so when it can't. */

/** @import { Match, Outcome, Page } from "../types.js" */
import { archive, MOST_GAMES } from "./archive.js";

/** @param {Page} page */
export function keepFinishedGames(page) {
  if (archive.fault() === "save-damaged") {
    const count = archive.mend();
    tell(page, () => page.t("records.games.mended", { count }));
  }
  /** @param {{match: Match, outcome: Outcome | null}} ended */
  const keepOrTell = ({ match, outcome }) => {
    const fault = keep(match, outcome);
    // Where storage is blocked, the page has said so already.
    if (!fault || fault === "storage-blocked") return;
    const cause = () => page.t(`records.${fault}`, { most: MOST_GAMES });
    tell(page, () => page.t("records.games.not-kept", { cause: cause() }));
  };
  page.on("ended", keepOrTell);
  page.on("deleted", ({ match }) => archive.remove([match.id]));
  // It may have ended on an earlier visit, when there was no room.
  keepOrTell({ match: page.match, outcome: page.matchOutcome });
}

/**
 * @param {Match} match
 * @param {Outcome | null} outcome
 */
export function keep(match, outcome) {
  const { id, moves } = match;
  const ending = `${id} ${moves.length} ${moves.at(-1)} ${outcome?.result}`;
  if (!outcome || !moves.length || ending === archive.lastEnding()) return null;
  return archive.add([{ ...match, outcome, finished: new Date().toISOString() }], ending).fault;
}

/**
 * @param {Page} page
 * @param {() => string} text
 */
function tell(page, text) {
  const run = async () => (await import("./my-games.js")).showMyGames(page);
  const actions = [{ name: "see-games", label: page.t("records.games"), run }];
  page.notice(text, { topic: "my-games", actions });
}
