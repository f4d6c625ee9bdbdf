"""Points, moves, positions, house rules and results as text: a parser and a writer for each."""

import re
from typing import Any

from morris.board import STANDARD_BOARD, Board, Point, point_set
from morris.errors import ErrorCode, MorrisError, check_type
from morris.family import FAMILY
from morris.rules import DEFAULT_RULES, FEWEST_PIECES, Move, Outcome, Position, Rules, Side

_MOVE = re.compile(r"(?:([a-z][0-9]+)-)?([a-z][0-9]+)(?:x([a-z][0-9]+))?")
_POSITION = re.compile(r"([WB./]+) ([wb]) (1?[0-9]) (1?[0-9])")
_HOUSE_RULES = {
    "no-flying": ("flying", False),
    "repetition-2": ("repetitions", 2),
    "turns-100": ("turn_limit", 100),
    "turns-400": ("turn_limit", 400),
    "no-mill-40": ("no_mill", 40),
    "no-mill-100": ("no_mill", 100),
}
HOUSE_RULE_CHOICES = {
    "flying": ("", "no-flying"),
    "repetition": ("", "repetition-2"),
    "turns": ("turns-100", "", "turns-400"),
    "no-mill": ("", "no-mill-40", "no-mill-100"),
}
"""The words that a player chooses between, for each house rule. The usual rule has none."""
_RESULTS = {Side.WHITE: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}
_LONGEST_QUOTE = 60


def _unreadable(code: ErrorCode, text: str, **details: str) -> MorrisError:
    return MorrisError(code, text=text[:_LONGEST_QUOTE], **details)


def parse_point(text: str, board: Board = STANDARD_BOARD) -> Point:
    if text not in board.names:
        raise _unreadable(ErrorCode.NO_SUCH_POINT, text)
    return board.names.index(text)


def parse_move(text: str, board: Board = STANDARD_BOARD) -> Move:
    """Read `d6`, `d6xa1`, `a1-a4` or `a1-a4xd6`, in either letter case."""
    check_type(text, str, "a move's text")
    check_type(board, Board, "a board, such as game.rules.board")
    found = _MOVE.fullmatch(text.lower())
    if not found:
        raise _unreadable(ErrorCode.NOT_A_MOVE, text)
    source, target, removed = found.groups()
    return Move(
        parse_point(source, board) if source else None,
        parse_point(target, board),
        parse_point(removed, board) if removed else None,
        board.grid,
    )


def write_move(move: Move, board: Board | None = None) -> str:
    """Return `str(move)`. With a board, make sure that the move is on it."""
    return _written(move, board)


def write_position(position: Position, board: Board | None = None) -> str:
    """Return `str(position)`. With a board, make sure that the position is on it."""
    return _written(position, board)


def _written(value: Move | Position, board: Board | None) -> str:
    check_type(value, (Move, Position), "a Move or a Position")
    if board and board.grid != value.grid:
        raise _unreadable(ErrorCode.OTHER_BOARD, str(value))
    return str(value)


def parse_position(text: str, rules: Rules | str = DEFAULT_RULES) -> Position:
    """Read any position that a game can show, so the side to move may be down to two pieces."""
    check_type(text, str, "a position's text")
    rules = as_rules(rules)
    found = _POSITION.fullmatch(" ".join(text.split()))
    if not found:
        raise _not_a_position(text, rules)
    rings, turn, white_hand, black_hand = found.groups()
    sizes, hand = list(map(len, rings.split("/"))), max(int(white_hand), int(black_hand))
    if not _fits(rules, sizes, hand):
        others = (game() for game in FAMILY.values() if game.board.grid != rules.board.grid)
        is_foreign = any(_fits(other, sizes, hand) for other in others)
        raise (
            _unreadable(ErrorCode.OTHER_BOARD, text) if is_foreign else _not_a_position(text, rules)
        )
    marks = rings.replace("/", "")
    position = Position(
        point_set(point for point, mark in enumerate(marks) if mark == "W"),
        point_set(point for point, mark in enumerate(marks) if mark == "B"),
        Side.WHITE if turn == "w" else Side.BLACK,
        int(white_hand),
        int(black_hand),
        rules.board.grid,
    )
    _check(position, rules, mover_needs=FEWEST_PIECES - 1)
    return position


