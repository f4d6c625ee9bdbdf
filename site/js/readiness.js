/** Telling the player how Python's download and the offline copy are getting on. */

import { announce } from "./announcer.js";
import { refresh } from "./controller.js";
import { el, find, redraw } from "./dom.js";
import { on } from "./events.js";
import { explain, t } from "./i18n.js";
import { notify } from "./panels/notice.js";
import { python } from "./python.js";

const bar = el("progress", { "aria-labelledby": "readiness-words" });
const words = el("span", { id: "readiness-words" });
let offline = "saving";
let told = { state: "", restarts: 0 };

function draw() {
  const { state, loaded, total } = python.status;
  const percent = Math.floor((100 * loaded) / total);
  Object.assign(bar, {
    max: total,
    value: loaded,
    hidden: state === "ready" || state === "failed",
  });
  const text = t(state === "ready" ? `offline.${offline}` : `python.${state}`, { percent });
  redraw(words, text, () => [text]);
}

function pythonChanged() {
  const { state, fault, restarts } = python.status;
  draw();
  if (restarts > told.restarts) notify("restart", { text: () => t("notice.restarted") });
  if (state !== told.state) {
    const retry = () => [{ name: "retry", label: t("common.retry"), run: python.retry }];
    const actions = fault?.code === "unsupported" ? undefined : retry;
    if (fault) notify("restart", null);
    notify("python", fault && { text: () => explain(fault), actions, lasting: true });
    refresh();
  }
  told = { state, restarts };
}

/** @param {string} state */
export function showOffline(state) {
  offline = state;
  draw();
  announce(t(`offline.${state}`));
}

export function watchReadiness() {
  find("#readiness").append(words, bar);
  python.watch(pythonChanged);
  on("language", draw);
}
