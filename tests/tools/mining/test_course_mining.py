from random import Random

from morris.coach.ideas import Idea, followers
from morris.engine.values import Result
from morris.game import Game
from morris.notation import parse_position
from morris.rules import DEFAULT_RULES
from morris.tools.measure.ideas import Trial, try_ideas
from morris.tools.mining.course import Recipe, mine


def test_a_mined_study_gives_every_move_its_exact_result(solution):
    start, goal, branches = mine(solution, Idea.THREE_EACH, Recipe(3, 3), Random("three-each 0 1"))
    results = {move: branches[move,].result for move in DEFAULT_RULES.legal_moves(start)}
    assert (goal, results) == (Result.WIN, solution.move_results(start))
    winning = {move for move in results if results[move] is goal}
    assert winning == set(followers(DEFAULT_RULES, start, Idea.THREE_EACH))


def test_an_idea_is_measured_against_the_other_moves_and_the_other_blocks(solution):
    # Any of three pieces can block on g1, and only the one from e5 wins.
    game = Game(start=parse_position("..BB.W../...W..../..WB.... w 0 0"))
    found = try_ideas(solution, [game, game])
    assert found[Idea.THREE_EACH] == ([Trial(1, 0)], [Trial(1, 0)])
    assert found[Idea.ROOM] == ([], [])
