/** Games in and out: opening a record, sharing one, My games, and setting up a position. */

/** @import { Page, Shown } from "../types.js" */
import { archive } from "../archive.js";
import { loadWords } from "../i18n.js";
import { tellOfMyGames } from "../match/keeping.js";
import { PATHS } from "./icons.js";

/** @param {Shown} shown */
const hasGame = ({ game }) => Boolean(game && (game.moves.length || game.start));

/** @param {Page} page */
export async function install(page) {
  await loadWords("games");
  const inMenu = /** @type {const} */ ({ place: "menu", group: "games" });
  /** @param {Shown} shown */
  const share = async (shown) => (await import("./share.js")).shareGame(page, shown);
  page.addAction({
    ...inMenu,
    name: "my-games",
    label: "games.title",
    icon: PATHS.games,
    run: async () => (await import("./my-games.js")).showMyGames(page),
  });
  page.addAction({
    ...inMenu,
    name: "open-game",
    label: "records.open",
    icon: PATHS.open,
    run: async () => (await import("./open.js")).askForRecord(page),
  });
  page.addAction({
    ...inMenu,
    name: "share-game",
    label: "records.share",
    icon: PATHS.share,
    enabled: hasGame,
    run: share,
  });
  page.addAction({
    place: "offer",
    name: "share-shown",
    label: "records.share",
    when: (shown) => hasGame(shown) && (shown.mode === "side-board" || Boolean(shown.outcome)),
    run: share,
  });
  page.addAction({
    ...inMenu,
    name: "set-up",
    label: "records.set-up",
    icon: PATHS.pencil,
    run: async () => (await import("./set-up.js")).setUpPosition(page),
  });
  if (archive.fault() === "save-damaged") {
    const count = archive.mend();
    tellOfMyGames(() => page.t("records.games.mended", { count }));
  }
  acceptDroppedFiles(page);
}

/**
 * Left alone, a browser would leave the page to show a dropped file.
 * @param {Page} page
 */
function acceptDroppedFiles(page) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    (await import("./open.js")).askForRecord(page, files);
  });
}
