"""Play recorded games through the rules, and show where each one ends."""

from morris.cli.files import read_records
from morris.cli.options import JSON, RECORDS, RULES, Arguments, as_json, switch
from morris.cli.words import one_line
from morris.diagram import diagram
from morris.notation import write_result, write_rules
from morris.records import Record, write_pgn
from morris.records.variant import VARIANTS, as_game
from morris.rules import DEFAULT_RULES, Reason

ENDINGS = {
    Reason.TWO_PIECES: "{winner} wins: {loser} is down to two pieces",
    Reason.BLOCKED: "{winner} wins: {loser} has no move",
    Reason.MILL: "{winner} wins with a mill",
    Reason.RESIGNATION: "{winner} wins: {loser} resigned",
    Reason.TIME: "{winner} wins: {loser} ran out of time",
    Reason.REPETITION: "Drawn by repetition",
    Reason.FULL_BOARD: "Drawn: the board is full",
    Reason.NO_MILL: "Drawn: too many turns without a placement or a removal",
    Reason.TURN_LIMIT: "Drawn at the turn limit",
    Reason.AGREEMENT: "Drawn by agreement",
}

OPTIONS = [
    RECORDS,
    RULES,
    JSON,
    switch("--pgn", "print each game as clean PGN, with its variations"),
]


def run(arguments: Arguments) -> None:
    show = as_line if arguments.json else write_pgn if arguments.pgn else as_board
    for record in read_records(arguments.files, arguments.rules):
        print(show(record))


def as_line(record: Record) -> str:
    game, outcome = record.game, record.outcome()
    legal = [] if outcome else sorted(game.legal_moves(), key=str)
    ending = {"result": write_result(outcome), "reason": outcome and outcome.reason}
    return as_json({"moves": game.moves, "position": game.position, "legal": legal, **ending})


def as_board(record: Record) -> str:
    game, rules, board = record.game, record.game.rules, record.game.rules.board
    players = " - ".join(record.tags.get(side, "?") for side in ("White", "Black"))
    last_move = f", the last {game.moves[-1]}" if game.moves else ""
    facts = {
        "Players": one_line(players) if players != "? - ?" else "",
        "Game": VARIANTS[rules.name] if rules.name != DEFAULT_RULES.name else "",
        "House rules": write_rules(as_game(DEFAULT_RULES.name, rules)),
        "Turns": f"{len(game.moves)}{last_move}",
        "In hand": f"White {game.position.white_hand}, Black {game.position.black_hand}",
        "Position": str(game.position),
    }
    lines = [f"{name}: {fact}" for name, fact in facts.items() if fact]
    return "\n".join([diagram(game.position, board), "", *lines, standing(record), ""])


def standing(record: Record) -> str:
    outcome = record.outcome()
    if not outcome:
        return f"{record.game.position.turn.title()} to move"
    winner = outcome.winner
    sides = {"winner": winner.title(), "loser": winner.opponent.title()} if winner else {}
    return f"{ENDINGS[outcome.reason].format_map(sides)} ({write_result(outcome)})"
