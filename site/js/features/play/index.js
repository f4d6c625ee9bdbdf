/** Playing the saved match. */

/** @import { Slots } from "../../app/router.js" */
import { askForGame } from "../../app/new-game.js";
import { t } from "../../lib/i18n.js";
import { action } from "../../ui/buttons.js";
import { offerDraw } from "./commands.js";

export { askToDelete } from "./commands.js";
export { onEnded } from "./endings.js";
export { MatchMode } from "./mode.js";

/** @type {Slots} */
export const slots = {
  "menu-play": (app) => [
    action("choose-game", () => askForGame(app), { label: t("action.new-game") }),
    app.state.atHome && !app.match.ended && action("offer-draw", () => offerDraw(app)),
  ],
};
