/** "My games": the finished games, the tallies, and the backup. */

/** @import { Match, Page } from "../types.js" */
/** @import { KeptGame } from "../archive.js" */
import { archive, counts, MOST_GAMES } from "../archive.js";
import { stone } from "../board/pieces.js";
import { el, icon } from "../dom.js";
import { IN_FOREIGN_FRAME } from "../home.js";
import { keep } from "../match/keeping.js";
import { change, inProgress } from "../match/match.js";
import { SIDES, upTo } from "../moves.js";
import { backupText, restore } from "./backup.js";
import { button, download, filePicker, newsLine } from "./controls.js";
import { PATHS } from "./icons.js";
import { recordOfPlay, showRecord, written } from "./record.js";
import { againstComputer, tallyTable } from "./tallies.js";

const ROWS_AT_ONCE = 10;

/** @param {KeptGame} game */
const recordOfKept = (game) => recordOfPlay(game, game.outcome, game.finished);

/**
 * @param {Page} page
 * @param {Blob} [backup] To restore at once.
 */
export function showMyGames(page, backup) {
  const { t } = page;
  const news = newsLine();
  const offer = el("div", { class: "row record-buttons" });
  const listing = el("div", { class: "stack" });
  const ofAll = el("div", { class: "row record-buttons" });
  let rows = ROWS_AT_ONCE;

  const body = el(
    "div",
    { class: "stack" },
    listing,
    ofAll,
    el("h3", {}, t("records.backup")),
    el("p", { class: "muted" }, t("records.backup.why")),
    el(
      "div",
      { class: "row record-buttons" },
      button("back-up", t("records.backup.save"), backUp),
      ...filePicker("restore", t("records.backup.restore"), restoreFrom),
    ),
    news.element,
    offer,
  );
  const dialog = page.dialog({ title: t("games.title"), body });
  dialog.closed.then(archive.watch(draw));
  draw();
  if (backup) restoreFrom(backup);

  function draw() {
    const games = archive.games();
    const hadFocus = [listing, ofAll].some((part) => part.contains(document.activeElement));
    const count = t("records.games.count", { count: games.length, most: MOST_GAMES });
    const fault = archive.fault();
    const list = el("ul", { class: "list record-list" }, ...games.slice(0, rows).map(row));
    const parts = [
      fault && el("p", { class: "warning" }, t(`games.${fault}`)),
      IN_FOREIGN_FRAME && el("p", { class: "warning" }, t("records.games.framed")),
      tallyTable(page, games),
      el(
        "p",
        { class: "muted" },
        games.length ? count : t("records.games.none", { most: MOST_GAMES }),
      ),
      games.length > 0 && list,
      games.length > rows && button("more-games", t("records.more"), showMore),
    ];
    listing.replaceChildren(...parts.filter((part) => part instanceof Node));
    ofAll.replaceChildren(...buttonsForAll(games));
    if (hadFocus) dialog.element.querySelector("button")?.focus();
  }

  /** @param {KeptGame[]} games */
  function buttonsForAll(games) {
    const damaged = archive.asides().join("\n");
    const saveDamaged = () => download("damaged-games", "txt", damaged);
    const all = [
      button("export-games", t("records.games.export"), () => exportAll(games), "quiet"),
      button("delete-games", t("records.games.delete-all"), () => remove(games), "quiet danger"),
    ];
    const aside = button("save-damaged-games", t("records.games.damaged"), saveDamaged, "quiet");
    return [...(games.length ? all : []), ...(damaged ? [aside] : [])];
  }

  /** @param {number} index */
  function focusRow(index) {
    const items = listing.querySelectorAll("li");
    items[Math.min(index, items.length - 1)]?.querySelector("button")?.focus();
  }

  function showMore() {
    rows += ROWS_AT_ONCE;
    draw();
    focusRow(rows - ROWS_AT_ONCE);
  }

  /**
   * @param {KeptGame} game
   * @param {number} index
   */
  function row(game, index) {
    const { title, facts } = describe(page, game);
    const opener = el(
      "button",
      {
        type: "button",
        "data-action": "open-kept",
        "data-kept-game": true,
        "data-turns": game.moves.length,
        onclick: () => open(game),
      },
      el(
        "span",
        { class: "stones" },
        ...SIDES.filter((side) => game.players[side] === "person").map(stone),
      ),
      el(
        "span",
        { class: "lines" },
        el("strong", {}, title),
        el("span", { class: "muted" }, facts),
      ),
    );
    const remover = button("delete-kept", "", () => remove([game], index), "quiet square");
    remover.setAttribute("aria-label", t("records.games.delete-one", { title, facts }));
    remover.append(icon(PATHS.bin));
    return el("li", {}, opener, remover);
  }

  /** @param {() => Promise<unknown>} work */
  function attempt(work) {
    return work().catch((error) => news.say(page.explain(error), { bad: true }));
  }

  /** @param {KeptGame} game */
  function open(game) {
    return attempt(async () => {
      const fault = await page.view(game).then(
        () => null,
        (error) => error,
      );
      const turn = fault?.details?.turn;
      if (fault && !turn) throw fault;
      const legal = fault && { game: upTo(game, turn - 1), outcome: null };
      await showRecord(page, { ...recordOfKept(game), ...legal });
      dialog.close();
      if (fault) page.notice(() => t("records.games.part", { turn, cause: page.explain(fault) }));
    });
  }

  /** @param {KeptGame[]} games */
  function exportAll(games) {
    news.say(t("records.wait"));
    return attempt(async () => {
      const { pgn, links } = await written(page, games.map(recordOfKept));
      const count = links.filter((link) => !link).length;
      download("games", "pgn", pgn);
      const damaged = count ? ` ${t("records.restored.damaged", { count })}` : "";
      news.say(t("records.downloaded") + damaged, { bad: count > 0 });
    });
  }

  /** @param {KeptGame[]} games */
  async function remove(games, index = 0) {
    const { title, facts } = describe(page, games[0]);
    const one = games.length === 1;
    const agreed = await page.confirm({
      title: t(one ? "records.games.delete-this" : "records.games.delete-these"),
      text: `${one ? `${title} (${facts}). ` : ""}${t("records.games.for-good")}`,
      label: t("common.delete"),
    });
    if (!agreed) return;
    const fault = archive.delete(games);
    // The game on the board may have been waiting for room.
    keep(page.match, page.matchOutcome);
    draw();
    focusRow(index);
    if (fault) news.say(t(`games.${fault}`), { bad: true });
  }

  function backUp() {
    download("backup", "json", backupText(page));
    news.say(t("records.downloaded"));
  }

  /** @param {Blob} file */
  function restoreFrom(file) {
    news.say(t("records.wait"));
    offer.replaceChildren();
    return attempt(async () => {
      const { report, unfinished, asks, whole } = await restore(page, file, (count, total) =>
        news.say(t("records.restoring", { count, total })),
      );
      const waits = unfinished && asks;
      if (waits) {
        offer.append(button("resume-backup", t("records.backup.resume"), () => resume(unfinished)));
      } else if (unfinished) change(unfinished);
      draw();
      const more =
        unfinished && ` ${t(waits ? "records.restored.waits" : "records.restored.match")}`;
      news.say(report + (more ?? ""), { bad: !whole });
      page.say(null);
    });
  }

  /** @param {Match} match */
  async function resume(match) {
    const question = { title: t("replace.title"), text: t("new.warning"), label: t("replace.yes") };
    if (inProgress() && !(await page.confirm(question))) return;
    change(match);
    page.leave();
    dialog.close();
  }
}

/**
 * @param {Page} page
 * @param {KeptGame} game
 */
function describe({ t, language }, game) {
  const own = againstComputer(game);
  const title = own
    ? t(`records.games.${own.result}`, { level: own.level })
    : t(`records.games.two.${game.outcome.winner ?? "drawn"}`);
  const facts = [
    new Date(game.finished).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    t("records.turns", { count: game.moves.length }).replace(" ", "\u00a0"),
    own && !counts(game) && t(game.standIn ? "records.games.stand-in" : "records.games.uncounted"),
  ];
  return { title, facts: facts.filter(Boolean).join(" · ") };
}
