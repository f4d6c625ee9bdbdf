/** The ways into the openings: `practice/SIDE`, a trap's `NAME`, `NAME/avoid` and `NAME/punish`. */

/** @import { Route } from "../../shell/router.js" */
/** @import { Trap } from "./words.js" */
import { t } from "../../lib/i18n.js";
import { python } from "../../python/client.js";
import { stage } from "../../shell/stage.js";
import { addIcons } from "../../ui/icons.js";
import { notify } from "../../ui/notice.js";
import { openOverview } from "./overview.js";
import { Practice } from "./practice.js";
import { Punishing } from "./punishing.js";
import { TrapLine } from "./trap-line.js";

addIcons({
  "avoid-trap": "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z",
  "punish-trap": "M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0M12 2v6M12 16v6M2 12h6M16 12h6",
  "next-trap": "m7 6 6 6-6 6M17 6v12",
});

/** @param {Route} route */
export async function route({ name, kept }) {
  if (!name) return openOverview(kept);
  const [first, part] = name.split("/");
  if (first === "practice") return new Practice(part === "black" ? "black" : "white").open(kept);

  const waiting = stage.mode;
  /** @type {{trap: Trap | null}} */
  const { trap } = await python.request("openings.trap", { name: first });
  if (stage.mode !== waiting) return;
  if (!trap) {
    await openOverview();
    return notify("link", () => t("openings.unknown"));
  }
  if (part === "avoid") return new Practice(trap.loser, trap).open(kept);
  if (part === "punish") return new Punishing(trap).open(kept);
  new TrapLine(trap).open(kept?.ply ?? trap.leadIn.length);
}
