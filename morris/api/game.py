"""The requests of a game in play: its view, the computer's move, draws and links."""

from collections.abc import Generator
from typing import TypedDict

from morris.api import Fault, GameJson, Handler, error_of, play_moves, read_game, write_game
from morris.api.view import OutcomeJson, outcome_of, view_of
from morris.engine.draws import accepts_draw, offers_draw
from morris.engine.levels import search_move
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import write_result


class BestMove(TypedDict):
    move: str


class Linked(TypedDict):
    """A link's game. `ending` is a result that the board doesn't show.

    `fault` is that of the first illegal move, and `warning` says why a result was left out.
    """

    game: GameJson
    fault: Fault | None
    ending: OutcomeJson | None
    warning: Fault | None


def move(game: Game, level: int, seed: int) -> Generator[BestMove, None, BestMove]:
    """Search for the computer's move, and yield the best so far for a page that can't wait."""
    for info in search_move(game, level, seed):
        best = BestMove(move=str(info.move))
        yield best
    return best


def link(link: str) -> Linked:
    """Read the game in a link, as far as its moves are legal."""
    # Imported here, so that only visitors who come by a link wait for the records' readers.
    from morris.records.limits import LONGEST_GAME
    from morris.records.link import parse_link
    from morris.records.record import DECLARED, Record, termination

    fields = parse_link(link)
    game = read_game({"rules": fields.get("rules"), "start": fields.get("from"), "moves": []})
    words = fields["game"].replace(",", " ").split()
    if len(words) > LONGEST_GAME:
        raise MorrisError(ErrorCode.LINK_TOO_LONG, limit=LONGEST_GAME)
    try:
        play_moves(game, words)
    except MorrisError as error:
        error.details["move"] = words[len(game.moves)][:20]
        return Linked(game=write_game(game), fault=error_of(error), ending=None, warning=None)
    stated = fields.get("result") or "*"
    outcome = Record(game, termination(fields.get("reason")), result=stated).outcome()
    shown, warning = write_result(outcome), None
    if stated not in ("*", shown):
        code = ErrorCode.WRONG_RESULT if stated in DECLARED else ErrorCode.UNKNOWN_RESULT
        warning = error_of(MorrisError(code, text=stated[:40], stated=stated[:40], shown=shown))
    ending = outcome_of(outcome) if outcome and outcome != game.outcome() else None
    return Linked(game=write_game(game), fault=None, ending=ending, warning=warning)


HANDLERS: dict[str, Handler] = {
    "view": view_of,
    "move": move,
    "draw": accepts_draw,
    "draw_offer": offers_draw,
    "link": link,
}
