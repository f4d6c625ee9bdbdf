/**
 * What the page shows around the board.
 *
 * @import { BoardState } from "../board/board.js"
 * @import { Orientation } from "../board/grid.js"
 * @import { Kind, Shapes } from "../board/marks.js"
 * @import { Game, Nodes, Original, Outcome, PartialView, Players, Side } from "../lib/types.js"
 * @import { Action } from "./buttons.js"
 */

/**
 * Without a `status`, the page says whose turn it is and what to do.
 * The first of its `offers` is shown below the buttons.
 * @typedef {{headline?: string, status?: string, offers?: Wanted} & Shapes} Advice
 *
 * @typedef {(Action | false | undefined)[]} Wanted
 *
 * @typedef {{symbol: string, label: string, kind: Kind}} Note The sign beside a move.
 *
 * @typedef {object} SceneFields
 * @property {PartialView} view
 * @property {BoardState} state
 * @property {Outcome | null} outcome
 * @property {Game | null} game The line in the list of moves.
 * @property {number} ply How many of its moves are on the board.
 * @property {Original | null} original
 * @property {() => Nodes} [nodes] The tree as it now stands, where moves can be tried.
 * @property {boolean} [isUnfinished] A review has yet to add all its comments to that tree.
 * @property {string} [id] Tells apart two games that show the same position.
 * @property {string | null} [pending] A step that awaits its removal.
 * @property {Players} [players]
 * @property {Partial<Record<Side, string>>} [names]
 * @property {Record<number, Note>} [notes] By move.
 * @property {Wanted} [actions]
 * @property {boolean} [boardless] The mode's panel is the whole page.
 * @property {boolean} [steps] The player may step through the moves.
 * @property {boolean} [playsOn] Moves may be tried, even if the game was given up.
 * @property {boolean} [repeats] A point is meant to be tapped again at once.
 * @property {string} [clock] The time control, if the people's seats are to show their clocks.
 * @property {Orientation} [orientation]
 * @property {Record<Side, number>} [score] Between two people, over their games in a row.
 *
 * @typedef {SceneFields & Advice} Scene
 */

export {};
