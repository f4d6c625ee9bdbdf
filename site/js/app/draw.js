/** Putting the state on the page, all at once, so that no two parts ever disagree. */

/** @import { PartialView } from "../lib/types.js" */
/** @import { Scene } from "../ui/scene.js" */
/** @import { App } from "./controller.js" */
/** @import { AppState } from "./state.js" */
import { focusBoard } from "../board/board.js";
import { after, levelOf, loneSide, parts, piecesKey } from "../game/moves.js";
import { optionsOf } from "../game/turn.js";
import { find, redraw, setAttribute } from "../lib/dom.js";
import { explain, sideName, t } from "../lib/i18n.js";
import { IN_FOREIGN_FRAME, SETUP } from "../lib/site.js";
import { announce, moveInWords } from "../ui/announcer.js";
import { drawButtons } from "../ui/buttons.js";
import { drawMoveList } from "../ui/move-list.js";
import { notify } from "../ui/notice.js";
import { drawSeats } from "../ui/seats.js";
import { sound } from "../ui/sound.js";
import { drawStatus } from "../ui/status.js";
import { drawReadiness } from "./readiness.js";

/** @param {App} app */
export function draw(app) {
  const { state, router } = app;
  const { mode, scene, turn } = state;
  const focused = document.activeElement;
  let view = scene.view;
  if (turn.move) view = after(view, turn.move);
  else if (turn.step) view = { ...after(view, turn.step), turn: view.turn };
  if (state.onBoard) tellOfMove(state.onBoard, view, Boolean(turn.step));
  state.onBoard = view;

  drawSeats(scene, view);
  drawMoveList(scene, mode.steps ? app.goTo : null);
  drawStatus(scene, turn);
  app.board.draw(
    view,
    optionsOf(app.takesMoves ? scene.view : { ...view, legal: [] }, turn),
    scene,
  );
  tellOfRules(scene);
  tellOfStandIn(state);
  const bar = scene.actions?.flatMap((one) =>
    typeof one === "string" ? router.actions(one) : one || [],
  );
  drawButtons(find("#bar"), bar ?? [], "tool");
  drawButtons(find("#offers"), router.actions("offers"), "link");
  drawFrame(state);
  drawReadiness(state);
  mode.drawPanel?.(scene);
  if (focused && focused !== document.body && !focused.getClientRects().length) focusBoard();
}

/** What shows which mode has the board. @param {AppState} state */
function drawFrame({ mode, atHome, scene, save }) {
  const [board, panel] = [find("#board"), find("#panel")];
  find("[data-action=back-to-game]").hidden = atHome;
  find("#keeping").hidden = !atHome;
  const kept = IN_FOREIGN_FRAME ? "framed" : save.exists ? "kept" : "nothing-kept";
  find("#keeping span").textContent = t(`match.${save.fault ? "not-kept" : kept}`);
  // Advice, and all that borrows the board, speaks of points by name.
  board.classList.toggle("lettered", !atHome || Boolean(scene.marks ?? scene.arrows));
  setAttribute(board, "data-repeats", mode.repeats);
  setAttribute(find(".game"), "data-mode", mode.name);
  redraw(find("#title"), mode.title(), () => [mode.title()]);
  if (panel.firstChild !== (mode.panel ?? null)) {
    panel.replaceChildren(...[mode.panel ?? []].flat());
  }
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

/** The rules that take players by surprise. @param {Scene} scene */
function tellOfRules({ view, outcome, players }) {
  const news = (!outcome && view.notices) || [];
  const sentences = () =>
    news.map(({ code, side, count = 0 }) => {
      const key = side === loneSide(players) ? `notice.${code}.you` : `notice.${code}`;
      return t(key, { side: side ? sideName(side) : "", count });
    });
  notify("rules", news.length > 0 && (() => sentences().join(" ")), { lasting: true });
}

/** @param {AppState} state */
function tellOfStandIn({ missingData, match, atHome, scene }) {
  const [level, other] = [levelOf(match.players), SETUP.dataFreeLevel];
  const standsIn = missingData && level > other && atHome && scene.state !== "over";
  const text = () => `${explain(missingData)} ${t("notice.stand-in", { level, other })}`;
  notify("data", standsIn && text, { lasting: true });
}
