"""Games and positions for properties, and the known cases."""

import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from morris.board import POINTS, point_set
from morris.game import Game
from morris.rules import FEWEST_PIECES, PIECES, START, Position, Rules, Side

RULE_CASES = [
    json.loads(line)
    for line in (Path(__file__).parent / "cases/rules.jsonl").read_text().splitlines()
]

house_rules = st.builds(
    Rules, st.booleans(), st.sampled_from([3, 2]), st.sampled_from([200, 100, 400])
)


@st.composite
def positions(draw):
    """Any position that a game may start from."""
    turn = draw(st.sampled_from(Side))
    black_hand = draw(st.just(0) | st.integers(0, PIECES))
    white_hand = max(0, black_hand - (turn is Side.BLACK))
    white, black = (
        draw(st.integers(max(0, FEWEST_PIECES - hand), PIECES - hand))
        for hand in (white_hand, black_hand)
    )
    points = draw(st.permutations(POINTS))
    pieces = point_set(points[:white]), point_set(points[white : white + black])
    return Position(*pieces, turn, white_hand, black_hand)


@st.composite
def games(draw, starts=None, rules=house_rules):
    """Games of random moves, with mills favoured so that some are won."""
    start = draw(st.just(START) | positions() if starts is None else starts)
    game = Game(rules=draw(rules), start=start)
    rng = Random(draw(st.integers(0, 10**6)))
    for _ in range(draw(st.integers(0, 80))):
        if moves := game.legal_moves():
            weights = [1 if move.removed is None else 5 for move in moves]
            game.play(rng.choices(moves, weights)[0])
    return game
