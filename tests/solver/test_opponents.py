from morris.arena.matches import Opening, match
from morris.arena.players import Level, Limit
from morris.engine.parts import parts_for
from morris.game import Game
from morris.notation import parse_position
from morris.rules import DEFAULT_RULES, Side
from morris.solver.compiled import CompiledNet
from morris.solver.opponents import PerfectPlayer
from tests.coach.examples import THREES


def test_the_solution_plays_in_a_match_and_wins_by_the_shortest_way(solution):
    opening = Opening(Game(start=parse_position(THREES)), Side.BLACK, seed=0)
    (played,) = match(Level(7), PerfectPlayer(solution), [opening])
    assert (played.outcome.winner, len(played.game.moves)) == (Side.WHITE, 3)


def test_a_level_that_is_handed_compiled_nets_uses_them_and_searches_alike():
    game = Game(start=parse_position("WB.B..../.W.W.B.W/WBWB.WB. b 2 3"))
    compiled = Level(7, Limit(1_000), parts_for(DEFAULT_RULES, CompiledNet))
    assert compiled.choose(game, seed=0) == Level(7, Limit(1_000)).choose(game, seed=0)
    assert {type(net) for net in compiled.parts.evaluator.nets.values()} == {CompiledNet}
