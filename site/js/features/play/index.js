/** Playing the saved match. */

/** @import { Slots } from "../../app/features.js" */
import { askForGame } from "../../app/new-game.js";
import { otherName } from "../../lib/variants.js";
import { action } from "../../ui/buttons.js";
import { offerDraw, showRules } from "./commands.js";

export { askToDelete } from "./commands.js";
export { onEnded } from "./endings.js";
export { MatchMode } from "./mode.js";
export { onSettled } from "./offers.js";

/** @type {Slots} */
export const slots = {
  tools(app) {
    if (!app.state.atHome) return [];
    const draw = app.match.inProgress && action("offer-draw", () => offerDraw(app));
    const usual = action("play-usual", () => askForGame(app, { rules: "" }), { icon: "new-game" });
    return otherName(app.match.saved.rules) ? [draw, showRules(app), usual] : [draw];
  },
};
