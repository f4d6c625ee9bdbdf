/** "My games": the finished games and their tallies, with the backup below them. */

/** @import { KeptGame } from "../../lib/types.js" */
/** @import { Analyse } from "./record.js" */
import { stone } from "../../board/pieces.js";
import { SIDES, upTo } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { explain, t } from "../../lib/i18n.js";
import { IN_FOREIGN_FRAME } from "../../lib/site.js";
import { deleteWork, madeFrom, workWarning } from "../../match/deleting.js";
import { keepFinished } from "../../match/keeping.js";
import { match } from "../../match/match.js";
import { python } from "../../python/client.js";
import { fetchView } from "../../shell/views.js";
import { analyses } from "../../storage/analyses.js";
import { archive, identity, MOST_GAMES } from "../../storage/archive.js";
import { isRefusal } from "../../storage/shared-value.js";
import { action, button } from "../../ui/buttons.js";
import { confirm, dialog } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";
import { backupSection } from "./backup.js";
import { buttonRow, newsLine } from "./controls.js";
import { describe, keptRow, tally, tallyTables } from "./kept.js";
import { analysesSection } from "./kept-analyses.js";
import { recordOfKept, showRecord, written } from "./record.js";

const ROWS_AT_ONCE = 10;
const QUIET = { tone: "quiet" };

/** @param {Analyse} analyse @param {Blob} [file] A backup to restore at once. */
export async function showMyGames(analyse, file) {
  const [news, listing] = [newsLine(), el("div", { class: "stack" })];
  const here = { redraw: draw, close: () => close() };
  const backup = backupSection(news, here);
  let rows = ROWS_AT_ONCE;
  await draw();
  const body = el("div", { class: "stack" }, listing, ...backup.parts);
  const { close, closed } = dialog({ title: t("action.my-games"), body, address: "games" });
  for (const value of [archive, analyses]) closed.then(value.watch(draw));
  if (python.status.state !== "ready") python.started.then(() => draw());
  if (file) backup.restoreFrom(file);

  /** @param {number} [focusAt] The row that is to have the focus. */
  async function draw(focusAt) {
    const [games, fault, damaged] = [
      archive.played(),
      archive.fault(),
      archive.asides().join("\n"),
    ];
    const { levels, uncounted } = await tally(games);
    const hadFocus = listing.contains(document.activeElement);
    const items = games.slice(0, rows).map((game, index) => {
      const onOpen = () => open(game).catch(news.fail);
      const words = describe(game, uncounted[index]);
      const row = keptRow("kept", words, game, onOpen, () => remove([game], index));
      const stones = SIDES.filter((side) => game.players[side] === "person").map(stone);
      row.querySelector("button")?.prepend(el("span", { class: "stones" }, ...stones));
      return row;
    });
    const any = games.length > 0;
    const count = { count: games.length, most: MOST_GAMES };
    const saveDamaged = () => saveFile("damaged-games", "txt", damaged);
    const parts = [
      fault && el("p", { class: "warning" }, t(`games.${fault}`)),
      IN_FOREIGN_FRAME && el("p", { class: "warning" }, t("records.games.framed")),
      ...tallyTables(levels),
      el("p", { class: "muted" }, t(any ? "records.games.count" : "records.games.none", count)),
      any && el("ul", { class: "list record-list" }, ...items),
      games.length > rows && button(action("more-games", showMore)),
      buttonRow(
        any && action("export-games", () => exportAll(games).catch(news.fail), QUIET),
        any && action("delete-games", () => remove(games), { tone: "quiet danger" }),
        damaged !== "" && action("save-damaged-games", saveDamaged, QUIET),
      ),
      ...analysesSection(analyse, news, here),
    ];
    listing.replaceChildren(...parts.filter((part) => part instanceof Node));
    const item = focusAt === undefined ? null : items[Math.min(focusAt, items.length - 1)];
    if (item || hadFocus) (item ?? listing.closest("dialog"))?.querySelector("button")?.focus();
  }

  function showMore() {
    rows += ROWS_AT_ONCE;
    return draw(rows - ROWS_AT_ONCE);
  }

  /** Open a game, as far as it is legal. @param {KeptGame} game */
  async function open(game) {
    const record = recordOfKept(game);
    try {
      await fetchView(game);
      await showRecord(analyse, record);
    } catch (/** @type {any} */ error) {
      const turn = error.details?.turn;
      if (!turn) throw error;
      await showRecord(analyse, { ...record, game: upTo(game, turn - 1), outcome: null });
      notify("record", () => t("records.games.part", { turn, cause: explain(error) }));
    }
    close();
  }

  /** @param {KeptGame[]} games */
  async function exportAll(games) {
    news.say(t("records.wait"));
    const { pgn, links } = await written(games.map(recordOfKept));
    const count = links.filter((link) => !link).length;
    saveFile("games", "pgn", pgn);
    const damaged = count ? ` ${t("records.restored.damaged", { count })}` : "";
    news.say(t("records.downloaded") + damaged, { bad: count > 0 });
  }

  /** @param {KeptGame[]} games */
  async function remove(games, index = 0) {
    const topic = games.length === 1 ? "records.delete-one" : "records.delete-all";
    if (!(await confirm(topic, describe(games[0]), { warning: workWarning(games) }))) return;
    const fault = archive.delete(games);
    if (!isRefusal(fault)) deleteWork(madeFrom(games));
    const { ended } = match;
    if (ended && games.some((game) => identity(game) === identity(ended))) match.delete();
    // The game on the board may have been waiting for room.
    else keepFinished(ended);
    await draw(index);
    if (fault) news.say(t(`games.${fault}`), { bad: true });
  }
}
