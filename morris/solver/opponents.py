"""Players that read the solved tables, and the games that they put the engine through."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from morris.arena.matches import Played, play_out, random_opening
from morris.arena.players import Player
from morris.engine.casual import pick
from morris.engine.levels import SearchInfo
from morris.engine.values import Result
from morris.game import Game
from morris.rules import Move, Position, Side, play
from morris.solver.games import sensible_games
from morris.solver.solution import Solution

WHIM = 0.15
"""How far chance may lift one trap's share of losing replies above another's."""
SHORTEST_WIN = 10


class TrapSetter(NamedTuple):
    """Wins by the shortest way, loses by the longest, and draws by the most treacherous."""

    solution: Solution

    def choose(self, game: Game, seed: int) -> SearchInfo:
        rng = Random(f"traps {seed} {len(game.moves)}")
        scores = self.solution.move_scores(game.position)
        best = max(scores.values())
        moves = [move for move, score in scores.items() if score == best]
        if best:
            return SearchInfo(pick(moves, rng))
        return SearchInfo(
            max(moves, key=lambda move: self._danger(game.position, move) + WHIM * rng.random())
        )

    def _danger(self, position: Position, move: Move) -> float:
        replies = self.solution.move_scores(play(position, move)).values()
        return sum(score < 0 for score in replies) / len(replies)


def drawn_games(solution: Solution, player: Player, numbers: range) -> Iterator[Played]:
    """Games against the trap setter, from two random placements, with each colour in turn."""
    for number in numbers:
        game = random_opening(number, plies=2)
        assert solution.value(game.position).result is Result.DRAW
        yield _played(solution, player, game, Side.BLACK if number % 2 else Side.WHITE, number)


def won_games(solution: Solution, player: Player, numbers: range) -> Iterator[Played]:
    """Games against the longest defence, from the first won position of a sensible game."""
    for number in numbers:
        game = next(
            filter(None, (_when_won(solution, each) for each in sensible_games(solution, number)))
        )
        yield _played(solution, player, game, game.position.turn, number)


def _when_won(solution: Solution, game: Game) -> Game | None:
    """Only a win that is no formality, and that best play finishes within the turn limit."""
    for ply, position in enumerate(game.positions):
        result, plies = solution.value(position)
        if result is Result.WIN and plies:
            fits = SHORTEST_WIN < plies <= game.rules.turn_limit - ply
            return game.after(ply) if fits else None
    return None


def _played(solution: Solution, player: Player, game: Game, side: Side, seed: int) -> Played:
    players = [player, TrapSetter(solution)]
    white, black = players if side is Side.WHITE else players[::-1]
    return Played(game, side, play_out(game, white, black, seed))
