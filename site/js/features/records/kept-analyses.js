/** The analyses in My games. */

/** @import { KeptAnalysis } from "../../storage/analyses.js" */
/** @import { newsLine } from "./controls.js" */
/** @import { Analyse } from "./record.js" */
import { loneSide } from "../../game/moves.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { otherName } from "../../lib/variants.js";
import { deleteWork } from "../../match/deleting.js";
import { legalPartOf } from "../../match/saved-work.js";
import { analyses, versionOf } from "../../storage/analyses.js";
import { confirm } from "../../ui/dialog.js";
import { notify } from "../../ui/notice.js";
import { dotted } from "./controls.js";
import { dateInWords, keptRow, pairing } from "./kept.js";
import { showRecord } from "./record.js";

const MOVES_IN_TITLE = 4;

/**
 * @param {Analyse} analyse
 * @param {ReturnType<typeof newsLine>} news
 * @param {{redraw: () => Promise<void>, close: () => void}} dialog The one that it is in.
 */
export function analysesSection(analyse, news, dialog) {
  /** @param {KeptAnalysis} entry */
  function row(entry) {
    const { game, nodes, known, played, keptAs, saved } = entry;
    const names = played ? namesOf(played) : { white: known?.White, black: known?.Black };
    const versions = all.filter((one) => one.keptAs === keptAs);
    const version = { number: versions.length - versions.indexOf(entry), total: versions.length };
    const opening = game.moves.slice(0, MOVES_IN_TITLE).join(" ") || t("records.analysis.position");
    const title = pairing(names) || opening;
    const count = (nodes?.length ?? 1) - 1;
    const facts = dotted(
      versions.length > 1 && t("records.analysis.version", version),
      otherName(game.rules),
      dateInWords(saved),
      t("records.analysis.moves", { count }),
    );
    const onOpen = () => open(analyse, entry).then(dialog.close, news.fail);

    async function remove() {
      if (!(await confirm("records.delete-analysis"))) return;
      const fault = deleteWork((one) => versionOf(one) === versionOf(entry));
      await dialog.redraw();
      if (fault) news.say(t(`games.${fault}`), { bad: true });
    }
    return keptRow("analysis", { title, facts }, game, onOpen, remove);
  }

  const [all, { fault }] = [analyses.read(), analyses.load()];
  const trouble = fault?.startsWith("save") && el("p", { class: "warning" }, t(`games.${fault}`));
  if (!all.length && !trouble) return [];
  const list = el("ul", { class: "list record-list" }, ...all.map(row));
  return [el("h3", {}, t("records.analyses")), trouble, all.length > 0 && list];
}

/** @param {NonNullable<KeptAnalysis["played"]>} played */
function namesOf({ players, names }) {
  /** @param {number | string} level */
  const nameOf = (level) => t(level === "person" ? "seat.you" : "seat.level", { level });
  return loneSide(players) ? { white: nameOf(players.white), black: nameOf(players.black) } : names;
}

/** Open the legal part of an analysis. @param {Analyse} analyse @param {KeptAnalysis} entry */
async function open(analyse, entry) {
  const { analysis, dropped } = await legalPartOf(entry);
  await showRecord(analyse, analysis);
  if (dropped) notify("record", () => t("records.analysis.damaged", { count: dropped }));
}
