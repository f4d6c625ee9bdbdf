from hypothesis import given
from hypothesis import strategies as st

from morris.board import (
    STANDARD_BOARD,
    point_set,
    points_in,
    transformed,
)

DRAWN_LINES = [
    *("a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4", "e4 f4 g4", "c3 d3 e3", "b2 d2 f2"),
    *("a1 d1 g1", "a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5"),
    *("f2 f4 f6", "g1 g4 g7"),
]
point_sets = st.integers(0, STANDARD_BOARD.every_point)


def pieces(names):
    return point_set(map(STANDARD_BOARD.names.index, names.split()))


def test_the_lines_are_the_sixteen_that_are_drawn():
    assert sorted(STANDARD_BOARD.mills) == sorted(map(pieces, DRAWN_LINES))
    assert {STANDARD_BOARD.names[middle] for _, middle, _ in STANDARD_BOARD.lines} == {
        line.split()[1] for line in DRAWN_LINES
    }


def test_neighbours_are_next_to_each_other_on_a_line():
    drawn = set()
    for first, middle, last in map(str.split, DRAWN_LINES):
        drawn |= {(first, middle), (middle, first), (middle, last), (last, middle)}
    found = {
        (STANDARD_BOARD.names[one], STANDARD_BOARD.names[other])
        for one in STANDARD_BOARD.points
        for other in points_in(STANDARD_BOARD.neighbours[one])
    }
    assert found == drawn


def test_sixteen_symmetries_keep_the_lines_and_the_neighbours():
    assert len(set(STANDARD_BOARD.symmetries)) == 16
    assert STANDARD_BOARD.symmetries[0] == tuple(STANDARD_BOARD.points)
    for symmetry in STANDARD_BOARD.symmetries:
        assert {transformed(mill, symmetry) for mill in STANDARD_BOARD.mills} == set(
            STANDARD_BOARD.mills
        )
        for point in STANDARD_BOARD.points:
            assert (
                transformed(STANDARD_BOARD.neighbours[point], symmetry)
                == STANDARD_BOARD.neighbours[symmetry[point]]
            )


def test_only_complete_lines_are_mills():
    assert STANDARD_BOARD.in_mills(pieces("a7 d7 g7 g4 g1 d6 d5 b2")) == pieces(
        "a7 d7 g7 g4 g1 d6 d5"
    )
    assert STANDARD_BOARD.in_mills(pieces("a7 b6 c5")) == 0
    assert STANDARD_BOARD.in_mills(pieces("b4 c4 e4")) == 0


@given(point_sets)
def test_a_point_set_is_its_points(some):
    assert point_set(points_in(some)) == some


@given(point_sets, st.sampled_from(STANDARD_BOARD.points))
def test_a_piece_completes_a_mill_when_it_then_stands_in_one(some, point):
    assert STANDARD_BOARD.completes_mill(some, point) == (
        point in points_in(STANDARD_BOARD.in_mills(some | 1 << point))
    )
