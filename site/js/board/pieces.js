/** Draws and animates the pieces. The page's state never waits for an animation. */

/** @import { PartialView, Side } from "../lib/types.js" */
/** @import { Grid, Spot } from "./grid.js" */
import { SIDES } from "../game/moves.js";
import { el, find, svg } from "../lib/dom.js";
import { distance } from "./grid.js";

const SLIDE_MS = 220;
const FLIGHT_MS = 420;
const PETALS = ["#f6c453", "#fff6dd", "#c8451c", "#1c8a70"];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Side} side */
export function stone(side) {
  const attributes = { class: `stone ${side}`, viewBox: "-40 -40 80 80", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#${side}` }));
}

export class Pieces {
  layer = el("div", { "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #standing = new Map();
  /** @type {PartialView | null} */
  #drawn = null;
  /** @type {Spot | null} */
  #droppedAt = null;
  #grid = /** @type {Grid} */ ({});

  /** Clear the pieces, for a board of another shape. @param {Grid} grid */
  layOut(grid) {
    [this.#grid, this.#drawn] = [grid, null];
    this.#standing.clear();
    this.layer.replaceChildren();
  }

  /** @param {PartialView} view @param {string | null} selected */
  draw(view, selected) {
    const old = this.#drawn;
    const arrivals = old ? SIDES.flatMap((side) => this.#rearrange(side, old, view)) : [];
    if (arrivals.length) this.#droppedAt = null;
    const known = new Map([...this.#standing, ...arrivals]);
    const inMill = view.mills?.flat() ?? [];
    [this.#drawn, this.#standing] = [view, new Map()];
    for (const point of this.#grid.points.filter((point) => view.pieces[point])) {
      const piece = known.get(point) ?? this.#add(view.pieces[point]);
      this.#standing.set(point, this.#grid.put(piece, this.#grid.spotOf(point)));
      piece.classList.toggle("lifted", point === selected);
      piece.classList.toggle("in-mill", inMill.includes(point));
    }
  }

  /**
   * Start dragging a piece from a point or the hand, and return `move` and `drop` for it.
   * @param {Side} side
   * @param {string | null} source
   */
  carry(side, source) {
    const home = source ? this.#grid.spotOf(source) : this.#spotBeside("hand", side);
    const ghost = source ? this.#standing.get(source) : null;
    const piece = this.#add(side);
    piece.classList.add("lifted");
    ghost?.classList.add("ghost");
    return {
      /** @param {Spot} to */
      move: (to) => void this.#grid.put(piece, to),
      /** @param {Spot} spot @param {() => void} attempt If it plays no move, the piece glides back. */
      drop: async (spot, attempt) => {
        this.#droppedAt = spot;
        piece.classList.remove("lifted");
        attempt();
        const refused = this.#droppedAt;
        this.#droppedAt = null;
        if (refused) await this.#travel(piece, spot, home ?? spot);
        piece.remove();
        ghost?.classList.remove("ghost");
      },
    };
  }

  /**
   * Throw petals: a handful from the point that closes a mill, or for a win a boardful.
   * @param {string} [point]
   */
  celebrate(point) {
    if (reducedMotion.matches) return;
    const [count, spread] = point ? [18, 0.4] : [60, 1];
    const width = this.layer.clientWidth;
    for (let index = 0; index < count; index++) {
      const petal = this.layer.appendChild(el("div", { class: "petal" }));
      if (point) this.#grid.put(petal, this.#grid.spotOf(point));
      const reach = width * spread * (0.2 + 0.3 * Math.random());
      const [x, y] = [Math.cos(index) * reach, Math.sin(index) * reach];
      petal.style.background = PETALS[index % PETALS.length];
      const frames = {
        transform: ["none", `translate(${x}px, ${y}px) rotate(${index * 40}deg)`],
        opacity: [1, 1, 1, 1, 1, 1, 1, 0],
      };
      const [duration, easing] = [1300 * spread + 30 * index, "cubic-bezier(.1, .7, .3, 1)"];
      petal.animate(frames, { duration, easing }).onfinish = () => petal.remove();
    }
  }

  /** @param {Side} side */
  #add = (side) => this.layer.appendChild(el("div", { class: "piece" }, stone(side)));

  /**
   * Return the spot at the end of a side's hand or tray, or null if that row is hidden.
   * @param {string} row @param {Side} side
   */
  #spotBeside(row, side) {
    const { left, right, top, height } = find(`.${row}.${side}`).getBoundingClientRect();
    const x = row === "hand" ? left : right - height / 2;
    return height ? this.#grid.spotAt(this.layer, x, top + height / 2) : null;
  }

  /**
   * Put a piece on `to` at once, and animate its way there from `from`.
   * @param {HTMLElement} piece @param {Spot} from @param {Spot} to
   */
  async #travel(piece, from, to, { scales = [1, 1], arc = false, delay = 0 } = {}) {
    this.#grid.put(piece, to);
    if (reducedMotion.matches || document.hidden) return;
    const pixels = this.layer.clientWidth / this.#grid.size;
    const height = arc ? 30 + distance(from, to) / 6 : 0;
    const frames = Array.from({ length: 11 }, (_, index) => {
      const done = index / 10;
      const rise = 4 * done * (1 - done);
      const x = (from.x - to.x) * (1 - done) * pixels;
      const y = ((from.y - to.y) * (1 - done) - rise * height) * pixels;
      const scale = scales[0] + (scales[1] - scales[0]) * done + (arc ? rise * 0.3 : 0);
      return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
    });
    const duration = arc || scales[1] < 1 ? FLIGHT_MS : scales[0] < 1 ? 1.3 * SLIDE_MS : SLIDE_MS;
    const easing = "cubic-bezier(.3, .1, .3, 1)";
    piece.style.zIndex = "1";
    const animation = piece.animate(frames, { duration, delay, easing, fill: "backwards" });
    await animation.finished.catch(() => {});
    piece.style.zIndex = "";
  }

  /**
   * Animate one side's pieces from the old view to the new, and return those on new points.
   * @param {Side} side @param {PartialView} old @param {PartialView} view
   */
  #rearrange(side, old, view) {
    const { points, spotOf } = this.#grid;
    /** @type {(here: PartialView, notHere: PartialView) => string[]} */
    const only = (here, notHere) =>
      points.filter((point) => here.pieces[point] === side && notHere.pieces[point] !== side);
    const left = only(old, view);
    const placed = old.hands[side] - view.hands[side];
    /** @type {[string, HTMLElement][]} */
    const arrivals = only(view, old).map((point) => {
      const [source, to] = [left.shift(), spotOf(point)];
      const from = source ? spotOf(source) : this.#spotBeside(placed > 0 ? "hand" : "tray", side);
      const piece = (source && this.#standing.get(source)) || this.#add(side);
      const arc = old.phase === "flying" && old.turn === side;
      if (this.#droppedAt) this.#travel(piece, this.#droppedAt, to);
      else this.#travel(piece, from ?? to, to, source ? { arc } : { scales: [0.55, 1] });
      return [point, piece];
    });
    // The eye should see a piece arrive before it sees one taken.
    const waits = view.last?.includes("x") && view.last.split("x")[0] !== old.last;
    for (const point of left) {
      const piece = /** @type {HTMLElement} */ (this.#standing.get(point));
      const to = this.#spotBeside(placed < 0 ? "hand" : "tray", side) ?? spotOf(point);
      const manner = { scales: [1, 0.4], delay: waits ? FLIGHT_MS : 0 };
      this.#travel(piece, spotOf(point), to, manner).then(() => piece.remove());
    }
    return arrivals;
  }
}
