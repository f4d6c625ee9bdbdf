"""Points, moves, positions, house rules and results as text: a parser and a writer for each."""

import re

from morris.board import NAMES, POINTS, Point, point_set
from morris.errors import ErrorCode, MorrisError
from morris.game import DEFAULT_RULES, HouseRules, Outcome
from morris.rules import FEWEST_PIECES, PIECES, Move, Position, Side

_MOVE = re.compile(r"(?:([a-z][0-9]+)-)?([a-z][0-9]+)(?:x([a-z][0-9]+))?")
_POSITION = re.compile(r"([WB.]{8})/([WB.]{8})/([WB.]{8}) ([wb]) ([0-9]) ([0-9])")
_HOUSE_RULES = {
    "no-flying": ("flying", False),
    "repetition-2": ("repetitions", 2),
    "turns-100": ("turn_limit", 100),
    "turns-400": ("turn_limit", 400),
}
HOUSE_RULE_CHOICES = {
    "flying": ("", "no-flying"),
    "repetition": ("", "repetition-2"),
    "turns": ("turns-100", "", "turns-400"),
}
"""The words that a player chooses between, for each house rule. The usual rule has none."""
_RESULTS = {Side.WHITE: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}
_LONGEST_QUOTE = 60


def _unreadable(code: ErrorCode, text: str) -> MorrisError:
    return MorrisError(code, text=text[:_LONGEST_QUOTE])


def parse_point(text: str) -> Point:
    if text not in NAMES:
        raise _unreadable(ErrorCode.NO_SUCH_POINT, text)
    return NAMES.index(text)


def parse_move(text: str) -> Move:
    """Read `d6`, `d6xa1`, `a1-a4` or `a1-a4xd6`, in either letter case."""
    found = _MOVE.fullmatch(text.lower())
    if not found:
        raise _unreadable(ErrorCode.NOT_A_MOVE, text)
    source, target, removed = found.groups()
    return Move(
        parse_point(source) if source else None,
        parse_point(target),
        parse_point(removed) if removed else None,
    )


def write_move(move: Move) -> str:
    source = "" if move.source is None else f"{NAMES[move.source]}-"
    removal = "" if move.removed is None else f"x{NAMES[move.removed]}"
    return source + NAMES[move.target] + removal


def parse_position(text: str) -> Position:
    """Read any position that a game can show, so the side to move may be down to two pieces."""
    found = _POSITION.fullmatch(" ".join(text.split()))
    if not found:
        raise _unreadable(ErrorCode.NOT_A_POSITION, text)
    outer, middle, inner, turn, white_hand, black_hand = found.groups()
    marks = outer + middle + inner
    position = Position(
        point_set(point for point in POINTS if marks[point] == "W"),
        point_set(point for point in POINTS if marks[point] == "B"),
        Side.WHITE if turn == "w" else Side.BLACK,
        int(white_hand),
        int(black_hand),
    )
    _check(position, mover_needs=FEWEST_PIECES - 1)
    return position


def parse_start(text: str) -> Position:
    return checked_start(parse_position(text))


def checked_start(position: Position) -> Position:
    """A position that a game may start from, or the reason why it may not."""
    _check(position, mover_needs=FEWEST_PIECES)
    return position


def _check(position: Position, mover_needs: int) -> None:
    for side in Side:
        count = position.count(side)
        if count > PIECES:
            raise MorrisError(ErrorCode.TOO_MANY_PIECES, side=side.value, count=count)
        if count < (mover_needs if side is position.turn else FEWEST_PIECES):
            raise MorrisError(ErrorCode.TOO_FEW_PIECES, side=side.value, count=count)
    lead = 1 if position.turn is Side.BLACK and position.black_hand else 0
    if position.black_hand - position.white_hand != lead:
        raise MorrisError(
            ErrorCode.UNEVEN_HANDS, white=position.white_hand, black=position.black_hand
        )


def write_position(position: Position) -> str:
    marks = "".join(
        "W" if position.white >> point & 1 else "B" if position.black >> point & 1 else "."
        for point in POINTS
    )
    rings = "/".join((marks[:8], marks[8:16], marks[16:]))
    return f"{rings} {position.turn[0]} {position.white_hand} {position.black_hand}"


def parse_rules(text: str) -> HouseRules:
    """Read departures from the default rules, such as `no-flying,turns-100`."""
    chosen: dict[str, int] = {}
    for word in text.lower().replace(",", " ").split():
        if word not in _HOUSE_RULES:
            raise _unreadable(ErrorCode.UNKNOWN_RULE, word)
        field, value = _HOUSE_RULES[word]
        if chosen.setdefault(field, value) != value:
            raise _unreadable(ErrorCode.CONFLICTING_RULES, text)
    return DEFAULT_RULES._replace(**chosen)  # type: ignore[arg-type]


def write_rules(rules: HouseRules) -> str:
    return ",".join(
        word for word, (field, value) in _HOUSE_RULES.items() if getattr(rules, field) == value
    )


def write_result(outcome: Outcome | None) -> str:
    return _RESULTS[outcome.winner] if outcome else "*"
