"""Games and matches between two players."""

from collections.abc import Iterable, Iterator
from math import sqrt
from random import Random
from typing import NamedTuple

from morris.engine.casual import pick
from morris.game import Game
from morris.rules import DEFAULT_RULES, Outcome, Rules, Side
from morris.tools.measure.players import Player

OPENING_PLIES = 2


def play_out(game: Game, white: Player, black: Player, seed: int) -> Outcome:
    """Play this game to its end, adding the moves to it."""
    players = {Side.WHITE: white, Side.BLACK: black}
    while not (outcome := game.outcome()):
        game.play(players[game.position.turn].choose(game, seed).move)
    return outcome


def random_opening(seed: int, plies: int, rules: Rules = DEFAULT_RULES) -> Game:
    game, rng = Game(rules=rules), Random(f"opening {seed}")
    for _ in range(plies):
        game.play(pick(game.legal_moves(), rng))
    return game


class Opening(NamedTuple):
    """How a game of a match begins, the side that the first player takes, and the players' seed."""

    game: Game
    side: Side
    seed: int


class Played(NamedTuple):
    """A game of a match, and the side that the first player had."""

    game: Game
    side: Side
    outcome: Outcome


def paired_openings(
    games: int, seed: int = 0, rules: Rules = DEFAULT_RULES, plies: int = OPENING_PLIES
) -> Iterator[Opening]:
    """Yield each random opening twice, so that both players have both sides of it."""
    for number in range(games):
        game_seed, swapped = (seed << 20) + number, number % 2
        game = random_opening(game_seed - swapped, plies, rules)
        yield Opening(game, Side.BLACK if swapped else Side.WHITE, game_seed)


def match(first: Player, second: Player, openings: Iterable[Opening]) -> Iterator[Played]:
    for game, side, seed in openings:
        white, black = (first, second) if side is Side.WHITE else (second, first)
        yield Played(game, side, play_out(game, white, black, seed))


class Score(NamedTuple):
    """The first player's results."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def after(self, played: Played) -> "Score":
        winner = played.outcome.winner
        return Score(
            self.wins + (winner is played.side),
            self.draws + (winner is None),
            self.losses + (winner is played.side.opponent),
        )

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def error(self) -> float:
        """The standard error of the share."""
        mean_square = (self.wins + self.draws / 4) / sum(self)
        return sqrt(max(0, mean_square - self.share**2) / sum(self))
