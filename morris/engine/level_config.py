"""The settings in which the searching levels differ."""

from typing import NamedTuple


class LevelConfig(NamedTuple):
    node_limit: int
    eval_noise: int
    """The standard deviation of the error that is added to each root move's score."""
    sees_short_wins: bool = True
    sets_traps: bool = True
    has_book: bool = True
    has_endgames: bool = True
