/**
 * The shapes that the page's modules share. Points and moves are text: "d6", "a1-a4xd6".
 *
 * @typedef {"white" | "black"} Side
 * @typedef {{rules: string, start: string | null, moves: string[]}} Game
 * @typedef {"person" | number} Player A person, or the computer's level.
 * @typedef {Record<Side, Player>} Players
 * @typedef {{result: string, winner: Side | null, reason: string}} Outcome
 * @typedef {"loading" | "your-turn" | "remove" | "thinking" | "over" | "failed"} State
 * @typedef {"good" | "bad" | "hint"} Kind
 * @typedef {Record<string, string | number>} Values
 */

/**
 * Enough of a position to draw it.
 * @typedef {object} Placement
 * @property {Record<string, Side>} pieces
 * @property {Record<Side, number>} hands
 * @property {Side} turn
 */

/**
 * What Python knows of a position (morris/api/view.py).
 * @typedef {object} Knowledge
 * @property {string} position
 * @property {"placing" | "moving" | "flying"} phase
 * @property {string[]} legal
 * @property {string | null} last
 * @property {string[][]} mills The lines that the last move closed.
 * @property {Record<string, string[][]>} closes The lines that each step would close.
 * @property {Record<"first" | "target" | "removal", Record<string, string>>} refusals
 * @property {Outcome | null} outcome
 * @property {{code: string, side?: Side, count?: number}[]} notices
 *
 * @typedef {Placement & Knowledge} View
 * @typedef {Placement & Partial<Knowledge>} Sketch A view, or as much of one as there is so far.
 */

/**
 * @typedef {object} MatchFields
 * @property {string} id
 * @property {Players} players
 * @property {number} seed
 * @property {string | null} pending A step that has closed a mill and awaits its removal.
 * @property {Outcome | null} ending A resignation or an agreed draw.
 * @property {string} started
 * @property {number} [given] How many moves it was taken up with, from a link, a record or an undo.
 * @property {boolean} [standIn] Whether a lower level made some of the computer's moves.
 *
 * @typedef {Game & MatchFields} Match
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [name] Its `data-action`.
 * @property {string} [icon] A path in a box of 24 by 24.
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] It is meant to be pressed again at once.
 */

/**
 * A button that a feature adds to the page.
 * @typedef {object} Action
 * @property {string} name
 * @property {"menu" | "bar" | "over" | "side" | "offer"} place
 * @property {string} label The key of its words.
 * @property {(shown: Shown) => unknown} run
 * @property {"play" | "learn" | "games" | "page"} [group]
 * @property {string} [icon]
 * @property {number} [order]
 * @property {boolean} [repeats]
 * @property {(shown: Shown) => boolean} [when]
 * @property {(shown: Shown) => boolean} [enabled]
 */

/**
 * @typedef {object} Advice
 * @property {Record<string, Kind>} [marks]
 * @property {{move: string, kind: Kind}[]} [arrows]
 */

/**
 * A whole game as it was played or opened, whichever of its moves, or others, are on the board.
 * @typedef {{game: Game, outcome: Outcome | null}} Original
 */

/**
 * @typedef {object} SceneFields
 * @property {Sketch} view
 * @property {string} [status] Without it, the page says whose turn it is and what to do.
 * @property {string} [headline]
 * @property {State} [state]
 * @property {Game & {id?: string}} [game]
 * @property {Original} [original]
 * @property {number} [turn] How many of the game's moves are on the board.
 * @property {string | null} [pending]
 * @property {Outcome | null} [outcome]
 * @property {Players} [players]
 * @property {Partial<Record<Side, string>>} [names]
 * @property {Record<number, {symbol: string, label: string, kind: Kind}>} [notes]
 * @property {Button[]} [actions]
 *
 * @typedef {SceneFields & Advice} Scene
 */

/**
 * Whatever has the board: the match, a side board, a lesson.
 * @typedef {object} Mode
 * @property {string} name
 * @property {() => string} title
 * @property {() => Scene} scene
 * @property {HTMLElement} [panel]
 * @property {boolean} [repeats] A point is meant to be tapped again at once.
 * @property {(move: string) => unknown} [play] The move stays on show until a promise settles.
 * @property {(step: string | null) => void} [hold] For a mode that keeps `pending` itself.
 * @property {(point: string) => unknown} [tap] Takes the taps in place of `play`.
 * @property {(turn: number) => unknown} [goTo]
 * @property {() => void} [enter]
 * @property {() => void} [leave]
 */

/**
 * @typedef {object} Shown
 * @property {string} mode
 * @property {Game | null} game
 * @property {Original | null} original
 * @property {number} turn
 * @property {Sketch} view
 * @property {Players | null} players
 * @property {Scene["names"]} [names]
 * @property {Outcome | null} outcome
 * @property {State} state
 */

/**
 * @typedef {typeof import("./page.js").page} Page
 * @typedef {import("./side-board.js").SideBoard} SideBoard
 */

export {};
