/** Telling the player how Python's download and the offline copy are getting on. */

/** @import { App } from "./controller.js" */
/** @import { AppState } from "./state.js" */
import { delay } from "../lib/async.js";
import { el, find, redraw } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { python } from "../python/client.js";
import { hasOfflineCopy } from "../python/offline.js";
import { announce } from "../ui/announcer.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";

const NEWS_MS = 8000;
const wasOffline = hasOfflineCopy();

const bar = el("progress", { "aria-labelledby": "readiness-words" });
const words = el("span", { id: "readiness-words" });
find("#readiness").append(words, bar);

/** It shows only while there is something to say. @param {AppState} appState */
export function drawReadiness({ offline, offlineState }) {
  const { fault, loaded, total } = python.status;
  // While the line is down, the bar shows that what has arrived is not lost.
  const state = fault?.code === "download-failed" ? "loading" : python.status.state;
  const percent = Math.floor((100 * loaded) / total);
  Object.assign(bar, { max: total, value: loaded, hidden: ["ready", "failed"].includes(state) });
  const text = t(state === "ready" ? `offline.${offlineState}` : `python.${state}`, { percent });
  find("#readiness").hidden = state === "ready" && !offline.isNews;
  redraw(words, text, () => [text]);
}

/** Said once, when it happens. The menu always has it. @type {(state: AppState, offline: string) => Promise<void>} */
export async function showOffline(state, offline) {
  const isNews = offline !== "unavailable" && !(offline === "ready" && wasOffline);
  const told = { state: offline, isNews };
  state.offline = told;
  drawReadiness(state);
  if (isNews) announce(t(`offline.${offline}`));
  await delay(NEWS_MS);
  told.isNews = false;
  drawReadiness(state);
}

/** @param {App} app */
export function watchPython(app) {
  let told = { state: "", restarts: 0 };
  python.watch(({ state, fault, restarts }) => {
    drawReadiness(app.state);
    if (restarts > told.restarts) notify("restart", () => t("notice.restarted"));
    if (state !== told.state) {
      const retry = () => fault?.code !== "unsupported" && action("retry", python.retry);
      if (fault) notify("restart", null);
      notify("python", fault && (() => explain(fault)), { action: retry, lasting: true });
      app.refresh();
    }
    told = { state, restarts };
  });
}
