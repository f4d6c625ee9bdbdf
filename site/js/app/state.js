/** The page's one state, and what may have the board. */

/** @import { Orientation } from "../board/grid.js" */
/** @import { Turn } from "../game/turn.js" */
/** @import { Cursor } from "../game/cursor.js" */
/** @import { Fault, Match, PartialView } from "../lib/types.js" */
/** @import { Advice, Scene } from "../ui/scene.js" */

/**
 * Whatever has the board: the match, a side board, a lesson.
 * @typedef {object} Mode
 * @property {string} name
 * @property {() => string} title
 * @property {(view: PartialView) => Partial<Scene>} scene Given the view at its cursor.
 * @property {string} [address] Without one, that of the mode before it stands.
 * @property {() => object} [keep] What its address can't hold, for Back and for a reload.
 * @property {boolean} [isInHand] The way to Analyse leads back to it.
 * @property {boolean} [boardless] Its panel is the whole page.
 * @property {Cursor} [cursor]
 * @property {boolean} [steps] The player may step through its moves.
 * @property {Orientation} [orientation]
 * @property {HTMLElement} [panel]
 * @property {(scene: Scene) => void} [drawPanel]
 * @property {(move: string) => unknown} [play] The move stays on show until a promise settles.
 * @property {(step: string | null) => void} [hold] For a mode that keeps `pending` itself.
 * @property {(point: string) => unknown} [tap] Takes the taps in place of `play`.
 * @property {boolean} [repeats] A point is meant to be tapped again at once.
 * @property {() => void} [enter]
 * @property {(next: Mode) => void} [leave]
 */

/**
 * What is under way for the match's present position, and is not saved.
 * @typedef {object} Activity
 * @property {AbortController} work
 * @property {Cursor} cursor
 * @property {string} [step] The computer's, shown before its removal.
 * @property {() => void} [hurry] Makes the computer move now.
 * @property {boolean} [loading] The level's files are still on their way.
 * @property {boolean} [failed]
 * @property {number} [nextLevel] The one to offer after an ending.
 */

export class AppState {
  mode = /** @type {Mode} */ ({});
  /** The mode of the saved match. */
  home = /** @type {Mode} */ ({});
  address = "";
  /** What was drawn last. */
  scene = /** @type {Scene} */ ({});
  /**
   * The pieces that were drawn, which may be part of the way through a turn.
   * @type {PartialView | null}
   */
  onBoard = null;

  /** @type {Turn} */
  turn = {};
  /** Taps that came in the instant between a move and Python's view of it. @type {string[]} */
  earlyTaps = [];
  /** Said over the mode's own words. @type {(() => Advice) | null} */
  advice = null;
  /** Aborts when a step is made or the position changes, which also ends the advice. */
  untilChange = new AbortController();

  match = /** @type {Match} */ ({});
  activity = /** @type {Activity} */ ({});
  /** @type {{exists: boolean, fault: string | null}} */
  save = { exists: false, fault: null };
  /** Why a lower level stands in for the chosen one. @type {Fault | null} */
  missingData = null;
  /** How the offline copy stands, and whether that is news. */
  offline = { state: "saving", isNews: false };

  /** The page is not ready to play offline while the chosen game's files are missing. */
  get offlineState() {
    return this.missingData ? "incomplete" : this.offline.state;
  }

  /** Whether the saved match has the board. */
  get atHome() {
    return this.mode === this.home;
  }
}
