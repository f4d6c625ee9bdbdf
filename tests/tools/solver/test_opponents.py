from morris.game import Game
from morris.notation import parse_position
from morris.rules import Side
from morris.tools.measure.matches import Opening, match
from morris.tools.measure.players import Level
from morris.tools.solver.opponents import PerfectPlayer
from tests.coach.examples import THREES


def test_the_solution_plays_in_a_match_and_wins_by_the_shortest_way(solution):
    opening = Opening(Game(start=parse_position(THREES)), Side.BLACK, seed=0)
    (played,) = match(Level(7), PerfectPlayer(solution), [opening])
    assert (played.outcome.winner, len(played.game.moves)) == (Side.WHITE, 3)
