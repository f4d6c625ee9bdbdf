import pytest

from morris.game import Game
from morris.notation import parse_move, parse_point
from morris.rules import Rules, Side
from morris.tools.measure.matches import Score, match, paired_openings, play_out
from morris.tools.measure.players import Beginner, Level


def test_a_game_is_played_to_its_end():
    game = Game(rules=Rules(turn_limit=100))
    assert play_out(game, Level(2), Beginner(), seed=1) == game.outcome()
    assert 5 < len(game.moves) <= 100


def test_each_opening_is_played_with_both_colours_and_a_seed_repeats():
    games = list(match(Level(2), Level(1), paired_openings(4, seed=5)))
    assert [played.side for played in games] == [Side.WHITE, Side.BLACK] * 2
    openings = [played.game.moves[:2] for played in games]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    again = match(Level(2), Level(1), paired_openings(4, seed=5))
    assert [played.game.moves for played in again] == [played.game.moves for played in games]


def test_the_score_is_the_first_players():
    score = Score()
    for played in match(Level(2), Beginner(0, 0), paired_openings(6)):
        score = score.after(played)
    assert score.wins >= 5
    assert sum(score) == 6
    assert Score(6, 2, 2).share == pytest.approx(0.7)
    assert Score(2, 0, 2).error == pytest.approx(0.25)


@pytest.mark.parametrize(("moves", "share"), [("a7 b6 d7 e4", 0.75), ("b6 a7 e4 d7", 0.5)])
def test_the_beginner_sees_some_mills(moves, share):
    game = Game(map(parse_move, moves.split()))
    targets = [Beginner().choose(game, seed).move.target for seed in range(600)]
    assert targets.count(parse_point("g7")) / 600 == pytest.approx(share, abs=0.07)
