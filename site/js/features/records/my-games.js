/** The page "My games": one list of games and analyses, with the tallies and the backup. */

/** @import { KeptGame, RecordPage } from "../../lib/types.js" */
/** @import { Mode } from "../../shell/mode.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Sought } from "./find.js" */
/** @import { Analyse } from "./record.js" */
import { loneSide } from "../../game/moves.js";
import { el, redraw, refill } from "../../lib/dom.js";
import { saveFile } from "../../lib/files.js";
import { language, t } from "../../lib/i18n.js";
import { IN_FOREIGN_FRAME } from "../../lib/site.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { analyses } from "../../storage/analyses.js";
import { archive, isPlayed, MOST_GAMES } from "../../storage/archive.js";
import { newestFirst } from "../../storage/merging.js";
import { action, button } from "../../ui/buttons.js";
import { backupSection } from "./backup.js";
import { buttonRow, newsLine, sentences } from "./controls.js";
import { askToDeleteGames, entryRow, openEntry } from "./entries.js";
import { readOn } from "./file-list.js";
import { findFields, fits } from "./find.js";
import { importGames } from "./importing.js";
import { ownNames } from "./own-names.js";
import { listWarnings, recordOfKept, written } from "./record.js";
import { tally, tallyTables } from "./tallies.js";

const FIRST_ROWS = 20;
const QUIET = { tone: "quiet" };

/** Read the games and analyses, with the tallies and why a game is not in them. */
async function readStored() {
  const [games, trees] = [archive.games(), analyses.read()];
  const played = games.filter(isPlayed);
  const { levels, uncounted: causes } = await tally(played);
  const uncounted = new Map(played.map((game, index) => [game, causes[index]]));
  return { games, trees, levels, uncounted };
}

/** @implements {Mode} */
export class MyGames {
  name = "games";
  address = "games";
  panel = el("div", { class: "games two-columns" });
  /** How the list stands, for Back and a reload. `opened` is the row that was opened last. */
  #shown = { sought: /** @type {Sought} */ ({}), rows: FIRST_ROWS, opened: -1 };
  /** @type {Awaited<ReturnType<typeof readStored>>} */
  #stored = { games: [], trees: [], levels: [], uncounted: new Map() };
  #visits = 0;
  #news = newsLine();
  #backupNews = newsLine();
  #names = ownNames((fault) => this.#follow(fault));
  #head = el("div", { class: "stack" });
  #find = el("div");
  #list = el("div", { class: "stack" });
  #tallies = el("div", { class: "stack" });

