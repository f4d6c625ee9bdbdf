/** Playing the saved match. */

/** @import { Slots } from "../../app/features.js" */
import { action } from "../../ui/buttons.js";
import { offerDraw } from "./commands.js";

export { askToDelete } from "./commands.js";
export { onEnded } from "./endings.js";
export { MatchMode } from "./mode.js";
export { onSettled } from "./offers.js";

/** @type {Slots} */
export const slots = {
  tools: (app) => [
    app.state.atHome && app.match.inProgress && action("offer-draw", () => offerDraw(app)),
  ],
};
