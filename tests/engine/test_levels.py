from itertools import pairwise

import pytest
from hypothesis import assume, given, settings

from morris.engine.levels import LEVELS, choose_move, search_move
from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move, parse_position
from morris.rules import DEFAULT_RULES, Reason, Rules, Side
from morris.tools.measure.matches import play_out
from morris.tools.measure.players import Level, Limit
from tests.engine.plain_search import wins, wins_with
from tests.strategies import games

TOP = LEVELS[-1]


@pytest.fixture(scope="module")
def short_wins():
    """The last won positions of games between the easy levels, with and without flying."""
    found = []
    for seed in range(24):
        game = Game(rules=Rules(flying=seed % 2 == 0))
        play_out(game, Level(2), Level(1 + seed % 3 // 2), seed)
        for turn in range(len(game.moves) - 3, len(game.moves)):
            position = game.positions[turn]
            if plies := next((n for n in (1, 3) if wins(position, n, game.rules)), None):
                found.append((Game(rules=game.rules, start=position), plies))
    assert min(sum(plies == length for _, plies in found) for length in (1, 3)) >= 8
    return found


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=25)
@given(game=games())
def test_every_report_is_a_legal_move_from_the_first(level, game):
    assume(not game.outcome())
    assert {info.move for info in search_move(game, level, 1, 500)} <= set(game.legal_moves())


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_a_game_and_openings_vary(level):
    def opening(seed):
        game = Game()
        for _ in range(4):
            game.play(choose_move(game, level, seed, 300))
        return tuple(game.moves)

    assert opening(1) == opening(1)
    assert len({opening(seed) for seed in range(6)}) >= 5


@pytest.mark.parametrize("level", LEVELS[3:])
def test_wins_in_one_and_three_plies_are_found(short_wins, level):
    for seed, (game, plies) in enumerate(short_wins):
        move = choose_move(game, level, seed)
        assert wins_with(game.position, move, plies, game.rules)


def test_slices_are_short_and_the_node_limit_is_kept():
    game = Game(start=parse_position("WB.B..../.W.W.B.W/WBWB.WB. b 2 3"))
    counts = [info.nodes for info in search_move(game, TOP, 0, 5_000)]
    assert 5_000 <= counts[-1] < 5_600
    assert max(later - earlier for earlier, later in pairwise([0, *counts])) < 600


def test_a_forced_move_needs_no_search():
    forced = Game(start=parse_position("WWWWB..B/.B....../........ w 0 0"))
    assert len(forced.legal_moves()) == 1
    assert [info.nodes for info in search_move(forced, TOP, 0)] == [0]


@pytest.mark.parametrize("level", LEVELS)
def test_the_choice_stays_among_the_moves_given(level):
    among = [parse_move("a1"), parse_move("g7")]
    assert {info.move for info in search_move(Game(), level, 0, 500, among)} <= set(among)


@pytest.mark.parametrize("flying", [True, False])
def test_a_won_game_is_finished(flying):
    start = parse_position("WWW.W.../.W.W..../B.B.BW.B w 0 0")
    game = Game(rules=Rules(flying=flying), start=start)
    player = Level(TOP, Limit(3_000))
    assert play_out(game, player, player, seed=0).winner is Side.WHITE


def test_a_lost_side_takes_a_draw_by_repetition_and_the_winner_avoids_it():
    start = parse_position("WW.W.W../.W...W.W/B.B.B.B. b 0 0")
    there_and_back = [parse_move(text) for text in ("c5-d5", "a7-a4", "d5-c5", "a4-a7")]
    twice = there_and_back * 2
    assert choose_move(Game(twice[:7], start=start), TOP, 0, 2_000) != twice[7]
    game = Game([*twice[1:], twice[0]][:7], start=DEFAULT_RULES.play(start, twice[0]))
    game.play(choose_move(game, TOP, 0, 2_000))
    assert game.outcome().reason is Reason.REPETITION


def test_no_move_is_given_at_a_level_or_in_a_game_that_has_none():
    with pytest.raises(MorrisError, match="no-such-level"):
        choose_move(Game(), TOP + 1, 0)
    with pytest.raises(MorrisError, match="game-over"):
        choose_move(Game(start=parse_position("WWWWB..B/.B.B..../........ w 0 0")), TOP, 0)