  /** @param {Analyse} analyse @param {() => unknown} askForGames */
  constructor(analyse, askForGames) {
    this.analyse = analyse;
    this.askForGames = askForGames;
    const follow = () => (stage.mode === this ? this.#follow() : undefined);
    for (const value of [archive, analyses]) value.watch(follow);
    python.started.then(follow);
  }

  title = () => t("action.my-games");

  scene = () => ({ boardless: true });

  keep = () => ({ ...this.#shown, scrollY });

  /** @param {ReturnType<MyGames["keep"]>} [kept] How the player left it, if this is a return. */
  async open(kept) {
    const { mode } = stage;
    this.#stored = await readStored();
    if (stage.mode !== mode) return;
    this.#shown = kept ?? { sought: {}, rows: FIRST_ROWS, opened: -1 };
    if (!kept) for (const line of [this.#news, this.#backupNews]) line.say("");
    if (!kept) this.#names.askAbout([]);
    this.#visits++;
    stage.enter(this);
    this.#focus(this.#shown.opened, { preventScroll: true });
  }

  drawPanel() {
    redraw(this.panel, [language(), this.#visits], () => {
      const find = findFields(this.#shown.sought, () => {
        this.#shown.rows = FIRST_ROWS;
        this.#drawList();
      });
      refill(this.#find, [find]);
      this.backup = backupSection(this.#backupNews, () => this.#follow());
      this.#draw();
      const top = [this.#head, this.#news.element, this.#names.element, this.#find];
      return [
        el("div", { class: "stack" }, ...top, this.#list),
        el("div", { class: "stack" }, this.#tallies, ...this.backup.parts),
      ];
    });
  }

  /** Keep a file's games, and say what became of them. @param {RecordPage} file */
  async keepAll(file) {
    while (file.rest) {
      this.#news.say(t("records.import.reading", { count: file.records.length }));
      await readOn(file);
    }
    const { report, remarks, whole, strangers } = importGames(file.records);
    await this.#follow();
    this.#names.askAbout(strangers);
    this.#news.say(report, { bad: !whole });
    if (remarks.length) this.#news.element.append(" ", button(listWarnings(remarks), "link"));
  }

  /** Show what is stored now. @param {string | null} [fault] Of the change that was just made. */
  async #follow(fault) {
    this.#stored = await readStored();
    this.#draw();
    if (fault) this.#news.say(t(`games.${fault}`), { bad: true });
  }

  #draw() {
    const { games, trees, levels } = this.#stored;
    const faults = new Set([archive.fault(), analyses.load().fault]);
    const warnings = [...faults].map((fault) => fault && t(`games.${fault}`));
    if (IN_FOREIGN_FRAME) warnings.push(t("records.games.framed"));
    const add = action("open-game", this.askForGames, { label: t("records.games.add") });
    refill(this.#head, [
      el("header", { class: "row" }, el("h2", {}, this.title()), button(add, "tool")),
      games.some(({ players }) => loneSide(players)) &&
        el("a", { class: "button primary", href: "#games/work-on" }, t("records.games.work-on")),
      ...warnings.map((text) => text && el("p", { class: "warning" }, text)),
    ]);
    this.#names.draw(games);
    this.#find.hidden = games.length + trees.length < 2 && !this.#isFinding;
    refill(this.#tallies, tallyTables(levels));
    this.#drawList();
  }

  get #isFinding() {
    return Object.values(this.#shown.sought).some(Boolean);
  }

  #drawList() {
    const [{ games, trees }, { sought, rows }] = [this.#stored, this.#shown];
    const all = newestFirst([...games, ...trees]);
    const found = this.#isFinding ? all.filter((entry) => fits(entry, sought)) : all;
    const items = found.slice(0, rows).map((entry, index) => this.#row(entry, index));
    const counts = { count: games.length, most: MOST_GAMES };
    const note = (/** @type {string} */ text) => el("p", { class: "muted" }, text);
    const showMore = () => {
      this.#shown.rows *= 2;
      this.#drawList();
      this.#focus(rows);
    };
    const [any, damaged] = [games.length > 0 && !this.#isFinding, archive.asides().join("\n")];
    const saveDamaged = () => saveFile("damaged-games", "txt", damaged);
    const exportAll = () => this.#export(games).catch(this.#backupNews.fail);
    const deleteAll = async () => this.#follow(await askToDeleteGames(games));
    const hadFocus = this.#list.contains(document.activeElement);
    refill(this.#list, [
      !all.length && note(t("records.games.none", counts)),
      this.#isFinding && note(t("records.find.count", { count: found.length, total: all.length })),
      items.length > 0 && el("ul", { class: "list record-list" }, ...items),
      found.length > rows && button(action("more-games", showMore)),
      any && note(t("records.games.count", counts)),
      buttonRow(
        any && action("export-games", exportAll, QUIET),
        any && action("delete-games", deleteAll, { tone: "quiet danger" }),
        damaged !== "" && action("save-damaged-games", saveDamaged, QUIET),
      ),
    ]);
    if (hadFocus) this.panel.parentElement?.focus({ preventScroll: true });
  }

  /** @param {Entry} entry @param {number} index */
  #row(entry, index) {
    const open = () => {
      this.#shown.opened = index;
      return openEntry(this.analyse, entry);
    };
    return entryRow(entry, this.#stored, open, async (fault) => {
      await this.#follow(fault);
      if (!fault) this.#focus(index);
    });
  }

  /** Focus a row, or the last one if there are fewer. @param {number} index @param {FocusOptions} [manner] */
  #focus(index, manner) {
    const rows = this.#list.querySelectorAll("li");
    rows[Math.min(index, rows.length - 1)]?.querySelector("button")?.focus(manner);
  }

  /** @param {KeptGame[]} games */
  async #export(games) {
    const news = this.#backupNews;
    news.say(t("records.wait"));
    const { pgn, links } = await written(games.map(recordOfKept));
    const count = links.filter((link) => !link).length;
    saveFile("games", "pgn", pgn);
    const damaged = count && t("records.restored.damaged", { count });
    news.say(sentences(t("records.downloaded"), damaged), { bad: count > 0 });
  }
}
