/**
 * What Python sends, and the games that the page holds. Points and moves are text: "a1-a4xd6".
 *
 * @typedef {"white" | "black"} Side
 * @typedef {{rules: string, start: string | null, moves: string[]}} Game
 * @typedef {Record<Side, "person" | number>} Players Each is a person, or the computer's level.
 * @typedef {{result: string, winner: Side | null, reason: string}} Outcome
 * @typedef {{points: string[], lines: string[][]}} Geometry The points in a position text's order,
 *   and the lines that are drawn through them.
 * @typedef {Record<string, string | number>} Values
 * @typedef {{code: string, details: Values}} Fault
 * @typedef {{url: string, size: number, hash: string, xz?: 1}} BuiltFile `size` is as it is sent, and
 *   `hash` is of the file once it is unpacked.
 */

/**
 * Enough of a position to draw it.
 * @typedef {object} Placement
 * @property {string} variant
 * @property {Record<string, Side>} pieces
 * @property {Record<Side, number>} hands
 * @property {Side} turn
 *
 * @typedef {object} Knowledge What Python knows of a position (morris/api/view.py).
 * @property {"placing" | "placing-or-moving" | "moving" | "flying"} phase
 * @property {string[]} legal
 * @property {string | null} last
 * @property {string[][]} mills The lines that the last move closed.
 * @property {Record<string, string[][]>} closes The lines that each step would close.
 * @property {Record<"first" | "target" | "removal", Record<string, string>>} refusals
 * @property {Outcome | null} outcome
 * @property {{code: string, side?: Side, count?: number}[]} notices
 *
 * @typedef {Placement & Knowledge} View
 * @typedef {Placement & Partial<Knowledge>} PartialView As much of a view as there is so far.
 */

/**
 * A game of the family: nine men's morris, or one of its relatives.
 * @typedef {object} Variant
 * @property {string} name Its word in a game's rules.
 * @property {Geometry} geometry
 * @property {View} opening
 * @property {number[]} levels
 * @property {Record<string, string[]>} houseRules Each rule's choices. The usual one is "".
 * @property {string[]} dataFiles Those that are fetched once it is chosen.
 * @property {boolean} millWins
 * @property {boolean} placesFirst
 */

/**
 * What the build has asked Python ahead of time (morris/api/match.py).
 * @typedef {object} Setup
 * @property {Record<string, Variant>} variants By name. The usual one is first.
 * @property {number[]} levels
 * @property {number} defaultLevel
 * @property {{line: number, tree: number}} limits The most moves in each.
 * @property {number} drawOfferLevel The lowest that offers draws.
 * @property {number} dataFreeLevel The highest that needs none of the engine's data.
 * @property {Record<Side, Outcome>} resignation By the side that resigns.
 * @property {Outcome} agreement
 */

/**
 * @typedef {object} PlayFields
 * @property {string} id
 * @property {Players} players
 * @property {number} [given] How many moves it was taken up with, from a link, a record or an undo.
 * @property {Record<Side, string>} [names] Of two people, who may leave them empty.
 * @property {boolean} [helped] The player had a hint, a warning, an undo or the analysis board.
 * @property {boolean} [standIn] Whether a lower level made some of the computer's moves.
 *
 * @typedef {object} MatchFields
 * @property {number} seed
 * @property {string} started
 * @property {Record<Side, number>} [score] Two people's points from their games before this one.
 * @property {string | null} pending A step that has closed a mill and awaits its removal.
 * @property {Outcome | null} ending A resignation or an agreed draw.
 *
 * @typedef {Game & PlayFields & MatchFields} Match The game in play.
 * @typedef {Game & PlayFields & {outcome: Outcome}} EndedGame
 * @typedef {EndedGame & {finished: string}} KeptGame An entry of My games.
 */

/**
 * @typedef {{comment?: string, mark?: string}} Annotation
 * @typedef {({parent?: number, move?: string} & Annotation)[]} Nodes A tree as Python and storage
 *   have it: the root first, and parents before their children.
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
 * @property {{id?: string, players: Players, names?: Record<Side, string>, time: string}} [played]
 *   If it was played here.
 */

export {};
