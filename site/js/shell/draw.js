/** Puts the state on the page, all at once, so that no two parts ever disagree. */

/** @import { PartialView } from "../lib/types.js" */
/** @import { Action } from "../ui/buttons.js" */
/** @import { Wanted } from "../ui/scene.js" */
import { focusBoard } from "../board/board.js";
import { endingKind } from "../game/match.js";
import { after, loneSide, parts, piecesKey } from "../game/moves.js";
import { optionsOf } from "../game/turn.js";
import { find, redraw, refill, setAttribute } from "../lib/dom.js";
import { sideName, t } from "../lib/i18n.js";
import { BOARD_ALONE } from "../lib/site.js";
import { otherName, typedExamples, variantOf } from "../lib/variants.js";
import { python } from "../python/client.js";
import { choose, setting } from "../storage/settings.js";
import { announce, positionInWords } from "../ui/announcer.js";
import { action, drawButtons, present } from "../ui/buttons.js";
import { drawMoveList, stepActions } from "../ui/move-list.js";
import { notify } from "../ui/notice.js";
import { drawSeats } from "../ui/seats.js";
import { sound } from "../ui/sound.js";
import { drawStatus, statusWords } from "../ui/status.js";
import { isTeaching, pathOf, placeOf } from "./address.js";
import { barAlone } from "./board-alone.js";
import { board } from "./input.js";
import { drawReadiness } from "./readiness.js";
import { stage } from "./stage.js";

/** The pieces that were drawn, which may be part of the way through a turn. @type {PartialView | undefined} */
let onBoard;

/** Draw each new scene from now on. @param {() => Wanted} tools The buttons below the moves. */
export function startDrawing(tools) {
  stage.addEventListener("refresh", () => draw(tools));
  find("[data-action=read-position]").onclick = () => onBoard && announce(positionInWords(onBoard));
}

/** @param {() => Wanted} tools */
function draw(tools) {
  const { mode, scene, turn } = stage;
  const focused = document.activeElement;
  let view = scene.view;
  if (turn.move) view = after(view, turn.move);
  else if (turn.step) view = { ...after(view, turn.step), turn: view.turn };
  if (onBoard?.variant === view.variant) tellOfMove(onBoard, view, Boolean(turn.step));
  onBoard = view;

  const flipped = !isTeaching(stage.address) && setting("flipped");
  const bar = BOARD_ALONE ? barAlone(present(scene.actions)) : present(scene.actions);
  const words = statusWords(scene, turn);
  drawFrame();
  drawSeats(scene, view, { flipped, words });
  drawMoveList(scene, scene.steps ? stage.refresh : null, mode.cursor);
  drawButtons(find("#steps"), scene.steps ? stepsBeside(bar) : [], "square");
  drawStatus(scene, turn, words);
  const { quarters = 0, mirrored = false } = scene.orientation ?? {};
  const variant = variantOf(view.variant);
  const examples = Object.values(typedExamples(variant)).join(", ");
  setAttribute(find("#typed input"), "placeholder", examples);
  board.layOut(variant.geometry, otherName(variant.name));
  const orientation = { quarters: (quarters + (flipped ? 2 : 0)) % 4, mirrored };
  const options = optionsOf(stage.takesMoves ? scene.view : { ...view, legal: [] }, turn);
  board.draw(view, options, { ...scene, orientation });
  // Advice, and all that borrows the board, speaks of points by name.
  const isLettered = !stage.atHome || Boolean(scene.marks ?? scene.arrows);
  find("#board").classList.toggle("lettered", isLettered);
  setAttribute(find("#board"), "data-repeats", scene.repeats);
  const ending = scene.outcome && scene.players && endingKind(scene.outcome, scene.players);
  setAttribute(find(".game"), "data-ending", ending);
  drawButtons(find("#bar"), bar, "tool");
  drawButtons(find("#offer"), present(scene.offers).slice(0, 1), "link");
  drawButtons(find("#tools"), scene.steps ? present(tools()) : [], "item");
  drawReadiness();
  mode.drawPanel?.();
  holdBoard(Boolean(turn.step || find("#board .lifted")));
  tellOfRules();
  if (focused && focused !== document.body && !focused.getClientRects().length) focusBoard();
}

/** Draw what stands around every mode: the places, the title, the panel and the guide. */
function drawFrame() {
  const { mode, scene, address, atHome } = stage;
  for (const link of find(".places").children) {
    const isHere = link.getAttribute("data-place") === placeOf(address);
    setAttribute(link, "aria-current", isHere && "page");
  }
  const isInAnalyse = placeOf(address) === "analyse" && pathOf(address) !== "analyse/review";
  setAttribute(find("[data-place=analyse]"), "href", `#${isInAnalyse ? address : "analyse"}`);
  setAttribute(find(".game"), "data-mode", mode.name);
  find(".game").classList.toggle("boardless", Boolean(scene.boardless));

  const name = mode.title();
  const title = name === t("page.name") ? t("page.title") : `${name} · ${t("page.name")}`;
  if (document.title !== title) document.title = title;
  redraw(find("#title"), name, () => [name]);

  find("#keeping").hidden = find("#guide").hidden = !atHome;

  const panel = find("#panel");
  if (panel.firstChild !== (mode.panel ?? null)) refill(panel, [mode.panel]);
}

/** Return the buttons over the moves, less those in the bar. @param {Action[]} bar */
function stepsBeside(bar) {
  const flip = () => {
    choose({ flipped: !setting("flipped") });
    stage.refresh();
  };
  const steps = Object.values(stepActions(stage.scene, stage.goTo));
  const all = isTeaching(stage.address)
    ? steps
    : [...steps, action("flip", flip, { repeats: true })];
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
  const { step, source = "", target, removed } = parts(view.last);
  const onlyRemoval = removed && old.last === step;
  if (!onlyRemoval && piecesKey(after(old, view.last)) !== piecesKey(view)) return;
  const [side, hasMill] = [sideName(view.pieces[target]), view.mills?.length];
  const words = [t(source ? "told.moved" : "told.placed", { side, source, target })];
  if (removed || (hasMill && !removalDue)) words.push(t("told.mill"));
  if (removed) words.push(t("told.removed", { side, removed }));
  announce(words.slice(onlyRemoval ? -1 : 0).join(" "));
  sound(onlyRemoval ? "remove" : hasMill ? "mill" : "place");
}

/** Keep the board at its size, whatever notice comes or goes. @param {boolean} isMidMove */
function holdBoard(isMidMove) {
  const element = find("#board");
  element.style.maxHeight = isMidMove ? `${element.getBoundingClientRect().height}px` : "";
  find(".stage").classList.toggle("mid-move", isMidMove);
}

/** Give notice of the rules that take players by surprise. */
function tellOfRules() {
  const [{ mode }, { view, outcome, players }] = [stage, stage.scene];
  // A view is left over from another mode, or from the last move until Python has started.
  const isCurrent = mode.cursor && (view.legal || python.status.state === "ready");
  const news = (isCurrent && !outcome && view.notices) || [];
  const bothFly = news.filter(({ code }) => code === "flying").length > 1;
  const sentences = () =>
    news.map(({ code, side, count = 0 }) => {
      const whose = side && bothFly ? ".both" : side === loneSide(players) ? ".you" : "";
      return t(`notice.${code}${whose}`, { side: side ? sideName(side) : "", count });
    });
  const text = () => [...new Set(sentences())].join(" ");
  notify("rules", news.length > 0 && text, { lasting: true });
}
