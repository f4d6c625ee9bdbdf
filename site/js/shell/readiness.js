/** Tells the player how Python's download and the offline copy are getting on. */

/** @import { Fault } from "../lib/types.js" */
import { delay } from "../lib/async.js";
import { el, find, redraw } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { python } from "../python/client.js";
import { hasOfflineCopy } from "../python/offline.js";
import { announce } from "../ui/announcer.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";
import { stage } from "./stage.js";

const NEWS_MS = 8000;
const wasOffline = hasOfflineCopy();

export const readiness = {
  /** How the offline copy stands, and whether that is news. */
  offline: { state: "saving", isNews: false },
  /** Why a lower level stands in for the chosen one. @type {Fault | null} */
  missingData: null,
};

/** Say how the offline copy stands. It is not ready while the chosen game's files are missing. */
export const offlineInWords = () =>
  t(`offline.${readiness.missingData ? "incomplete" : readiness.offline.state}`);

const bar = el("progress", { "aria-labelledby": "readiness-words" });
const words = el("span", { id: "readiness-words" });
find("#readiness").append(words, bar);

/** Draw the line about Python's download or the offline copy, while there is something to say. */
export function drawReadiness() {
  const { fault, loaded, total } = python.status;
  // While the line is down, the bar shows that what has arrived is not lost.
  const state = fault?.code === "download-failed" ? "loading" : python.status.state;
  const percent = Math.floor((100 * loaded) / total);
  Object.assign(bar, { max: total, value: loaded, hidden: ["ready", "failed"].includes(state) });
  const text = state === "ready" ? offlineInWords() : t(`python.${state}`, { percent });
  find("#readiness").hidden = state === "ready" && !readiness.offline.isNews;
  redraw(words, text, () => [text]);
}

/** Announce a new state of the offline copy, for a few seconds. @param {string} offline */
export async function showOffline(offline) {
  const isNews = offline !== "unavailable" && !(offline === "ready" && wasOffline);
  const told = { state: offline, isNews };
  readiness.offline = told;
  drawReadiness();
  if (isNews) announce(t(`offline.${offline}`));
  await delay(NEWS_MS);
  told.isNews = false;
  drawReadiness();
}

export function watchPython() {
  let told = { state: "", restarts: 0 };
  python.watch(({ state, fault, restarts }) => {
    drawReadiness();
    if (restarts > told.restarts) notify("restart", () => t("notice.restarted"));
    if (state !== told.state) {
      const retry = () => fault?.code !== "unsupported" && action("retry", python.retry);
      if (fault) notify("restart", null);
      notify("python", fault && (() => explain(fault)), { action: retry, lasting: true });
      stage.refresh();
    }
    told = { state, restarts };
  });
}
