"""Records in and out of the page, and positions that a player sets up."""

from morris.api import Answer, Handler, Request, Slices, field, read_game
from morris.board import point_set
from morris.errors import MorrisError
from morris.game import Game, Outcome, defeat
from morris.notation import (
    checked_start,
    parse_point,
    parse_rules,
    write_move,
    write_position,
    write_result,
    write_rules,
)
from morris.records import Record, write_link, write_pgn
from morris.records.limits import LONGEST_GAME
from morris.records.reader import games_in, read_game_tokens
from morris.rules import START, Position, Side

GAMES_AT_ONCE = 50


def read(request: Request) -> Slices:
    """The games of `text`, or of a file's bytes in `hex`, after the first `skip` of them."""
    skip = field(request, "skip", int)
    records: list[Answer] = []
    number = 0
    for tokens in games_in(_source(request)):
        number += bool(tokens)
        if tokens and number > skip:
            if len(records) == GAMES_AT_ONCE:
                return {"records": records, "more": True}
            records.append(_record(read_game_tokens(tokens, number)))
        yield None
    return {"records": records, "more": False}


def write(request: Request) -> Slices:
    """Several games as one PGN file, and a link to each. An illegal one has null for its link."""
    texts: list[str] = []
    links: list[str | None] = []
    for entry in field(request, "records", list):
        record = _given(entry)
        texts += [write_pgn(record)] if record else []
        links.append(write_link(record.game) if record else None)
        yield None
    return {"pgn": "\n".join(texts), "links": links}


def check(request: Request) -> Slices:
    """Each game of a backup with its true outcome, or null if it is illegal."""
    records = []
    for entry in field(request, "records", list):
        record = _given(entry)
        records.append(_record(record) if record else None)
        yield None
    return {"records": records}


def set_up(request: Request) -> Answer:
    """The text of a position that a game may start from."""
    pieces, hands = field(request, "pieces", dict), field(request, "hands", dict)
    white, black = (
        point_set(parse_point(name) for name, owner in pieces.items() if owner == side)
        for side in Side
    )
    turn = Side.BLACK if request.get("turn") == Side.BLACK else Side.WHITE
    white_hand, black_hand = (max(0, field(hands, side, int)) for side in Side)
    position = checked_start(Position(white, black, turn, white_hand, black_hand))
    if defeat(position, flying=parse_rules(field(request, "rules", str)).flying):
        raise MorrisError("starts-shut-in", side=turn.value)
    return {"start": None if position == START else write_position(position)}


def _source(request: Request) -> bytes | str:
    if "hex" not in request:
        return field(request, "text", str)
    try:
        return bytes.fromhex(field(request, "hex", str))
    except ValueError:
        raise MorrisError("bad-request", field="hex") from None


def _given(entry: object) -> Record | None:
    """One damaged game must not cost the player the others."""
    try:
        game = field(entry, "game", dict)
        tags, comments = field(entry, "tags", dict), field(entry, "comments", dict)
        if len(field(game, "moves", list)) > LONGEST_GAME:
            return None
        return Record(
            read_game(game),
            {name: str(value) for name, value in tags.items()},
            {int(turns): str(text) for turns, text in comments.items() if turns.isdecimal()},
            field(entry, "result", str),
        )
    except MorrisError:
        return None


def _record(record: Record) -> Answer:
    return {
        "game": _game(record.game),
        "tags": record.tags,
        "comments": record.comments,
        "outcome": _outcome(record.outcome()),
        "warnings": [_error(warning) for warning in record.warnings],
        "fault": _error(record.fault) if record.fault else None,
    }


def _game(game: Game) -> Answer:
    return {
        "rules": write_rules(game.rules),
        "start": None if game.start == START else write_position(game.start),
        "moves": [write_move(move) for move in game.moves],
    }


def _outcome(outcome: Outcome | None) -> Answer | None:
    return {"result": write_result(outcome), **outcome._asdict()} if outcome else None


def _error(error: MorrisError) -> Answer:
    return {"code": error.code, "details": error.details}


HANDLERS: dict[str, Handler] = {"read": read, "write": write, "check": check, "set-up": set_up}
