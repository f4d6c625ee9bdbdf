/**
 * The type of whatever has the board: the match, an analysis, a lesson.
 *
 * @import { Cursor } from "../game/cursor.js"
 * @import { PartialView } from "../lib/types.js"
 * @import { Scene } from "../ui/scene.js"
 */

/**
 * @typedef {object} Mode
 * @property {string} name
 * @property {() => string} title
 * @property {(view: PartialView) => Partial<Scene>} scene Says what to draw, given its cursor's view.
 * @property {string} [address] Without one, that of the mode before it stands.
 * @property {() => object} [keep] Returns what its address can't hold, for Back and for a reload.
 * @property {Cursor} [cursor]
 * @property {HTMLElement} [panel] What it shows beside the board.
 * @property {() => void} [drawPanel]
 * @property {(move: string) => unknown} [play] The move stays on show until a promise settles.
 * @property {(step: string | null) => void} [hold] Keeps a step that awaits its removal.
 * @property {(point: string) => unknown} [tap] Takes the taps in place of `play`.
 * @property {() => void} [enter]
 * @property {(next: Mode) => void} [leave]
 */

export {};
