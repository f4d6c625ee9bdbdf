/** The pieces, and how they travel. Only the eye waits for them: the page's state never does. */

/** @import { Side, Sketch } from "../types.js" */
/** @import { Spot } from "./geometry.js" */
import { el, find, svg } from "../dom.js";
import { POINTS, SIDES } from "../moves.js";
import { distance, put, SIZE, spotAt, spotOf } from "./geometry.js";

const SLIDE = 220;
const FLIGHT = 420;

export const pieceLayer = el("div", { "aria-hidden": "true" });
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, HTMLElement>} */
const standing = new Map();
/** @type {Sketch | null} */
let drawn = null;
/** @type {Spot | null} */
let droppedAt = null;

/** @param {Side} side */
export function stone(side) {
  const attributes = { class: "stone", viewBox: "-40 -40 80 80", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#${side}` }));
}

/**
 * @param {Side} side
 * @param {Spot} spot
 */
function newPiece(side, spot) {
  return pieceLayer.appendChild(put(el("div", { class: "piece" }, stone(side)), spot));
}

/**
 * The end of a row of pieces beside the board.
 * @param {"hand" | "tray"} place
 * @param {Side} side
 */
function spotBeside(place, side) {
  const { left, right, top, height } = find(`.${place}.${side}`).getBoundingClientRect();
  const x = place === "hand" ? left : right - height / 2;
  return spotAt(pieceLayer, x, top + height / 2);
}

/**
 * Put a piece on a spot, and show it coming from another.
 * @param {HTMLElement} piece
 * @param {Spot} from
 * @param {Spot} to
 * @param {{scales?: number[], arc?: boolean, delay?: number}} [manner]
 */
async function travel(piece, from, to, { scales = [1, 1], arc = false, delay = 0 } = {}) {
  put(piece, to);
  if (reducedMotion.matches || document.hidden) return;
  const pixels = pieceLayer.clientWidth / SIZE;
  const height = arc ? 30 + distance(from, to) / 6 : 0;
  const frames = Array.from({ length: 11 }, (_, index) => {
    const done = index / 10;
    const rise = 4 * done * (1 - done);
    const x = (from.x - to.x) * (1 - done) * pixels;
    const y = ((from.y - to.y) * (1 - done) - rise * height) * pixels;
    const scale = scales[0] + (scales[1] - scales[0]) * done + (arc ? rise * 0.3 : 0);
    return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
  });
  const duration = arc || scales[1] < 1 ? FLIGHT : scales[0] < 1 ? 1.3 * SLIDE : SLIDE;
  const easing = "cubic-bezier(.3, .1, .3, 1)";
  piece.style.zIndex = "1";
  const animation = piece.animate(frames, { duration, delay, easing, fill: "backwards" });
  await animation.finished.catch(() => {});
  piece.style.zIndex = "";
}

/**
 * @param {Side} side
 * @param {Sketch} old
 * @param {Sketch} view
 * @param {boolean} moved Whether a piece arrives, which the eye should see before any removal.
 */
function rearrange(side, old, view, moved) {
  /** @type {(here: Sketch, notHere: Sketch) => string[]} */
  const only = (here, notHere) =>
    POINTS.filter((point) => here.pieces[point] === side && notHere.pieces[point] !== side);
  const left = only(old, view);
  const placed = old.hands[side] - view.hands[side];
  /** @type {[string, HTMLElement][]} */
  const arrivals = only(view, old).map((point) => {
    const source = left.shift();
    const to = spotOf(point);
    const from = source ? spotOf(source) : spotBeside(placed > 0 ? "hand" : "tray", side);
    const piece = (source && standing.get(source)) || newPiece(side, to);
    const arc = old.phase === "flying" && old.turn === side;
    if (droppedAt) travel(piece, droppedAt, to);
    else travel(piece, from, to, source ? { arc } : { scales: [0.55, 1] });
    return [point, piece];
  });
  for (const point of left) {
    const piece = /** @type {HTMLElement} */ (standing.get(point));
    const to = spotBeside(placed < 0 ? "hand" : "tray", side);
    const manner = { scales: [1, 0.4], delay: moved ? FLIGHT : 0 };
    travel(piece, spotOf(point), to, manner).then(() => piece.remove());
  }
  return arrivals;
}

/**
 * @param {Sketch} view
 * @param {string | null} selected
 */
export function drawPieces(view, selected) {
  const old = drawn;
  drawn = view;
  if (old) {
    const moved = Boolean(view.last?.includes("x") && view.last.split("x")[0] !== old.last);
    const arrivals = SIDES.flatMap((side) => rearrange(side, old, view, moved));
    for (const [point, piece] of arrivals) standing.set(point, piece);
    if (arrivals.length) droppedAt = null;
  }
  for (const point of POINTS) {
    const side = view.pieces[point];
    if (!side) standing.delete(point);
    else if (!old) standing.set(point, newPiece(side, spotOf(point)));
    standing.get(point)?.classList.toggle("lifted", point === selected);
  }
}

/**
 * Pick up a piece, from a point or from the hand. A ghost stays behind.
 * @param {Side} side
 * @param {string | null} source
 */
export function carry(side, source) {
  const home = source ? spotOf(source) : spotBeside("hand", side);
  const ghost = source ? standing.get(source) : null;
  const piece = newPiece(side, home);
  let spot = home;
  piece.classList.add("lifted");
  ghost?.classList.add("ghost");
  return {
    /** @param {Spot} to */
    move(to) {
      spot = to;
      put(piece, to);
    },
    /** @param {() => void} attempt Plays the move, if it is one. If not, the piece glides back. */
    async drop(attempt) {
      droppedAt = spot;
      attempt();
      const refused = droppedAt;
      droppedAt = null;
      if (refused) await travel(piece, spot, home);
      piece.remove();
      ghost?.classList.remove("ghost");
    },
  };
}
