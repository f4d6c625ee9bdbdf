"""Games and matches between two players."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import NamedTuple

from morris.arena.players import Player
from morris.engine.casual import pick
from morris.game import Game
from morris.rules import DEFAULT_RULES, Outcome, Rules, Side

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


class Played(NamedTuple):
    """A game of a match, and the side that the first player had."""

    game: Game
    side: Side
    outcome: Outcome


def match(
    first: Player,
    second: Player,
    games: int,
    seed: int = 0,
    rules: Rules = DEFAULT_RULES,
    opening_plies: int = OPENING_PLIES,
) -> Iterator[Played]:
    """Each random opening is played twice, so that both players have both sides of it."""
    for number in range(games):
        game_seed, swapped = (seed << 20) + number, number % 2
        game = random_opening(game_seed - swapped, opening_plies, rules)
        white, black = (second, first) if swapped else (first, second)
        outcome = play_out(game, white, black, game_seed)
        yield Played(game, Side.BLACK if swapped else Side.WHITE, outcome)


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
