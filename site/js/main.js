/** Starts the page: first a board that can be played, then Python, then everything else. */

/** @import { Others } from "./features/analysis/analysis.js" */
/** @import { Original } from "./lib/types.js" */
import { openMenu, pickLanguage } from "./features/menu/index.js";
import { askToDelete } from "./features/play/commands.js";
import { MatchMode } from "./features/play/mode.js";
import { find } from "./lib/dom.js";
import { lazy } from "./lib/lazy.js";
import { BOARD_ALONE } from "./lib/site.js";
import { startClock } from "./match/clock.js";
import { fetchMissingData } from "./match/computer.js";
import { match } from "./match/match.js";
import { newGame } from "./match/new-game.js";
import { python } from "./python/client.js";
import { forgetOffline, hasOfflineCopy, keepOffline } from "./python/offline.js";
import { showBoardAlone } from "./shell/board-alone.js";
import { startDrawing } from "./shell/draw.js";
import { listenToPlayer, typeMove } from "./shell/input.js";
import * as preferences from "./shell/preferences.js";
import { showOffline, watchPython } from "./shell/readiness.js";
import { go, startRouting } from "./shell/router.js";
import { stage } from "./shell/stage.js";
import { archive } from "./storage/archive.js";
import { localStore } from "./storage/local-store.js";
import { settings } from "./storage/settings.js";
import { visits } from "./storage/visits.js";
import { action, press } from "./ui/buttons.js";
import { dropDoubleTaps } from "./ui/double-tap.js";

preferences.applySettings();
// From the offline copy, Python starts while the board is drawn. On the line, it would slow that.
if (hasOfflineCopy()) python.start();
await Promise.all([preferences.useFirstLanguage(), BOARD_ALONE && showBoardAlone()]);

const learn = lazy(
  ["exercise", "lessons", "drills", "openings", "learn", "new-game"],
  () => import("./features/learn/index.js"),
);
const exercises = lazy(
  ["exercise", "coach", "lessons", "puzzles", "drills", "openings"],
  () => import("./features/exercises/index.js"),
);
const hints = lazy(["coach", "tips"], () => import("./features/hints/index.js"));
const review = lazy(
  ["exercise", "lessons", "coach", "analysis"],
  () => import("./features/review/index.js"),
);
const offers = lazy([], () => import("./features/offers/index.js"));
const options = lazy(["settings"], () => import("./features/settings/index.js"));
const analysis = lazy(
  ["analysis", "records", "exercise"],
  () => import("./features/analysis/index.js"),
  ({ install }) => install(forAnalysis),
);
const records = lazy(
  ["records", "new-game"],
  () => import("./features/records/index.js"),
  ({ install }) => install(analyse),
);
const workOn = lazy(
  ["exercise", "coach", "lessons", "work-on"],
  () => import("./features/work-on/index.js"),
  ({ install }) => install(),
);
const guide = lazy(
  ["guide"],
  () => import("./features/guide/index.js"),
  ({ install }) => install(),
);
const sheets = lazy(
  ["print", "exercise", "lessons", "puzzles", "analysis"],
  () => import("./features/print/index.js"),
  ({ install }) => install(guide.load),
);
const features = { learn, exercises, hints, review, analysis, records, workOn, guide };

/** The game plays on without a part that can't be fetched. */
async function loadFeatures() {
  const parts = [...Object.values(features), newGame, offers, options];
  await Promise.all(parts.map(({ load }) => load().catch(console.warn)));
  stage.refresh();
}

/** @type {(original: Original) => Promise<void>} */
const analyse = async (original) => (await analysis.load()).open(original);
const loadReview = async () => (await review.load()).openReview;
/** @param {AbortSignal} signal */
const offer = async (signal) => (await offers.load()).makeOffer(signal);
const sources = () => records.arrived?.sources() ?? [];

/** @type {Others} */
const forAnalysis = {
  sources,
  review: async () => (await loadReview())(),
  keepGame: async (record) => (await records.load()).keepGame(record),
};

/** @param {string} [rules] */
const showGuide = async (rules) => (await guide.load()).showGuide(rules);

const home = new MatchMode({
  hint: (disabled) => hints.arrived?.hintAction(disabled),
  hasTips: () => Boolean(hints.arrived),
  allowsMove: (move) => hints.arrived?.allowsMove(move) ?? true,
  invitations: () => [learn.arrived?.invitation(), exercises.arrived?.invitation()],
  showRules: showGuide,
  loadReview,
});

/** Return the ways to pass on what is on the board. */
const shownItems = () => [
  ...(records.arrived?.tools() ?? []),
  ...(sheets.arrived?.gameItems() ?? []),
];

const pageItems = [
  action("guide", showGuide),
  action("sheets", () => go("print/board")),
  action("settings", async () => (await options.load()).openSettings()),
];

/** What the buttons in index.html do. */
const BUTTONS = {
  "delete-game": askToDelete,
  "switch-language": () => preferences.switchLanguage(preferences.otherLanguage()),
  languages: pickLanguage,
  menu: () => openMenu(() => [sources(), shownItems(), pageItems], loadFeatures()),
};
for (const [name, run] of Object.entries(BUTTONS)) {
  find(`[data-action=${name}]`).onclick = () => press(run);
}

addEventListener("online", () => {
  press(guide.load);
  python.started.then(loadFeatures);
  fetchMissingData(match.saved);
});
settings.watch(preferences.applySettings);
preferences.darkScheme.addEventListener("change", preferences.applySettings);
localStore.onErased(() => {
  forgetOffline();
  showOffline("erased");
  preferences.applySettings();
  match.follow();
  stage.goHome();
  visits.erase();
});
dropDoubleTaps();

startDrawing(() => [
  ...(stage.atHome ? home.tools() : []),
  ...(review.arrived?.tools(analyse) ?? []),
  ...(analysis.arrived?.tools() ?? []),
  ...(records.arrived?.tools() ?? []),
]);
listenToPlayer();
stage.addEventListener("refresh", () => hints.arrived?.giveTip());
// The browser's own Print can't wait for the sheet of a review or an analysis.
stage.addEventListener("refresh", () => stage.scene.nodes && sheets.load().catch(() => {}));
// An offer that can't be had is no loss.
match.onSettled = (signal) => offer(signal).catch(() => {});
match.open();
startClock();
stage.start(home);
startRouting([
  [newGame, "new"],
  [learn, "learn", "learn/drills", "learn/openings"],
  [exercises, "learn/", "puzzles/"],
  [analysis, "", "analyse", "analyse/practice"],
  [review, "analyse/review"],
  [records, "analyse/set-up", "games", "games/file"],
  [workOn, "games/work-on/"],
  [sheets, "print/"],
]);
watchPython();
python.start();
python.started.then(loadFeatures);
// Whoever reads a page with a board in it has not asked for a copy of the site.
if (!BOARD_ALONE) {
  keepOffline((offline) => {
    showOffline(offline);
    // A dropped line may have cost a feature.
    python.started.then(loadFeatures);
  });
}
press(guide.load);

// For the developer's console, and the tests.
const tools = { stage, match, go, typeMove, analyse, features, sheets, loadFeatures };
Object.assign(globalThis, { morris: { ...tools, python, archive, visits } });
