/** Putting a scene on the page, all at once, so that no two parts ever disagree. */

/** @import { Mode, Scene, Shown, Sketch } from "./types.js" */
/** @import { Progress } from "./turn.js" */
import { buttonsFor } from "./actions.js";
import { announce, moveInWords } from "./announcer.js";
import { drawBoard, focusBoard } from "./board/board.js";
import { find, redraw, setAttribute } from "./dom.js";
import { after, loneSide, parts, samePieces } from "./moves.js";
import { drawButtons } from "./panels/buttons.js";
import { drawMoveList } from "./panels/move-list.js";
import { notifyOfRules } from "./panels/notice.js";
import { drawSeats } from "./panels/seats.js";
import { drawStatus } from "./panels/status.js";
import { sound } from "./sound.js";
import { optionsOf } from "./turn.js";

/** @type {Sketch | null} */
export let onBoard = null;

/**
 * Sound and announce what is new in a move, if a move is what has changed the board.
 * @param {Sketch} old
 * @param {Sketch} view
 * @param {boolean} removalDue Then the status line tells of the mill.
 */
function tell(old, view, removalDue) {
  if (!view.last || samePieces(old, view)) return;
  const { step, removed } = parts(view.last);
  const onlyRemoval = removed && old.last === step;
  if (!onlyRemoval && !samePieces(after(old, view.last), view)) return;
  const words = moveInWords(view);
  announce(onlyRemoval ? words[words.length - 1] : removalDue ? words[0] : words.join(" "));
  sound(onlyRemoval ? "remove" : view.mills?.length ? "mill" : "place");
}

/**
 * @param {Scene} scene
 * @param {Shown} shown
 */
function barButtons({ actions = [] }, shown) {
  const over = shown.mode === "match" && shown.state === "over";
  const hurried = actions.some(({ name }) => name === "move-now");
  const added = [
    ...(hurried ? [] : buttonsFor(over ? "over" : "bar", shown)),
    ...(shown.mode === "side-board" ? buttonsFor("side", shown) : []),
  ];
  const middle = over ? 1 : 2;
  return [...actions.slice(0, middle), ...added, ...actions.slice(middle)];
}

/**
 * @param {Mode} mode
 * @param {Scene} scene
 * @param {Shown} shown
 * @param {Progress} progress
 * @param {(turn: number) => void} goTo
 */
export function draw(mode, scene, shown, progress, goTo) {
  const { state } = shown;
  const focused = document.activeElement;
  let view = scene.view;
  if (progress.move) view = after(view, progress.move);
  else if (progress.step) view = { ...after(view, progress.step), turn: view.turn };
  if (onBoard) tell(onBoard, view, Boolean(progress.step));
  onBoard = view;

  const playing = !mode.tap && mode.play && (state === "your-turn" || state === "remove");
  const options = optionsOf(playing ? scene.view : { ...view, legal: [] }, progress);
  drawSeats(scene, view, state);
  drawMoveList(scene, mode.goTo ? goTo : null);
  drawStatus(scene, state, progress);
  drawBoard(view, state, options, scene, scene.outcome ?? null);
  notifyOfRules((!scene.outcome && scene.view.notices) || [], loneSide(scene.players));
  drawButtons(find("#bar"), barButtons(scene, shown));
  drawButtons(find("#offers"), buttonsFor("offer", shown), "link");

  const atHome = mode.name === "match";
  find("[data-action=back-to-game]").hidden = atHome;
  find("#keeping").hidden = !atHome;
  // Advice, and all that borrows the board, speaks of points by name.
  find("#board").classList.toggle("lettered", !atHome || Boolean(scene.marks ?? scene.arrows));
  setAttribute(find("#board"), "data-repeats", mode.repeats);
  setAttribute(find(".game"), "data-mode", mode.name);
  redraw(find("#title"), mode.title(), () => [mode.title()]);
  const panel = find("#panel");
  if (panel.firstChild !== (mode.panel ?? null))
    panel.replaceChildren(...[mode.panel ?? []].flat());
  if (focused instanceof HTMLElement && focused !== document.body) {
    if (!focused.getClientRects().length) focusBoard();
  }
}
