/** Taps, drags and keys on the board. */

/** @import { Side } from "../lib/types.js" */
/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Handlers
 * @property {(point: string) => void} tap
 * @property {(point: string | null) => Side | null} movable Returns the side of a piece that may be
 *   picked up from a point, or from the hand if the point is null.
 * @property {(point: string | null) => void} select Selects a piece, or none if given null.
 */

/** Pixels after which a press is a drag. A finger wobbles more than a mouse. */
const SLOP = { mouse: 3, finger: 8 };

/** @type {Record<string, {x: number, y: number} | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Event} event */
const pointOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.point ?? null;

/** @type {(element: HTMLElement, board: Board, handlers: Handlers) => void} */
export function listen(element, board, handlers) {
  let dragged = false;
  let pressed = false;

  element.addEventListener("click", (event) => {
    const point = pointOf(event);
    // The click that ends a drag is no tap. One from a key or a screen reader has no detail.
    if (point && !(dragged && event.detail)) handlers.tap(point);
  });

  element.parentElement?.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button) return;
    dragged = false;
    pressed = true;
    const source = pointOf(down);
    const side = handlers.movable(source);
    const inHand = /** @type {Element} */ (down.target).closest(`.hand.${side}`);
    if (side && (source || inHand)) follow(down, side, source);
  });

  /** @type {(down: PointerEvent, side: Side, source: string | null) => void} */
  function follow(down, side, source) {
    const gesture = new AbortController();
    /** @type {ReturnType<Board["pieces"]["carry"]> | undefined} */
    let piece;
    let spot = board.grid.spotAt(element, down.clientX, down.clientY);

    /** @param {PointerEvent} event */
    function track(event) {
      if (event.pointerId !== down.pointerId) return;
      if (event.type !== "pointercancel")
        spot = board.grid.spotAt(element, event.clientX, event.clientY);
      if (event.type === "pointermove") {
        const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
        if (!piece && moved > SLOP[event.pointerType === "mouse" ? "mouse" : "finger"]) {
          piece = board.pieces.carry(side, source);
          dragged = true;
          handlers.select(source);
        }
        return piece?.move(spot);
      }
      gesture.abort();
      const target = event.type === "pointerup" && board.grid.pointNear(spot);
      piece?.drop(spot, () => {
        if (target && target !== source && handlers.movable(source)) handlers.tap(target);
      });
    }

    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, track, { signal: gesture.signal });
    }
  }

  // After a click, left and right are kept for stepping through the game, until another key.
  addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    const point = pointOf(event);
    if (!direction?.x) pressed = false;
    if (!direction || !point || pressed || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.focus(board.grid.pointBeyond(point, direction) ?? point);
  });
  element.addEventListener("focusout", (event) => {
    if (!element.contains(/** @type {Node} */ (event.relatedTarget))) pressed = false;
  });
}
