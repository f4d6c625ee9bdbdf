"""What the page asks while a game is played."""

from morris.api import Answer, Handler, Request, Slices, error_of, field, read_game, write_game
from morris.api.view import outcome_of, view_of
from morris.engine.draws import accepts_draw, offers_draw
from morris.engine.levels import search_move
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_move, write_move, write_result
from morris.rules import Side


def view(request: Request) -> Answer:
    return view_of(read_game(request.get("game")))


def move(request: Request) -> Slices:
    """The computer's move. Each slice reports the best so far, for a page that can't wait."""
    game = read_game(request.get("game"))
    best: Answer = {}
    for info in search_move(game, field(request, "level", int), field(request, "seed", int)):
        best = {"move": write_move(info.move, game.rules.board)}
        yield best
    return best


def draw(request: Request) -> Answer:
    """Whether the computer, playing `side`, agrees to a draw."""
    return {"accepted": accepts_draw(*_computer(request))}


def draw_offer(request: Request) -> Answer:
    """Whether it offers one, having just moved."""
    return {"offered": offers_draw(*_computer(request))}


def _computer(request: Request) -> tuple[Game, Side, int]:
    side = field(request, "side", str)
    if side not in list(Side):
        raise MorrisError(ErrorCode.BAD_REQUEST, field="side")
    return read_game(request.get("game")), Side(side), field(request, "level", int)


def link(request: Request) -> Answer:
    """The game in a link, as far as its moves are legal, and the fault of the first that isn't.

    `ending` is a result that the board doesn't show, and `warning` says why one was left out.
    """
    # Imported here, so that only visitors who come by a link wait for the records' readers.
    from morris.records.limits import LONGEST_GAME
    from morris.records.link import parse_link
    from morris.records.record import DECLARED, Record

    fields = parse_link(field(request, "link", str))
    game = read_game({"rules": fields.get("rules"), "start": fields.get("from"), "moves": []})
    words = fields["game"].replace(",", " ").split()
    if len(words) > LONGEST_GAME:
        raise MorrisError(ErrorCode.LINK_TOO_LONG, limit=LONGEST_GAME)
    answer: Answer = dict.fromkeys(("fault", "ending", "warning"))
    for ply, word in enumerate(words, start=1):
        try:
            game.play(parse_move(word, game.rules.board), past_draw=True)
        except MorrisError as error:
            error.details |= {"turn": ply, "move": word[:20]}
            return answer | {"game": write_game(game), "fault": error_of(error)}
    stated = fields.get("result") or "*"
    outcome = Record(game, result=stated).outcome()
    shown = write_result(outcome)
    if stated not in ("*", shown):
        code = ErrorCode.WRONG_RESULT if stated in DECLARED else ErrorCode.UNKNOWN_RESULT
        warning = MorrisError(code, text=stated[:40], stated=stated[:40], shown=shown)
        answer["warning"] = error_of(warning)
    if outcome and outcome != game.outcome():
        answer["ending"] = outcome_of(outcome)
    return answer | {"game": write_game(game)}


HANDLERS: dict[str, Handler] = {
    "view": view,
    "move": move,
    "draw": draw,
    "draw_offer": draw_offer,
    "link": link,
}
