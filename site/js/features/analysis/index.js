/** The ways to the analysis board. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Original } from "../../lib/types.js" */
/** @import { Others } from "./analysis.js" */
import { NEW_GAME } from "../../game/moves.js";
import { analysisAddress } from "../../match/in-hand.js";
import { withSavedWork } from "../../match/saved-work.js";
import { redirect } from "../../shell/router.js";
import { stage } from "../../shell/stage.js";
import { visits } from "../../storage/visits.js";
import { addIcons } from "../../ui/icons.js";
import { Analysis } from "./analysis.js";
import { openPractice, PRACTICE } from "./practice.js";
import { toolsOf } from "./tools.js";

addIcons({
  "show-marks": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 10a2 2 0 1 0 .01 0",
  "hide-marks": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M4 20 20 4",
  annotate: "M4 5h16v11H10l-4 4v-4H4z",
  promote: "M12 20V6M6 11l6-6 6 6",
  "mirror-board": "M12 3v18M8 7l-5 5 5 5zM16 7l5 5-5 5z",
  "save-picture": "M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 3M16 9h.01",
  "keep-analysis": "M6 4h12v17l-6-4-6 4z",
  "practise-analysis": "M7 5v14l12-7z",
  "empty-board": "M4 4h16v16H4z",
  "analyse-match": "M4 4h16v16H4zM9 9h6v6H9z",
});

/** Return the ways to the analysis board. @param {Others} others */
export function install(others) {
  /** Open a game, at first without the marks. @param {Original} record */
  const open = async (record) => stage.enter(new Analysis(await withSavedWork(record), "", others));
  return {
    tools: () => (stage.mode instanceof Analysis ? toolsOf(stage.mode) : []),
    route: (/** @type {Route} */ route) =>
      route.path === PRACTICE ? openPractice(route, open) : openAddress(route, others),
    open,
  };
}

/** @param {Route} route @param {Others} others */
async function openAddress({ address, path, original, kept, from }, others) {
  const wanted = original || from === undefined ? address : analysisAddress(from);
  if (wanted !== address) return redirect(wanted);
  const details = visits.inHandAt(address) ?? kept;
  const latest = await withSavedWork(
    details?.original ?? original ?? { game: NEW_GAME, outcome: null },
  );
  stage.enter(new Analysis(latest, path, others).restore(details));
}
