/**
 * The types that the page's layers share. Points and moves are text: "a1-a4xd6".
 * Those of Python's values are generated from morris/api whenever the linters run.
 */

/** @import { Game, Outcome, Side, TreeNode, View } from "./requests.js" */
export * from "./requests.js";

/**
 * @typedef {Record<Side, "person" | "other" | number>} Players Each is a person at this device,
 *   someone else in an imported game, or the computer's level.
 * @typedef {Record<string, string | number>} Values
 * @typedef {{url: string, size: number, hash: string, xz?: 1}} BuiltFile `size` is as it is sent, and
 *   `hash` is of the file once it is unpacked.
 * @typedef {Pick<View, "variant" | "pieces" | "hands" | "turn">} Placement Enough to draw pieces.
 * @typedef {Placement & Partial<View>} PartialView As much of a view as there is so far.
 */

/**
 * @typedef {object} PlayFields
 * @property {string} id
 * @property {Players} players
 * @property {number} [given] How many moves it was taken up with, from a link, a record or an undo.
 * @property {Record<Side, string>} [names] Of two people, who may leave them empty.
 * @property {boolean} [helped] The player had a hint, a warning, an undo or the analysis board.
 * @property {boolean} [standIn] Whether a lower level made some of the computer's moves.
 * @property {string} [clock] The time control: "300+3".
 * @property {(number | null)[]} [times] The mover's milliseconds after each move that was timed.
 *
 * @typedef {object} MatchFields
 * @property {number} seed
 * @property {string} started
 * @property {Record<Side, number>} [score] Two people's points from their games before this one.
 * @property {string | null} pending A step that has closed a mill and awaits its removal.
 * @property {Outcome | null} ending A resignation, an agreed draw or a loss on time.
 * @property {number} [spent] Milliseconds of this turn. Without it, the clock waits for a move.
 * @property {boolean} [paused]
 *
 * @typedef {Game & PlayFields & MatchFields} Match The game in play.
 * @typedef {Game & PlayFields & {outcome: Outcome}} EndedGame
 *
 * @typedef {object} KeptFields
 * @property {string} finished For an imported game without a date, when it was imported.
 * @property {Outcome | null} outcome Only an imported game may lack one.
 * @property {{tags: Record<string, string>, nodes: Nodes | null}} [imported] What its record said.
 *
 * @typedef {Game & PlayFields & KeptFields} KeptGame An entry of My games.
 */

/**
 * @typedef {Pick<TreeNode, "comment" | "mark">} Annotation
 * @typedef {TreeNode[]} Nodes A tree as Python and storage have it: the root first, and parents
 *   before their children.
 */

/**
 * A whole game as it was played or opened, whatever other moves are being tried.
 * @typedef {object} Original
 * @property {Game} game
 * @property {Outcome | null} outcome
 * @property {Record<string, string>} [tags]
 * @property {Record<string, string>} [known] The tags that say something, and not PGN's "?".
 * @property {string} [keptAs] Its id among the analyses in My games.
 * @property {string} [saved] When that version of it was saved.
 * @property {{moves: string[], outcome: Outcome | null}} [asOpened] The game that an analysis began
 *   with, whose result returns whenever its moves are the main line.
 * @property {Nodes | null} [nodes] Its variations, comments and marks.
 * @property {PlayFields["times"]} [times] Of the moves that it was played or opened with.
 * @property {Pick<PlayFields, "players" | "names" | "clock"> & {id?: string, time: string}} [played]
 *   If it was played here, or imported to My games.
 */
