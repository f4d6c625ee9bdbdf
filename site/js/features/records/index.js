/** Games in and out: opening a record, sharing one, My games, and setting up a position. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/router.js" */
/** @import { Scene } from "../../ui/scene.js" */
import { t } from "../../lib/i18n.js";
import { archive } from "../../storage/archive.js";
import { action } from "../../ui/buttons.js";
import { showMyGames } from "./my-games.js";
import { askForRecord } from "./open.js";
import { isEmpty } from "./record.js";
import { SetUp } from "./set-up.js";
import { shareGame } from "./share.js";

export const open = showMyGames;

/** @param {Scene} scene */
const share = (scene) =>
  action("share-game", () => shareGame(scene), { disabled: !scene.game || isEmpty(scene.game) });

/** @type {Slots} */
export const slots = {
  "menu-games": (app, scene) => [
    action("my-games", () => showMyGames(app)),
    action("open-game", () => askForRecord(app)),
    share(scene),
    action("set-up", () => app.enter(new SetUp(app))),
  ],
  offers(app, scene) {
    const offer = { ...share(scene), name: "share-shown", label: t("action.share-game") };
    return [
      !offer.disabled && Boolean(app.state.mode.name === "side-board" || scene.outcome) && offer,
    ];
  },
};

/** @param {App} app */
export function install(app) {
  if (archive.fault() === "save-damaged") {
    archive.mend();
    const count = archive.games().length;
    app.match.keeper.tell(() => t("records.games.mended", { count }));
  }
  // Left alone, a browser would leave the page to show a dropped file.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    askForRecord(app, files);
  });
}
