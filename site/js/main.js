/** Starts the page: first a board that can be played, then Python, then everything else. */

/** @import { Sources } from "./app/features.js" */
/** @import { Routes } from "./app/router.js" */
import { fetchMissingData } from "./app/computer.js";
import { App } from "./app/controller.js";
import * as preferences from "./app/preferences.js";
import { showOffline, watchPython } from "./app/readiness.js";
import * as menu from "./features/menu/index.js";
import * as play from "./features/play/index.js";
import { find } from "./lib/dom.js";
import { python } from "./python/client.js";
import { forgetOffline, hasOfflineCopy, keepOffline } from "./python/offline.js";
import { archive } from "./storage/archive.js";
import { localStore } from "./storage/local-store.js";
import { settings } from "./storage/settings.js";
import { visits } from "./storage/visits.js";
import { announce, positionInWords } from "./ui/announcer.js";
import { press } from "./ui/buttons.js";
import { isDialogOpen } from "./ui/dialog.js";
import { dropDoubleTaps } from "./ui/double-tap.js";

preferences.applySettings();
// From the offline copy, Python starts while the board is drawn. On the line, it would slow that.
if (hasOfflineCopy()) python.start();
await preferences.useFirstLanguage();

/** @type {Sources} */
const FEATURES = {
  play: { feature: play },
  learn: {
    code: () => import("./features/learn/index.js"),
    assets: ["exercise", "lessons", "drills", "learn"],
  },
  lessons: {
    code: () => import("./features/lessons/index.js"),
    assets: ["exercise", "coach", "lessons"],
  },
  drills: {
    code: () => import("./features/drills/index.js"),
    assets: ["exercise", "drills", "learn"],
  },
  openings: {
    code: () => import("./features/openings/index.js"),
    assets: ["exercise", "learn", "openings"],
  },
  puzzles: {
    code: () => import("./features/puzzles/index.js"),
    assets: ["exercise", "coach", "lessons", "puzzles"],
  },
  hints: { code: () => import("./features/hints/index.js"), assets: ["coach"] },
  review: {
    code: () => import("./features/review/index.js"),
    assets: ["exercise", "lessons", "coach"],
  },
  analysis: { code: () => import("./features/analysis/index.js"), assets: ["analysis", "records"] },
  records: { code: () => import("./features/records/index.js"), assets: ["records"] },
  guide: { code: () => import("./features/guide/index.js"), assets: ["guide"] },
  variants: { code: () => import("./features/variants/index.js"), assets: ["variants"] },
  offers: { code: () => import("./features/offers/index.js"), assets: [] },
  settings: { code: () => import("./features/settings/index.js"), assets: ["settings"] },
  menu: { feature: menu },
};

/** @type {Routes} */
const ROUTES = [
  ["learn", "learn"],
  ["learn/drills/", "drills"],
  ["learn/openings/", "openings"],
  ["learn/moments", "review"],
  ["learn/", "lessons"],
  ["puzzles/", "puzzles"],
  ["analyse", "analysis"],
  ["analyse/review", "review"],
  ["analyse/set-up", "records"],
  ["games", "records"],
  ["", "analysis"],
];

const app = new App(FEATURES, ROUTES);
const { state, features } = app;
const loadFeatures = () => python.started.then(() => features.loadAll());

/** What the buttons in index.html do. */
const BUTTONS = {
  "delete-game": () => play.askToDelete(app),
  "switch-language": () => preferences.switchLanguage(app, preferences.otherLanguage()),
  "read-position": () => state.onBoard && announce(positionInWords(state.onBoard)),
  languages: () => menu.pickLanguage(app),
  menu: () => features.open("menu"),
};
for (const [name, run] of Object.entries(BUTTONS)) {
  find(`[data-action=${name}]`).onclick = () => press(run);
}

find("#typed").onsubmit = (event) => {
  const field = /** @type {HTMLInputElement} */ (find("#typed input"));
  event.preventDefault();
  if (app.typeMove(field.value)) field.value = "";
  else field.select();
};

addEventListener("keydown", ({ key, target, defaultPrevented, altKey, metaKey }) => {
  if (defaultPrevented || altKey || metaKey || isDialogOpen()) return;
  if (key === "Escape") return app.cancel();
  if (target instanceof Element && target.matches("input, select, textarea")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) app.goTo(state.scene.ply + step);
});

addEventListener("online", () => {
  press(() => features.load("guide"));
  loadFeatures();
  fetchMissingData(app);
});
settings.watch(preferences.applySettings);
preferences.darkScheme.addEventListener("change", preferences.applySettings);
localStore.onErased(() => {
  forgetOffline();
  showOffline(state, "erased");
  preferences.applySettings();
  app.match.follow();
  app.goHome();
  visits.erase();
});
dropDoubleTaps();

app.match.open();
app.start(new play.MatchMode(app));
watchPython(app);
python.start();
loadFeatures();
keepOffline((offline) => {
  showOffline(state, offline);
  // A dropped line may have cost a feature.
  loadFeatures();
});
press(() => features.load("guide"));

// For the developer's console, and the tests.
Object.assign(globalThis, { morris: { app, python, archive, visits } });
