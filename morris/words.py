"""Error codes in English, for scripts and commands. The page has words of its own."""

WORDS = {
    # Text forms
    "no-such-point": "the board has no point '{text}'",
    "not-a-move": "'{text}' is not a move; moves look like d6, d6xa1, a1-a4 and a1-a4xd6",
    "not-a-position": "'{text}' is not a position of this game; one looks like '{example}'",
    "too-many-pieces": "{side} has {count} pieces, board and hand together; the most is {most}",
    "too-few-pieces": "{side} has too few pieces ({count}), board and hand together; it needs 3",
    "uneven-hands": (
        "placing in turn never leaves white {white} in hand and black {black} with this side"
        " to move"
    ),
    "unknown-rule": (
        "'{text}' is not a house rule (no-flying, repetition-2, turns-100, turns-400, no-mill-40,"
        " no-mill-100) or a game (nine, three, six, lasker, twelve, morabaraba)"
    ),
    "conflicting-rules": "the house rules '{text}' contradict each other",
    "two-games": "the rules '{text}' name more than one game",
    "rule-not-in-game": "the house rule '{text}' does not apply to this game",
    "other-board": "the position '{text}' is of another game's board",
    # Illegal moves
    "game-over": "the game is already over",
    "hand-empty": "the hand is empty, so a piece on the board must move",
    "must-place": "pieces are still in hand, so one must be placed",
    "not-your-piece": "the side to move has no piece on the point that it moves from",
    "point-taken": "that point is already occupied",
    "not-adjacent": "the points are not adjacent, and this side may not fly",
    "barred-return": "the piece has just closed a mill, and may not go straight back into another",
    "must-remove": "it closes a mill, so it must remove a piece",
    "no-mill": "it closes no mill, so it may not remove a piece",
    "nothing-to-remove": "there is no opposing piece on the point that it removes from",
    "protected": "that piece is in a mill, and protected while another is not",
    # Records
    "file-too-large": "the file is too large; the limit is {megabytes} MB",
    "game-too-long": "the game is too long; the limit is {longest} turns",
    "variations-too-deep": "variations are nested too deep; the limit is {deepest}",
    "not-text": "this is not a plain text file",
    "no-game": "no game found: there are no moves and no position in it",
    "no-moves": "the game has no moves",
    "broken-tag": 'a tag is broken; one looks like [White "Ana"]',
    "unclosed-comment": "a comment opens with {{ and never closes",
    "unclosed-variation": "a variation opens with ( and never closes",
    "stray-removal": "the removal '{text}' has no move of its own before it",
    "wrong-number": (
        "move number {number} does not fit here: a move before it is missing or doubled,"
        " or the number is wrong"
    ),
    "conflicting-results": "the record gives two results, {first} and {second}",
    "conflicting-tags": "the Rules tag '{rules}' contradicts the Variant tag, {variant}",
    "removal-due": "the position is in mid-turn, with a removal due; give the one after it",
    "miscounted-position": "the position counts {white} white and {black} black, unlike its board",
    "wrong-result": "the record gives the result {stated}, but the board shows {shown}",
    "full-board-won": (
        "the record gives the result {stated}, but a full board is a draw here; in Sanmill's"
        " Twelve Men's Morris, White loses it"
    ),
    "unknown-result": "the result '{text}' is not 1-0, 0-1, 1/2-1/2 or *, and was left out",
    "may-be-ring-names": (
        "the moves were read as points of the grid; if they are Morabaraba's ring names,"
        " write GAR above them"
    ),
    "words-skipped": "the text '{text}' was left out",
    "link-too-long": "the link is too long; the limit is {limit} turns",
    "starts-shut-in": "{side} is to move, and has no move",
    "tree-too-large": "further variations were left out; the limit is {largest} moves in all",
    # Other games
    "other-game": "this is a record of another game ({name}), which is not played here",
    "other-rules": (
        "this is a record of another game: Sanmill played it under other rules ({setting})"
    ),
    "foreign-format": (
        "this text is in a format from {name} that is not read here; give the moves, such as d6 f4"
    ),
    "chess": "this looks like a record of another game, chess, not of Nine Men's Morris",
    "more-pieces": "this is a position of another game, with more than {most} pieces a side",
    "tenth-piece": (
        "the hand is empty: a tenth piece belongs to another game, such as Twelve Men's Morris"
    ),
    "diagonal": (
        "corners are not adjacent and make no mill: diagonals belong to another game,"
        " such as Twelve Men's Morris"
    ),
    "mill-wins": "in this game a mill wins at once, and removes nothing",
    # The engine
    "no-such-level": "there is no level {level}",
    "data-missing": "the engine's data file {file} is missing",
    "data-damaged": "the engine's data file {file} is damaged",
    # Requests
    "no-such-lesson": "there is no such lesson",
    "no-such-puzzle": "there is no such puzzle",
    "bad-request": "the request's field '{field}' is missing or wrong",
}
