"""Reading the commands of Sanmill's dialect of UCI."""

from typing import NamedTuple

from morris.arena.players import ENDLESS, Limit
from morris.errors import MorrisError
from morris.game import Game, HouseRules
from morris.notation import parse_move, parse_start
from morris.rules import START, Move, Side

_GO_WORDS = ("nodes", "movetime", "depth", "wtime", "btime", "winc", "binc", "movestogo")
_MOVES_TO_GO = 30


class Setting(NamedTuple):
    """A game, and a step whose mill still awaits its removal."""

    game: Game
    step: Move | None = None

    def choices(self) -> list[Move]:
        moves = self.game.legal_moves()
        return [move for move in moves if self.step in (None, move._replace(removed=None))]


def parse_setting(words: list[str], rules: HouseRules) -> Setting:
    """Read what follows `position`: `startpos` or `fen …`, and perhaps `moves …`."""
    cut = words.index("moves") if "moves" in words else len(words)
    match words[:cut]:
        case ["startpos"]:
            start = START
        case ["fen", *text]:
            start = parse_start(" ".join(text))
        case _:
            raise MorrisError("uci-position")
    turns = " ".join(words[cut + 1 :]).lower().replace(" x", "x").split()
    moves = [parse_move(text) for text in turns]
    try:
        return Setting(Game(moves, rules, start))
    except MorrisError as error:
        if error.code == "must-remove" and error.details["turn"] == len(moves):
            return Setting(Game(moves[:-1], rules, start), moves[-1])
        error.details["move"] = turns[int(error.details["turn"]) - 1]
        raise


def parse_go(words: list[str], side: Side) -> Limit:
    """Read what follows `go`. A clock is shared out evenly among the moves to come."""
    if words == ["infinite"]:
        return Limit(positions=ENDLESS)
    if len(words) % 2 or not set(words[::2]) <= set(_GO_WORDS):
        raise MorrisError("uci-go")
    given = dict(zip(words[::2], map(parse_number, words[1::2]), strict=True))
    if any(number < 0 for number in given.values()):
        raise MorrisError("uci-go")
    milliseconds = given.get("movetime")
    if milliseconds is None and (clock := given.get(f"{side[0]}time")) is not None:
        share = clock // (given.get("movestogo") or _MOVES_TO_GO) + given.get(f"{side[0]}inc", 0)
        milliseconds = min(share, clock // 2)
    return Limit(
        max(1, given["nodes"]) if "nodes" in given else None,
        None if milliseconds is None else milliseconds / 1000,
        given.get("depth"),
    )


def parse_number(text: str) -> int:
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdecimal() and len(digits) <= 30):
        raise MorrisError("uci-number", text=text[:60])
    return int(text)
