/** Playing the saved match. */

export { askToDelete } from "./commands.js";
export { onEnded } from "./endings.js";
export { MatchMode } from "./mode.js";
