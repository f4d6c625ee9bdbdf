/** Playing the saved match. */

/** @import { App } from "../../app/controller.js" */
/** @import { Slots } from "../../app/features.js" */
import { askForGame } from "../../app/new-game.js";
import { otherName } from "../../lib/variants.js";
import { action } from "../../ui/buttons.js";
import { offerDraw, showRules } from "./commands.js";

export { askToDelete } from "./commands.js";
export { onEnded } from "./endings.js";
export { MatchMode } from "./mode.js";

/** An offer that can't be had is no loss. @param {App} app @param {AbortSignal} signal */
export const onSettled = (app, signal) => app.features.open("offers", signal).catch(() => {});

/** @type {Slots} */
export const slots = {
  tools(app) {
    if (!app.state.atHome) return [];
    const draw = app.match.inProgress && action("offer-draw", () => offerDraw(app));
    const usual = action("play-usual", () => askForGame(app, { rules: "" }), { icon: "new-game" });
    return otherName(app.match.saved.rules) ? [draw, showRules(app), usual] : [draw];
  },
};
