/** The board. It knows no rules: it is told its shape, what stands where, and what may be done. */

/** @import { Geometry, Outcome, PartialView } from "../lib/types.js" */
/** @import { Options } from "../game/turn.js" */
/** @import { Orientation } from "./grid.js" */
/** @import { Handlers } from "./input.js" */
/** @import { Shapes } from "./marks.js" */
import { el, find, redraw, setAttribute, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Grid, SIZE } from "./grid.js";
import { listen } from "./input.js";
import { Marks } from "./marks.js";
import { Pieces } from "./pieces.js";

/** @typedef {"loading" | "your-turn" | "remove" | "thinking" | "paused" | "over" | "failed"} BoardState */

/** Focus the board, or the panel if the board is hidden. */
export function focusBoard() {
  const point = find('#board [tabindex="0"]');
  (point.offsetParent ? point : find("#panel")).focus({ preventScroll: true });
}

const TROPHY = "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 14v6M8 20h8";
const trophy = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: TROPHY }));

export class Board {
  grid = /** @type {Grid} */ ({});
  pieces = new Pieces();
  #marks = new Marks();
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #buttonLayer = el("div");
  #plate = el("div", { class: "plate", "aria-hidden": "true" });
  #result = el("div", { class: "result", "aria-hidden": "true", hidden: true });
  #element;

  /** @param {HTMLElement} element @param {Handlers} handlers */
  constructor(element, handlers) {
    this.#element = element;
    const { traces, advice, coordinates } = this.#marks;
    element.append(traces, this.pieces.layer, advice, coordinates);
    element.append(this.#buttonLayer, this.#plate, this.#result);
    // As an application, it gets the arrow keys that a screen reader would keep for itself.
    element.setAttribute("role", "application");
    listen(element, this, handlers);
  }

  /** @param {Geometry} geometry @param {string | false} name The game's, shown on the rim. */
  layOut(geometry, name) {
    redraw(this.#plate, name, () => [name]);
    setAttribute(this.#element, "aria-label", (name ? `${name}. ` : "") + t("board.label"));
    if (geometry.points === this.grid.points) return;
    const grid = new Grid(geometry);
    this.grid = grid;
    this.pieces.layOut(grid);
    // In reading order, for a screen reader's swipes.
    const points = [...geometry.points].sort((a, b) => +b[1] - +a[1] || a.localeCompare(b));
    this.#buttons = new Map(points.map((point) => [point, this.#button(point)]));
    this.#buttonLayer.replaceChildren(...this.#buttons.values());
    this.#moveTabStop(points[0]);

    // The page's first paint has lines too, so that the wood is never bare.
    setAttribute(find("#lines"), "d", grid.lines);
    setAttribute(find("#holes"), "d", grid.holes);
    setAttribute(find("#carving"), "transform", `scale(${SIZE / grid.size})`);
    const hasCentre = points.length % 2 === 1;
    setAttribute(find("#rosette"), "display", hasCentre && "none");
    this.#result.classList.toggle("aside", hasCentre);
    this.#element.style.setProperty("--units", `${grid.size}`);
  }

  /** @param {string} point */
  focus(point) {
    this.#buttons.get(point)?.focus();
  }

  /**
   * @param {PartialView} view
   * @param {Options} options
   * @param {Shapes & {state: BoardState, outcome: Outcome | null, orientation: Orientation}} scene
   */
  draw(view, { selected, movable, targets, removable }, scene) {
    this.grid.orientation = scene.orientation;
    for (const [point, button] of this.#buttons) {
      this.grid.put(button, this.grid.spotOf(point));
      const side = view.pieces[point];
      const open = targets.includes(point);
      let mark = null;
      if (point === selected) mark = "selected";
      else if (removable.includes(point)) mark = "removable";
      else if (open && selected) mark = "target";
      const name = [point, t(`point.${side ?? "empty"}`), mark && t(`point.${mark}`)];
      setAttribute(button, "data-piece", side ?? "");
      setAttribute(button, "data-mark", mark);
      setAttribute(button, "aria-label", name.filter(Boolean).join(", "));
      button.classList.toggle("open", open);
      button.classList.toggle("movable", movable.includes(point));
    }
    this.pieces.draw(view, selected);
    this.#marks.draw(this.grid, view, scene);
    this.#result.hidden = !scene.outcome;
    const result = scene.outcome?.result.replaceAll("1/2", "½").replace("-", "–");
    redraw(this.#result, result ?? "", () => [result, trophy]);
    setAttribute(this.#element, "data-state", scene.state);
  }

  /** @param {string} point */
  #button(point) {
    const onfocus = () => this.#moveTabStop(point);
    return el("button", { type: "button", class: "point", "data-point": point, onfocus });
  }

  /** @param {string} stop */
  #moveTabStop(stop) {
    for (const [point, button] of this.#buttons) button.tabIndex = point === stop ? 0 : -1;
  }
}
