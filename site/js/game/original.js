/**
 * @import { Game, Outcome, Players, Side } from "../lib/types.js"
 * @import { Nodes } from "./tree.js"
 */

/**
 * A whole game as it was played or opened, whatever other moves are being tried.
 * @typedef {object} Original
 * @property {Game} game
 * @property {Outcome | null} outcome
 * @property {Record<string, string>} [tags]
 * @property {Record<string, string>} [known] The tags that say something, and not PGN's "?".
 * @property {string} [keptAs] Its id among the analyses in My games.
 * @property {Nodes | null} [nodes] Its variations, comments and marks.
 * @property {{players: Players, names?: Record<Side, string>, time: string}} [played] If it was played here.
 */

export {};
