/** Games in and out: opening a record, sharing one, My games, and setting up a position. */

/** @import { GameRecord, RecordPage } from "../../lib/types.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { Places } from "./open.js" */
/** @import { Analyse } from "./record.js" */
import { t } from "../../lib/i18n.js";
import { tellOfMyGames } from "../../match/keeping.js";
import { isTeaching, placeOf } from "../../shell/address.js";
import { go, redirect } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { archive } from "../../storage/archive.js";
import { action } from "../../ui/buttons.js";
import { closeDialogs } from "../../ui/dialog.js";
import { addIcons } from "../../ui/icons.js";
import { FileList } from "./file-list.js";
import { MyGames } from "./my-games.js";
import { askForRecord } from "./open.js";
import { isEmpty } from "./record.js";
import { SetUp, setUpFromBoard } from "./set-up.js";
import { shareExercise, shareGame } from "./share.js";

addIcons({
  "open-game": "M3 19V5h6l2 3h10v11zM12 11v5M9.5 13.5 12 16l2.5-2.5",
  "my-games": "M4 4h16v4H4zM5 8v12h14V8M10 12h4",
  "share-game share-learn share-puzzles": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  "set-up": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  "clear-board delete-kept delete-analysis": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  "play-position": "M7 5v14l12-7z",
});

/** Mend My games, take dropped files, and return the ways in. @param {Analyse} analyse */
export function install(analyse) {
  if (archive.fault() === "save-damaged") {
    archive.mend();
    const count = archive.games().length;
    tellOfMyGames(() => t("records.games.mended", { count }));
  }
  const myGames = new MyGames(analyse, () => askForRecord(places, { toKeep: true }));
  /** The file that was listed last, for Back. @type {FileList | undefined} */
  let file;
  /** @param {RecordPage} page */
  const keepAll = (page) => go("games").then(() => myGames.keepAll(page));
  /** @type {Places} */
  const places = {
    analyse,
    list(page) {
      file = new FileList(page, analyse, () => keepAll(page));
      stage.enter(file);
    },
    restore: (backup) => go("games").then(() => myGames.backup?.restoreFrom(backup)),
  };
  // Left alone, a browser would leave the page to show a dropped file.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    closeDialogs();
    askForRecord(places, { dropped: files, toKeep: stage.mode === myGames });
  });

  return {
    sources: () => [
      action("open-game", () => askForRecord(places)),
      action("set-up", () => stage.enter(setUpFromBoard())),
      action("my-games", () => go("games")),
    ],
    /** @param {GameRecord} record */
    keepGame: (record) => keepAll({ records: [{ ...record, warnings: [] }], rest: null }),
    tools() {
      const { scene, address } = stage;
      // The moments of a player's games are that player's alone.
      if (scene.boardless || address === "learn/moments") return [];
      // The moves on show would give the answer away.
      if (isTeaching(address)) {
        return [action(`share-${placeOf(address)}`, () => shareExercise(address))];
      }
      return scene.original && scene.game && !isEmpty(scene.game)
        ? [action("share-game", () => shareGame(scene))]
        : [];
    },
    /** @param {Route} route */
    async route({ path, fields, kept, from }) {
      if (path === "analyse/set-up") {
        return stage.enter(new SetUp(fields.get("from") ?? "", fields.get("rules") ?? ""));
      }
      const left = from === undefined ? kept : undefined;
      if (path === "games") await myGames.open(left);
      else if (file) stage.enter(file);
      else return redirect("games");
      // On Back the browser scrolls too, to the top, and that must come first.
      if (left) requestAnimationFrame(() => stage.address === path && scrollTo(0, left.scrollY));
    },
  };
}
