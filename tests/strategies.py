"""Games and positions for properties, and the known cases."""

import json
from pathlib import Path
from random import Random

from hypothesis import assume
from hypothesis import strategies as st

from morris.board import point_set
from morris.family import FAMILY
from morris.game import Game
from morris.rules import DEFAULT_RULES, FEWEST_PIECES, Position, Rules, Side


def read_cases(name):
    lines = (Path(__file__).parent / "cases" / name).read_text().splitlines()
    return [json.loads(line) for line in lines]


RULE_CASES, FAMILY_CASES = read_cases("rules.jsonl"), read_cases("family.jsonl")

house_rules = st.builds(
    Rules, st.booleans(), st.sampled_from([3, 2]), st.sampled_from([200, 100, 400]), st.none()
)


@st.composite
def family_rules(draw):
    """Any game of the family, with any house rules."""
    game = draw(st.sampled_from(list(FAMILY.values())))
    no_mill = None if game.mill_wins else draw(st.sampled_from([None, 40, 100]))
    return game(*draw(house_rules)._replace(no_mill=no_mill))


@st.composite
def positions(draw, rules=DEFAULT_RULES):
    """Any position that a game may start from."""
    turn, hands = draw(st.sampled_from(Side)), st.just(0) | st.integers(0, rules.pieces)
    black_hand = draw(hands)
    white_hand = max(0, black_hand - (turn is Side.BLACK)) if rules.places_first else draw(hands)
    white, black = (
        draw(st.integers(max(0, FEWEST_PIECES - hand), rules.pieces - hand))
        for hand in (white_hand, black_hand)
    )
    points = draw(st.permutations(rules.board.points))
    pieces = point_set(points[:white]), point_set(points[white : white + black])
    position = Position(*pieces, turn, white_hand, black_hand, rules.board.grid)
    assume(not (rules.mill_wins and rules.board.in_mills(position.mover)))
    return position


@st.composite
def games(draw, starts=None, rules=house_rules):
    """Games of random moves, with mills favoured so that some are won."""
    rules = draw(rules)
    start = draw(st.just(rules.start) | positions(rules) if starts is None else starts)
    game = Game(rules=rules, start=start)
    rng = Random(draw(st.integers(0, 10**6)))
    for _ in range(draw(st.integers(0, 80))):
        if moves := game.legal_moves():
            weights = [1 if move.removed is None else 5 for move in moves]
            game.play(rng.choices(moves, weights)[0])
    return game
