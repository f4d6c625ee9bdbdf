/** Telling the player how Python's download and the offline copy are getting on. */

/** @import { App } from "./controller.js" */
/** @import { AppState } from "./state.js" */
import { el, find, redraw } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { python } from "../python/client.js";
import { announce } from "../ui/announcer.js";
import { action } from "../ui/buttons.js";
import { notify } from "../ui/notice.js";

const bar = el("progress", { "aria-labelledby": "readiness-words" });
const words = el("span", { id: "readiness-words" });
find("#readiness").append(words, bar);

/** @param {AppState} appState */
export function drawReadiness({ offline }) {
  const { state, loaded, total } = python.status;
  const percent = Math.floor((100 * loaded) / total);
  Object.assign(bar, { max: total, value: loaded, hidden: ["ready", "failed"].includes(state) });
  const text = t(state === "ready" ? `offline.${offline}` : `python.${state}`, { percent });
  redraw(words, text, () => [text]);
}

/** @type {(state: AppState, offline: string) => void} */
export function showOffline(state, offline) {
  state.offline = offline;
  drawReadiness(state);
  announce(t(`offline.${offline}`));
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
