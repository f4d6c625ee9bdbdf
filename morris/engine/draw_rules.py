"""What a game's own draws make of a value: repetition, the turn limit and the no-mill count.

Tables and searches prove values in the game without those rules. The rules can only turn a result
into a draw, so a draw stands, and a win stands if it ends before any of them can apply.
"""

from collections import Counter
from typing import NamedTuple

from morris.engine.parts import tablebase_for
from morris.engine.values import Result, Value
from morris.game import Game
from morris.rules import FEWEST_PIECES, Move, Position, Side, quiet_turns

PLIES_A_MILL = 4
"""A side that has a mill takes one turn to open it, and another to close it."""

_DRAW = Value(Result.DRAW)
_THREE_EACH = Position(white_hand=FEWEST_PIECES, black_hand=FEWEST_PIECES)


class Claim(NamedTuple):
    """A value that is proven, or else the likelier one where the draw rules leave it open."""

    value: Value
    is_proven: bool = True

    @property
    def proof(self) -> Value | None:
        return self.value if self.is_proven else None


def position_claim(game: Game, found: Value | None = None) -> Claim | None:
    """Return the game's value for the side to move, if anything is known of it.

    `found` is a value without the draw rules, whose plies may be more than it takes.
    """
    if outcome := game.outcome():
        return Claim(Value(Result.LOSS, 0) if outcome.winner else _DRAW)
    position, tablebase = game.position, tablebase_for(game.rules)
    known = tablebase.value(position)
    exact_plies = known.plies if known else None
    value = known if known and (exact_plies or not found) else found
    if value and value.result is Result.DRAW:
        return Claim(_DRAW)
    plies = (value.plies or tablebase.longest_win(position)) if value else None
    loser = position.turn.opponent if value and value.result is Result.WIN else position.turn
    if value and plies and plies <= turns_assured(game) and not _may_repeat(game, loser, plies):
        return Claim(value)
    if _draws_next(game, is_losing=bool(value) and loser is position.turn):
        return Claim(_DRAW)
    if not value:
        return None
    if value.plies and value.plies > turns_to_beat(game, loser):
        # With three pieces each, no removal can start the no-mill count afresh.
        is_last_mill = position.count(Side.WHITE) == position.count(Side.BLACK) == FEWEST_PIECES
        is_sure = bool(exact_plies) and (is_last_mill or value.plies > game.turns_left)
        return Claim(_DRAW, is_sure)
    return Claim(value, is_proven=False)


def move_claim(game: Game, move: Move, found: Value | None = None) -> Claim | None:
    """Return a move's value for the side that makes it, as `position_claim` does."""
    if game.outcome():
        return Claim(_DRAW)
    own = tablebase_for(game.rules).value(game.position)
    if own and own.result is Result.LOSS and not (found and found.plies):
        found = own
    claim = position_claim(game_after(game, move), found and found.after_move())
    return claim and claim._replace(value=claim.value.before_move())


def soundest(game: Game, moves: list[Move], found: dict[Move, Value] | None = None) -> list[Move]:
    """Return the moves, less those that repetition or the no-mill count makes worse than another.

    A search stops at a table's value, so it does not see the draws that lie beyond.
    """
    if not _seen_enough(game) and game.no_mill_turns_left is None:
        return moves
    claims = {move: move_claim(game, move, (found or {}).get(move)) for move in moves}
    ranks = {
        move: (claim.value.result, claim.is_proven * claim.value.result)
        for move, claim in claims.items()
        if claim
    }
    return [move for move in moves if move not in ranks or ranks[move] == max(ranks.values())]


def game_after(game: Game, move: Move) -> Game:
    """Return a copy of the game with one more move, which is known to be legal."""
    later = game.copy()
    later.moves.append(move)
    later.positions.append(game.rules.play(game.position, move))
    return later


def turns_assured(game: Game) -> int:
    """Return how many turns can be played, whatever they are, before a count of turns may draw."""
    rules, position = game.rules, game.position
    turns = min(game.turns_left, game.no_mill_turns_left or game.turns_left)
    if rules.no_mill and rules.must_place(position):
        turns = min(game.turns_left, position.white_hand + position.black_hand + rules.no_mill)
    # The removal that leaves three pieces may bring in a shorter limit, which starts afresh.
    if (limit := rules.no_mill_limit(_THREE_EACH)) and limit != rules.no_mill:
        spare = min(position.count(side) for side in Side) - FEWEST_PIECES
        turns = min(turns, limit + max(0, 2 * spare - 1))
    return turns


def turns_to_beat(game: Game, loser: Side) -> int:
    """Return the most turns that a win can take, if only the winner removes pieces."""
    position, quiet_left = game.position, game.no_mill_turns_left
    if quiet_left is None or position.white_hand + position.black_hand:
        return game.turns_left
    spare = position.count(loser) - FEWEST_PIECES
    return min(game.turns_left, quiet_left + spare * (game.rules.no_mill or game.turns_left))


def has_time_to_beat(game: Game, loser: Side) -> bool:
    """Tell whether the turns that are left are enough to take a side's pieces one by one."""
    spare = game.position.count(loser) - FEWEST_PIECES
    return PLIES_A_MILL * spare < turns_to_beat(game, loser)


def _draws_next(game: Game, is_losing: bool) -> bool:
    """Tell whether the side to move must draw at once, or may and would otherwise lose."""
    if turns_assured(game) > 1 and not _seen_enough(game):
        return False
    outcomes = (game_after(game, move).outcome() for move in game.legal_moves())
    return (any if is_losing else all)(each and not each.winner for each in outcomes)


def _may_repeat(game: Game, loser: Side, plies: int) -> bool:
    """Tell whether the quickest win could pass a position that draws by standing again.

    Each position on its way is lost for the same side, and nearer the end than the last.
    """
    for earlier in _seen_enough(game):
        if 0 < (way := _fewest_plies(game.position, earlier)) < plies:
            known = tablebase_for(game.rules).value(earlier)
            result = Result.LOSS if earlier.turn is loser else Result.WIN
            if not known or (known.result is result and way + (known.plies or 0) <= plies):
                return True
    return False


def _seen_enough(game: Game) -> list[Position]:
    """Return the positions that can stand again, and would then draw."""
    times = Counter(map(Position.unbarred, game.positions[-1 - quiet_turns(game.positions) :]))
    return [position for position in times if times[position] + 1 >= game.rules.repetitions]


def _fewest_plies(start: Position, end: Position) -> int:
    """Return a lower bound on the plies from one position to another with the same pieces."""
    own = (start.mover & ~end.pieces(start.turn)).bit_count()
    other = (start.other & ~end.pieces(start.turn.opponent)).bit_count()
    return 2 * max(own, other) if start.turn is end.turn else 2 * max(own - 1, other) + 1
