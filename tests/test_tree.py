import pytest
from hypothesis import given

from morris.errors import MorrisError
from morris.notation import parse_move, parse_position, write_move
from morris.records.limits import LONGEST_GAME
from morris.rules import Reason
from morris.tree import GameNode
from tests.records.examples import WON, only
from tests.strategies import games


def line(text):
    return [parse_move(word) for word in text.split()]


def mainline(node):
    return " ".join(write_move(each.move) for each in node.mainline())


@given(games())
def test_a_line_gives_back_its_game(game):
    root = GameNode(game.rules, game.start)
    end = root.add_line(game.moves)
    assert [node.position for node in end.path()] == game.positions
    assert end.path() == [root, *root.mainline()]
    assert (end.ply, end.game().moves) == (len(game.moves), game.moves)
    assert end.game().outcome() == game.outcome()


def test_another_move_branches_and_a_known_one_is_followed():
    root = GameNode()
    main, side = root.add_line(line("d6 f4 b4")), root.add_line(line("d6 d2 b4"))
    (first,) = root.variations
    assert first.variations == [main.parent, side.parent]
    assert root.add_line(line("d6 d2 b4")) is side
    assert mainline(root) == "d6 f4 b4"


def test_a_line_is_promoted_from_any_depth_and_can_be_removed():
    root = GameNode()
    for text in ("d6 f4", "a1 g7 d2"):
        root.add_line(line(text))
    side = root.add_line(line("a1 g7 b4"))
    side.promote_to_main()
    assert mainline(root) == "a1 g7 b4"
    side.parent.remove_variation(side)
    assert mainline(root) == "a1 g7 d2"
    root.remove_variation(root.variations[0])
    assert mainline(root) == "d6 f4"


@pytest.mark.parametrize(("moves", "fault"), [(["d6"], "point-taken"), (WON, "game-over")])
def test_an_illegal_move_is_refused_and_adds_nothing(moves, fault):
    end = GameNode().add_line(map(parse_move, moves))
    with pytest.raises(MorrisError, match=f"{fault} turn={len(moves) + 1}"):
        end.add_variation(parse_move("d6"))
    assert not end.variations


def test_the_longest_game_fits_and_plays_on_past_draws():
    root = GameNode(position=parse_position("W.W.W.W./......../B.B.B.B. w 0 0"))
    end = root.add_line(line("a7-d7 c5-d5 d7-a7 d5-c5") * (LONGEST_GAME // 4))
    end.promote_to_main()
    assert len(list(root.mainline())) == LONGEST_GAME
    assert end.game().outcome().reason is Reason.REPETITION


def test_a_record_becomes_a_tree_with_its_comments():
    root = only("{Ana's game} 1. d6 f4 {a crossing} 2. b4").tree()
    assert mainline(root) == "d6 f4 b4"
    assert [node.comment for node in (root, *root.mainline())] == [
        "Ana's game",
        "",
        "a crossing",
        "",
    ]