def _not_a_position(text: str, rules: Rules) -> MorrisError:
    return _unreadable(ErrorCode.NOT_A_POSITION, text, example=str(rules.start))


def _fits(rules: Rules, ring_sizes: list[int], hand: int) -> bool:
    """Tell whether a position's text has this game's rings, and hands that it could hold."""
    return ring_sizes == [len(ring.split()) for ring in rules.board.rings] and hand <= rules.pieces


def parse_start(text: str, rules: Rules | str = DEFAULT_RULES) -> Position:
    return checked_start(parse_position(text, rules), as_rules(rules))


def checked_start(position: Position, rules: Rules = DEFAULT_RULES) -> Position:
    """Return the position if a game may start from it, or else raise the reason why not."""
    _check(position, rules, mover_needs=FEWEST_PIECES)
    return position


def _check(position: Position, rules: Rules, mover_needs: int) -> None:
    for side in Side:
        count = position.count(side)
        if count > rules.pieces:
            raise MorrisError(
                ErrorCode.TOO_MANY_PIECES, side=side.value, count=count, most=rules.pieces
            )
        if count < (mover_needs if side is position.turn else FEWEST_PIECES):
            raise MorrisError(ErrorCode.TOO_FEW_PIECES, side=side.value, count=count)
    if rules.mill_wins and rules.board.in_mills(position.mover):
        raise MorrisError(ErrorCode.GAME_OVER)
    if not rules.hands_fit(position):
        raise MorrisError(
            ErrorCode.UNEVEN_HANDS, white=position.white_hand, black=position.black_hand
        )


def parse_rules(text: str) -> Rules:
    """Read departures from the default rules, such as `lasker,no-flying,turns-100`."""
    check_type(text, str, "rules, or their words, such as 'three'")
    words = text.lower().replace(",", " ").split()
    games = {FAMILY[word] for word in words if word in FAMILY} or {Rules}
    if len(games) > 1:
        raise _unreadable(ErrorCode.TWO_GAMES, text)
    (game,), chosen = games, dict[str, Any]()
    for word in (word for word in words if word not in FAMILY):
        if word not in _HOUSE_RULES:
            raise _unreadable(ErrorCode.UNKNOWN_RULE, word)
        field, value = _HOUSE_RULES[word]
        if field == "no_mill" and game.mill_wins:
            raise _unreadable(ErrorCode.RULE_NOT_IN_GAME, word)
        if chosen.setdefault(field, value) != value:
            raise _unreadable(ErrorCode.CONFLICTING_RULES, text)
    return game(**chosen)


def as_rules(rules: Rules | str) -> Rules:
    """Return these rules, or those that these words name."""
    if not isinstance(rules, Rules):
        return parse_rules(rules)
    check_type(rules.flying, bool, "True or False for flying")
    for count in (rules.repetitions, rules.turn_limit, rules.no_mill or 0):
        check_type(count, int, "a whole number for a draw rule")
    return rules


def write_rules(rules: Rules) -> str:
    game = [] if rules.name == DEFAULT_RULES.name else [rules.name]
    chosen = (
        word for word, (field, value) in _HOUSE_RULES.items() if getattr(rules, field) == value
    )
    return ",".join([*game, *chosen])


def house_rule_choices(rules: Rules) -> dict[str, tuple[str, ...]]:
    """Return those of `HOUSE_RULE_CHOICES` that make a difference in this game."""
    applies = {"flying": bool(rules.flies_with), "no-mill": not rules.mill_wins}
    return {rule: words for rule, words in HOUSE_RULE_CHOICES.items() if applies.get(rule, True)}


def write_result(outcome: Outcome | None) -> str:
    check_type(outcome, (Outcome, type(None)), "an outcome, such as game.outcome()")
    return _RESULTS[outcome.winner] if outcome else "*"
