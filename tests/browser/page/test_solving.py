"""One puzzle: wrong moves, hints, and what follows the solution."""

import pytest

from morris.learn import puzzle_file
from morris.learn.themes import most_telling
from morris.notation import write_move
from tests.browser.puzzles import open_puzzle, posed, progress, says, solve
from tests.learn.player import Posed


@pytest.fixture
def tab(tab):
    tab.page.set_viewport_size({"width": 360, "height": 640})
    yield tab
    tab.store("learning", "")


def test_a_wrong_move_is_refuted_hints_are_given_and_the_lines_are_shown(tab):
    puzzle = open_puzzle(tab, lambda entry: entry.goal == "draw" and entry.grade == 2)
    start, right, trap = tab.pieces, puzzle.solutions[0], puzzle.trap
    assert "holds the draw" in tab.status

    says(tab.play(write_move(trap.move)), f"{write_move(trap.move)} loses").wait("your-turn")
    assert f"replies {write_move(trap.line[0])}" in tab.status
    assert tab.status.endswith("Try again. Find the move that holds the draw.")
    assert tab.in_sight("#board, #status, #bar button")
    assert tab.pieces == start

    says(tab.act("hint"), "Hint").wait("your-turn")
    assert write_move(right.move) not in tab.status
    says(tab.act("hint"), f"Play {write_move(right.move)}.")

    says(solve(tab), "Best play draws.")
    assert tab.moves == [write_move(move) for move in (right.move, *right.line)]
    assert tab.in_sight("#status, #bar button")
    says(tab.act("why-not"), "loses")
    assert tab.moves == [write_move(move) for move in (trap.move, *trap.line)]
    says(tab.act("watch-line").act("step-last"), "can force a win")
    assert progress(tab)["results"] == [{"id": puzzle.id, "grade": 2, "solved": False}]


def test_a_win_is_played_out_survives_a_visit_elsewhere_and_leads_to_its_lesson(tab):
    puzzle = open_puzzle(tab, lambda e: e.plies == 3 and most_telling(e.themes)[0] == "shut-in")
    assert "in 2 moves" in tab.status
    played = tab.play(write_move(puzzle.solutions[0].move)).wait_moves(2).wait("your-turn").moves

    tab.go("play").wait_moves(0).go("puzzles").wait_address(f"#puzzles/{puzzle.id}")
    assert (posed(tab), tab.moves) == (puzzle, played)
    assert "1 move to go." in tab.status
    verdicts = {
        verdict["stands"]: move
        for move, verdict in Posed(f"puzzles/{puzzle.id}", {"id": puzzle.id, "moves": played})
        .verdicts()
        .items()
    }
    says(tab.play(verdicts[False]), "doesn't win in time").wait("your-turn")
    assert tab.moves == played

    says(tab.play(verdicts[True]), "Solved!").wait_for('[data-ending="won"]')
    assert tab.page.locator("#bar .primary").all_inner_texts() == ["Continue"]
    assert tab.wait_for(".tags a").in_sight(".tags a:first-of-type")
    tab.click(tab.page.get_by_role("link", name="Shutting in")).wait_address("#learn/shutting-in")
    says(tab.wait("your-turn").back(), "Solved!")


@pytest.mark.parametrize(("way", "shared"), [("", ""), ("daily/", "daily/"), ("missed/", "")])
def test_sharing_a_solved_puzzle_keeps_its_solution_back(tab, way, shared):
    entry = next(each for each in puzzle_file.load() if each.plies == 1)
    solve(tab.follow(f"puzzles/{way}{entry.id}")).act("share-puzzles")
    fields = tab.page.locator("dialog[open] :is(input, textarea)").all()
    assert [each.input_value() for each in fields] == [f"{tab.url}#puzzles/{shared}{entry.id}"]
    assert not tab.page.locator('[data-action="share-game"]').count()


def test_a_puzzle_is_shared_from_the_menu_before_it_is_solved(tab):
    address = f"puzzles/{puzzle_file.load()[0].id}"
    posed(tab.follow(address))
    tab.act("menu").act("share-puzzles")
    assert tab.page.input_value("dialog[open] input") == f"{tab.url}#{address}"


def test_an_address_without_a_puzzle_says_so_and_loses_nothing(tab):
    stored = (
        '{"version":1,"value":{"lessons":[],"graduated":false,"day":0,"grade":0,"theme":"gone",'
        '"results":[{"id":"00000000000007","grade":1,"solved":false}]}}'
    )
    says(tab.store("learning", stored).follow("puzzles/00000000000007"), "isn't here").axe()
    says(tab.follow("puzzles/missed"), "No missed puzzles")
    posed(tab.act("continue"))
    assert "No new puzzle has the grade and theme" in tab.notice
    assert tab.stored("learning") == stored

    tab.act("choose-puzzles").page.select_option("[name=grade]", "4")
    tab.page.select_option("[name=theme]", "room")
    puzzle = posed(tab.axe().act("start-puzzles").wait_for(".about .tags"))
    assert (puzzle.grade, "room" in puzzle.themes) == (4, True)
    assert [result["id"] for result in progress(tab)["results"]] == ["00000000000007"]


def test_a_hint_during_a_removal_names_only_the_piece_to_take(tab):
    tab.follow("learn/mill").wait_for("[data-mode=lesson]").wait("your-turn").tap("d6")
    point = says(tab.act("hint"), "Take the piece on").status.rstrip(".")[-2:]
    assert point not in tab.tap(point).wait_for("#bar .primary").pieces


def test_a_flipped_game_never_turns_a_puzzle(tab):
    tab.act("flip")
    try:
        open_puzzle(tab, lambda entry: entry.goal == "draw" and entry.grade == 2)
        says(solve(tab), "Best play draws.")
        assert tab.point("a1").bounding_box()["x"] < 100
        assert not tab.page.locator("[data-action=flip]").count()
    finally:
        tab.go("play").wait_address("").act("flip")


def test_an_example_keeps_its_arrow_after_a_wrong_move(tab):
    tab.follow("learn/crossing-points").wait_for("[data-mode=lesson]").play("a7")
    says(tab, "a7").wait("your-turn").wait_for("#board .advice .hint")
