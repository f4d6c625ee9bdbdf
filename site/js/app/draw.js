/** Putting the state on the page, all at once, so that no two parts ever disagree. */

/** @import { PartialView } from "../lib/types.js" */
/** @import { Action } from "../ui/buttons.js" */
/** @import { Scene } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
/** @import { AppState } from "./state.js" */
import { focusBoard } from "../board/board.js";
import { endingKind } from "../game/match.js";
import { after, levelOf, loneSide, parts, piecesKey } from "../game/moves.js";
import { optionsOf } from "../game/turn.js";
import { find, setAttribute } from "../lib/dom.js";
import { explain, sideName, t } from "../lib/i18n.js";
import { SETUP } from "../lib/site.js";
import { otherName, typedExamples, variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { choose, setting } from "../storage/settings.js";
import { announce, moveInWords } from "../ui/announcer.js";
import { action, drawButtons } from "../ui/buttons.js";
import { drawMoveList, stepActions } from "../ui/move-list.js";
import { notify } from "../ui/notice.js";
import { drawSeats } from "../ui/seats.js";
import { sound } from "../ui/sound.js";
import { drawStatus, statusWords } from "../ui/status.js";
import { drawFrame } from "./frame.js";
import { drawReadiness } from "./readiness.js";

/** @param {App} app */
export function draw(app) {
  const { state, features } = app;
  const { mode, scene, turn } = state;
  const focused = document.activeElement;
  let view = scene.view;
  if (turn.move) view = after(view, turn.move);
  else if (turn.step) view = { ...after(view, turn.step), turn: view.turn };
  if (state.onBoard?.variant === view.variant) tellOfMove(state.onBoard, view, Boolean(turn.step));
  state.onBoard = view;

  const flipped = Boolean(mode.steps && setting("flipped"));
  const bar = actionsOf(app, scene.actions);
  const words = statusWords(scene, turn);
  drawFrame(app);
  drawSeats(scene, view, { flipped, words });
  drawMoveList(scene, mode.steps ? app.refresh : null, mode.cursor);
  drawButtons(find("#steps"), mode.steps ? stepsBeside(app, bar) : [], "square");
  drawStatus(scene, turn, words);
  const { quarters = 0, mirrored = false } = mode.orientation ?? {};
  const variant = variantOf(view.variant);
  setAttribute(
    find("#typed input"),
    "placeholder",
    Object.values(typedExamples(variant)).join(", "),
  );
  app.board.layOut(variant.geometry, otherName(variant.name));
  app.board.turnTo({ quarters: (quarters + (flipped ? 2 : 0)) % 4, mirrored });
  app.board.draw(
    view,
    optionsOf(app.takesMoves ? scene.view : { ...view, legal: [] }, turn),
    scene,
  );
  // Advice, and all that borrows the board, speaks of points by name.
  const isLettered = !state.atHome || Boolean(scene.marks ?? scene.arrows);
  find("#board").classList.toggle("lettered", isLettered);
  setAttribute(find("#board"), "data-repeats", mode.repeats);
  const ending = scene.outcome && scene.players && endingKind(scene.outcome, scene.players);
  setAttribute(find(".game"), "data-ending", ending);
  drawButtons(find("#bar"), bar, "tool");
  drawButtons(find("#offer"), actionsOf(app, scene.offers).slice(0, 1), "link");
  drawButtons(find("#tools"), mode.steps ? features.actions("tools") : [], "item");
  drawReadiness(state);
  mode.drawPanel?.(scene);
  holdBoard(Boolean(turn.step || find("#board .lifted")));
  tellOfRules(state);
  tellOfStandIn(state);
  if (focused && focused !== document.body && !focused.getClientRects().length) focusBoard();
}

/** @type {(app: App, wanted?: Scene["actions"]) => Action[]} */
const actionsOf = ({ features }, wanted = []) =>
  wanted.flatMap((one) => (typeof one === "string" ? features.actions(one) : one || []));

/** The buttons over the moves, but for those that the bar has. @param {App} app @param {Action[]} bar */
function stepsBeside(app, bar) {
  const flip = () => {
    choose({ flipped: !setting("flipped") });
    app.refresh();
  };
  const all = [
    ...Object.values(stepActions(app.state.scene, app.goTo)),
    action("flip", flip, { repeats: true }),
  ];
  return all.filter(({ name }) => !bar.some((other) => other.name === name));
}

/**
 * Sound and announce what is new in a move, if a move is what has changed the board.
 * @param {PartialView} old
 * @param {PartialView} view
 * @param {boolean} removalDue Then the status line tells of the mill.
 */
function tellOfMove(old, view, removalDue) {
  if (!view.last || piecesKey(old) === piecesKey(view)) return;
  const { step, removed } = parts(view.last);
  const onlyRemoval = removed && old.last === step;
  if (!onlyRemoval && piecesKey(after(old, view.last)) !== piecesKey(view)) return;
  const words = moveInWords(view);
  announce(onlyRemoval ? words[words.length - 1] : removalDue ? words[0] : words.join(" "));
  sound(onlyRemoval ? "remove" : view.mills?.length ? "mill" : "place");
}

/** Keep the board at its size, whatever notice comes or goes. @param {boolean} isMidMove */
function holdBoard(isMidMove) {
  const [stage, board] = [find(".stage"), find("#board")];
  board.style.maxHeight = isMidMove ? `${board.getBoundingClientRect().height}px` : "";
  stage.classList.toggle("mid-move", isMidMove);
}

/** The rules that take players by surprise. @param {AppState} state */
function tellOfRules({ mode, scene: { view, outcome, players } }) {
  // A view is left over from another mode, or from the last move until Python has started.
  const isCurrent = mode.cursor && (view.legal || python.status.state === "ready");
  const news = (isCurrent && !outcome && view.notices) || [];
  const bothFly = news.filter(({ code }) => code === "flying").length > 1;
  const sentences = () =>
    news.map(({ code, side, count = 0 }) => {
      const whose = side && bothFly ? ".both" : side === loneSide(players) ? ".you" : "";
      return t(`notice.${code}${whose}`, { side: side ? sideName(side) : "", count });
    });
  notify("rules", news.length > 0 && (() => [...new Set(sentences())].join(" ")), {
    lasting: true,
  });
}

/** @param {AppState} state */
function tellOfStandIn({ missingData, match, atHome, scene }) {
  const [level, other] = [levelOf(match.players), SETUP.dataFreeLevel];
  const standsIn = missingData && level > other && atHome && scene.state !== "over";
  const text = () => `${explain(missingData)} ${t("notice.stand-in", { level, other })}`;
  notify("data", standsIn && text, { lasting: true });
}
