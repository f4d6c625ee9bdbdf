/** Starts the page: first a board that can be played, then Python, then everything else. */

import { announce, positionInWords } from "./announcer.js";
import {
  cancel,
  goTo,
  leave,
  refresh,
  say,
  shown,
  startController,
  typeMove,
} from "./controller.js";
import { find } from "./dom.js";
import { dropDoubleTaps } from "./double-tap.js";
import { onBoard } from "./draw.js";
import { emit, on } from "./events.js";
import { loadFeatures, once } from "./features.js";
import {
  LANGUAGES,
  language,
  linkedLanguage,
  loadWords,
  preferredLanguage,
  speak,
  switchLanguage,
} from "./i18n.js";
import { followLink } from "./link.js";
import { askToDelete } from "./match/commands.js";
import { markEnding } from "./match/endings.js";
import { keep } from "./match/keeping.js";
import { follow, match, matchOutcome, open } from "./match/match.js";
import { matchMode } from "./match/mode.js";
import { notify, orComplain } from "./panels/notice.js";
import { python } from "./python.js";
import { showOffline, watchReadiness } from "./readiness.js";
import { savedMatch } from "./saved-match.js";
import { choose, loadSettings, setting } from "./settings.js";
import { onErased } from "./storage.js";
import { assumeView } from "./views.js";

const otherLanguage = () => (language === "en" ? "fil" : "en");

/** What the buttons in index.html do. */
const BUTTONS = {
  "back-to-game": leave,
  "delete-game": askToDelete,
  "switch-language": () => switchLanguage(otherLanguage()),
  "read-position": () => onBoard && announce(positionInWords(onBoard)),
  async menu() {
    const features = loadFeatures();
    const [{ openMenu }] = await Promise.all([import("./menu.js"), loadWords("dialogs")]);
    await openMenu(features);
  },
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, defaultPrevented, altKey, metaKey } = event;
  if (defaultPrevented || altKey || metaKey || document.querySelector("dialog[open]")) return;
  if (key === "Escape") return cancel();
  if (target instanceof Element && target.matches("input, select, textarea")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) goTo(shown.turn + step);
}

/** @param {SubmitEvent} event */
function onTyped(event) {
  const field = /** @type {HTMLInputElement} */ (find("#typed input"));
  event.preventDefault();
  if (typeMove(field.value)) field.value = "";
  else field.select();
}

function labelLanguageSwitch() {
  const other = otherLanguage();
  Object.assign(find("[data-action=switch-language]"), {
    lang: other,
    textContent: LANGUAGES[other],
  });
}

function listen() {
  dropDoubleTaps();
  for (const [name, run] of Object.entries(BUTTONS)) {
    find(`[data-action=${name}]`).addEventListener("click", () => orComplain(run));
  }
  find("#typed").addEventListener("submit", onTyped);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followLink);
  addEventListener("online", () => orComplain(loadTheRest));
  savedMatch.watch(follow);
  onErased(() => emit("erased"));
  on("ended", markEnding);
  on("settings", refresh);
  on("language", () => {
    labelLanguageSwitch();
    say(null);
  });
  on("erased", () => {
    loadSettings();
    notify("damage", null);
    showOffline("erased");
    follow(savedMatch.load());
    leave();
  });
}

/** Whatever has not arrived yet. */
function loadTheRest() {
  if (python.status.state === "ready") loadFeatures();
  return Promise.all([
    once("offline", async () => (await import("./offline.js")).keepOffline(showOffline)),
    once("guide", async () => (await import("./guide.js")).showGuide()),
  ]);
}

loadSettings();
await speak(preferredLanguage());
if (linkedLanguage() && setting("language") !== language) choose({ language });
labelLanguageSwitch();
assumeView({ rules: "", start: null, moves: [] }, JSON.parse(find("#opening-view").innerHTML));
open(savedMatch.load());
// It may have ended on an earlier visit, when there was no room.
keep(match, matchOutcome());
startController(matchMode);
listen();
followLink();
watchReadiness();
python.start();
const stopWatching = python.watch(({ state }) => {
  if (state !== "ready") return;
  stopWatching();
  loadFeatures();
});
orComplain(loadTheRest);
