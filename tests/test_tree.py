import pytest
from hypothesis import given

from morris.errors import MorrisError
from morris.game import Game
from morris.notation import parse_move
from morris.tree import GameTree
from tests.records.examples import WON, only
from tests.strategies import games


@given(games())
def test_a_tree_gives_back_its_game(game):
    tree = GameTree(game)
    assert tree.mainline() == [node.ply for node in tree.nodes]
    assert tree.game().positions == [node.position for node in tree.nodes] == game.positions


def test_another_move_branches_and_the_first_stays_the_main_line():
    tree = GameTree(Game(map(parse_move, ["d6", "f4"])))
    side = tree.add_variation(1, parse_move("d2"))
    assert tree.nodes[1].variations == [2, side]
    assert tree.mainline() == [0, 1, 2]


@pytest.mark.parametrize(("moves", "fault"), [(["d6"], "point-taken"), (WON, "game-over")])
def test_an_illegal_move_is_refused_and_adds_nothing(moves, fault):
    tree = GameTree(Game(map(parse_move, moves)))
    with pytest.raises(MorrisError, match=f"{fault} turn={len(moves) + 1}"):
        tree.add_variation(len(moves), parse_move("d6"))
    assert len(tree.nodes) == len(moves) + 1


def test_a_record_becomes_a_tree_with_its_comments():
    tree = only("{Ana's game} 1. d6 f4 {a crossing} (1... d2 {aside}) 2. b4").tree()
    assert [node.comment for node in tree.nodes] == ["Ana's game", "", "a crossing", "", "aside"]
    assert tree.comments() == {0: "Ana's game", 2: "a crossing"}
