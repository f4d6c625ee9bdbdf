"""The requests of a game in play: its view, the computer's move, draws and links."""

from collections.abc import Generator
from typing import TypedDict

from morris.api import Fault, GameJson, Handler, error_of, read_game, write_game
from morris.api.view import OutcomeJson, outcome_of, view_of
from morris.engine.draws import accepts_draw, offers_draw
from morris.engine.levels import search_move
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, write_result
from morris.rules import Side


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


def draw(game: Game, side: Side, level: int) -> bool:
    """Return whether the computer, playing `side`, agrees to a draw."""
    return accepts_draw(game, side, level)


def draw_offer(game: Game, side: Side, level: int) -> bool:
    """Return whether the computer offers a draw, having just moved for `side`."""
    return offers_draw(game, side, level)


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
    answer = Linked(game=write_game(game), fault=None, ending=None, warning=None)
    for ply, word in enumerate(words, start=1):
        try:
            game.play(parse_move(word, game.rules.board), past_draw=True)
        except MorrisError as error:
            error.details |= {"turn": ply, "move": word[:20]}
            return answer | {"game": write_game(game), "fault": error_of(error)}
    stated = fields.get("result") or "*"
    outcome = Record(game, termination(fields.get("reason")), result=stated).outcome()
    shown = write_result(outcome)
    if stated not in ("*", shown):
        code = ErrorCode.WRONG_RESULT if stated in DECLARED else ErrorCode.UNKNOWN_RESULT
        warning = MorrisError(code, text=stated[:40], stated=stated[:40], shown=shown)
        answer["warning"] = error_of(warning)
    if outcome and outcome != game.outcome():
        answer["ending"] = outcome_of(outcome)
    return answer | {"game": write_game(game)}


HANDLERS: dict[str, Handler] = {
    "view": view_of,
    "move": move,
    "draw": draw,
    "draw_offer": draw_offer,
    "link": link,
}
