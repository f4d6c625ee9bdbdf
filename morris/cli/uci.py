"""Reading the commands of Sanmill's dialect of UCI."""

from typing import NamedTuple

from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import checked_start, parse_move
from morris.records.sanmill import parse_any_position, spell_ring_moves
from morris.rules import Move, Rules, Side
from morris.tools import ToolError
from morris.tools.measure.players import ENDLESS, Limit

_CLOCKS = ("wtime", "btime")
_GO_WORDS = ("nodes", "movetime", "depth", *_CLOCKS, "winc", "binc", "movestogo")
_MOVES_TO_GO = 30


class Setting(NamedTuple):
    """A game, and a step whose mill still awaits its removal."""

    game: Game
    step: Move | None = None

    def choices(self) -> list[Move]:
        moves = self.game.legal_moves()
        return [move for move in moves if self.step in (None, move._replace(removed=None))]


def parse_setting(words: list[str], rules: Rules) -> Setting:
    """Read what follows `position`: `startpos` or `fen …`, and perhaps `moves …`."""
    cut = words.index("moves") if "moves" in words else len(words)
    match words[:cut]:
        case ["startpos"]:
            start = rules.start
        case ["fen", *text]:
            start = checked_start(parse_any_position(" ".join(text), rules), rules)
        case _:
            raise ToolError("position takes `startpos` or `fen POSITION`, then `moves …`")
    texts = spell_ring_moves(" ".join(words[cut + 1 :])).lower().replace(" x", "x").split()
    moves = [parse_move(text, rules.board) for text in texts]
    try:
        return Setting(Game(moves, rules, start))
    except MorrisError as error:
        if error.code == ErrorCode.MUST_REMOVE and error.details["turn"] == len(moves):
            return Setting(Game(moves[:-1], rules, start), moves[-1])
        error.details["move"] = texts[int(error.details["turn"]) - 1]
        raise


def parse_go(words: list[str], side: Side) -> tuple[Limit, list[str]]:
    """Return the limit that follows `go`, and the unknown words, which UCI says to pass over."""
    given: dict[str, int] = {}
    unknown: list[str] = []
    for word in words:
        name = unknown[-1] if unknown else ""
        # A clock can run past zero.
        if name in _GO_WORDS and _is_number(word) and (int(word) >= 0 or name in _CLOCKS):
            given[unknown.pop()] = max(0, int(word))
        else:
            unknown.append(word)
    if "infinite" in words:
        return Limit(nodes=ENDLESS), [word for word in unknown if word != "infinite"]
    milliseconds = given.get("movetime")
    if milliseconds is None and (clock := given.get(f"{side[0]}time")) is not None:
        share = clock // (given.get("movestogo") or _MOVES_TO_GO) + given.get(f"{side[0]}inc", 0)
        milliseconds = min(share, clock // 2)
    limit = Limit(
        max(1, given["nodes"]) if "nodes" in given else None,
        None if milliseconds is None else milliseconds / 1000,
        given.get("depth"),
    )
    return limit, unknown


def parse_number(text: str) -> int:
    if not _is_number(text):
        raise ToolError(f"'{text:.60}' is not a whole number")
    return int(text)


def _is_number(text: str) -> bool:
    digits = text.removeprefix("-")
    return digits.isascii() and digits.isdecimal() and len(digits) <= 30
