"""Lessons, puzzles and their stored progress, on the built site."""

import json
from datetime import date, datetime
from itertools import count
from pathlib import Path

from morris.api import ask
from morris.learn import puzzle_file
from morris.learn.practice import daily_puzzle
from morris.learn.puzzles import Verdict
from morris.notation import write_move, write_position
from tests.browser.matches import settings_text
from tests.browser.records import downloaded, my_games

SAMPLE = Path(__file__).parent / "stored/learning.v1.json"
FAST = {"settings": settings_text(pace="fast")}
PHONE = {"width": 320, "height": 568}

# The tasks of each lesson. Where Black has a choice, the move that closes a mill is looked up.
COURSE = {
    "placing": ["a7", "d7"],
    "mill": ["d6xg4"],
    "protection": ["g1xe3", "b4xe4"],
    "blocking": ["f2", "d6"],
    "sliding": ["a4-a7", "f4-f2xa1"],
    "reopening": ["b6-b4", "b4-b6xd7"],
    "two-threats": ["f6", None],
    "flying": ["c3-g7", "a1-e3xb6"],
    "shutting-in": ["d2-d1"],
}

NO_ROOM = """Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
    apply(set, storage, pair) {
        if (window.full) throw new DOMException("No room", "QuotaExceededError");
        return set.apply(storage, pair);
    },
})"""


def says(tab, text):
    return tab.until(f"document.querySelector('#status').textContent.includes({json.dumps(text)})")


def shown(tab):
    return tab.run("({app}) => ({...app.state.scene, actions: null})")


def progress(tab):
    return json.loads(tab.stored("learning"))["value"]


def panel(tab):
    return tab.page.inner_text("#panel")


def status_fits(tab):
    return tab.page.eval_on_selector("#status", "line => line.scrollHeight <= line.clientHeight")


def open_lesson(tab, name):
    tab.act("lessons").page.click(f'[data-lesson="{name}"]')
    return tab.wait_for(f'[data-lesson="{name}"][aria-current]').wait("your-turn")


def posed(tab):
    """The puzzle on the board."""
    start = shown(tab.wait("your-turn").wait_for(".puzzle h2"))["game"]["start"]
    return next(e for e in puzzle_file.load() if write_position(e.position) == start).puzzle()


def open_puzzle(tab, wanted):
    """Open the puzzle of the first day that has such a one."""
    day = next(day for day in count() if wanted(daily_puzzle(puzzle_file.load(), day)))
    tab.run("({app}, day) => app.router.open('puzzles', day)", day)
    return posed(tab)


def solve(tab, puzzle):
    for _ in range(0, puzzle.plies or 1, 2):
        moves = tab.wait("your-turn").moves
        tab.play(ask("puzzles.hint", id=puzzle.id, moves=moves)["move"])
        if len(moves) + 1 < (puzzle.plies or 1):
            tab.wait_moves(len(moves) + 2)
    return tab.wait_for('[data-action="watch-line"]')


def test_a_newcomer_takes_the_whole_course_in_filipino_on_a_small_phone(visit):
    tab = visit("?lang=fil", storage=FAST, viewport=PHONE)
    tab.wait_for('[data-action="offer-lessons"]')
    assert not tab.page.locator("dialog").count()
    tab.act("offer-lessons")
    for name, moves in COURSE.items():
        tab.wait_for(f'[data-lesson="{name}"][aria-current]')
        for number, move in enumerate(moves):
            if number:
                tab.act("continue")
            legal = shown(tab.wait("your-turn"))["view"]["legal"]
            assert status_fits(tab), tab.status
            tab.play(move or next(each for each in legal if "x" in each)).wait("over")
            assert status_fits(tab), tab.status
            assert "learn." not in tab.page.inner_text(".game")
        if name != "shutting-in":
            tab.act("next-lesson")
    assert progress(tab)["lessons"] == list(COURSE)
    assert "Alam mo na ang buong laro" in panel(tab)
    tab.axe().act("play-game").wait_for('[data-action="offer-daily"]')
    assert shown(tab)["players"] == {"white": "person", "black": 1}


def test_a_lesson_by_keyboard_explains_a_slip_and_leaves_the_match_alone(visit):
    tab = visit(storage=FAST, color_scheme="dark").play("d6").wait_moves(2)
    match = tab.moves
    open_lesson(tab, "blocking")
    start, keys = tab.pieces, tab.page.keyboard

    tab.point("a7").focus()
    keys.press("Enter")
    says(tab, "Then Black closes a mill on f2").wait("your-turn").axe()
    assert tab.pieces == start
    assert "Black takes the piece on a7" in tab.page.text_content("#announcer")

    tab.point("f2").focus()
    keys.press("Enter")
    says(tab, "Blocked!").wait_for('[data-action="continue"]:focus')
    keys.press("Enter")
    says(tab, "harder to see").wait_for("#board :focus")

    # Leaving while a slip is being shown must stop the show.
    tab.play("g7").go("play").wait("your-turn")
    assert (tab.moves, tab.stored("learning")) == (match, None)

    open_lesson(tab, "protection").tap("g1").wait("remove").tap("d6")
    assert "in a mill" in tab.status


def test_a_puzzle_answers_a_wrong_move_gives_hints_and_shows_its_lines(visit):
    tab = visit(storage=FAST)
    puzzle = open_puzzle(tab, lambda entry: entry.goal == "draw" and entry.grade == 2)
    start, right, trap = tab.axe().pieces, puzzle.solutions[0], puzzle.trap
    assert "holds the draw" in tab.status

    says(tab.play(write_move(trap.move)), f"{write_move(trap.move)} loses").wait("your-turn")
    assert f"answers {write_move(trap.line[0])}" in tab.status
    assert tab.pieces == start

    says(tab.act("puzzle-hint"), "Hint").wait("your-turn")
    assert write_move(right.move) not in tab.status
    says(tab.act("puzzle-hint"), f"Play {write_move(right.move)}.")

    says(solve(tab, puzzle), "Best play draws.").axe()
    assert tab.moves == [write_move(move) for move in (right.move, *right.line)]
    says(tab.act("why-not"), "can force a win")
    assert tab.moves == [write_move(move) for move in (trap.move, *trap.line)]
    assert progress(tab)["results"] == [{"id": puzzle.id, "grade": 2, "solved": False}]

    puzzle = open_puzzle(tab, lambda entry: entry.plies == 5)
    assert "in 3 moves" in tab.status
    tab.play(write_move(puzzle.solutions[0].move)).wait_moves(2).wait("your-turn")
    played = tab.moves
    verdicts = {
        ask("puzzles.move", id=puzzle.id, moves=played, move=move)["verdict"]: move
        for move in shown(tab)["view"]["legal"]
    }
    says(tab.play(verdicts[Verdict.ESCAPES]), "doesn't win in time").wait("your-turn")
    assert tab.moves == played
    tab.play(verdicts[Verdict.SOLVES]).wait_moves(4)
    tab.play(ask("puzzles.hint", id=puzzle.id, moves=tab.moves)["move"])
    says(tab, "Solved!").wait("over")
    assert shown(tab)["outcome"]["winner"] == puzzle.position.turn


def test_puzzles_follow_the_player_the_players_choice_and_the_calendar(visit):
    tab = visit(storage=FAST, timezone_id="Asia/Manila").act("puzzles")
    grades = []
    for _ in range(3):
        puzzle = posed(tab)
        grades.append(puzzle.grade)
        solve(tab, puzzle).act("next-puzzle")
    assert [*grades, posed(tab).grade] == [1, 1, 1, 2]
    assert "3 of 3 · In a row: 3" in panel(tab)

    tab.act("choose-puzzles").page.select_option("[name=grade]", "4")
    tab.page.select_option("[name=theme]", "shut-in")
    puzzle = posed(tab.axe().act("start-puzzles"))
    assert (puzzle.grade, "shut-in" in puzzle.themes) == (4, True)

    # In Manila it is already the next morning.
    tab.page.clock.set_fixed_time(datetime.fromisoformat("2027-03-01T23:00Z"))
    day = (date(2027, 3, 2) - date(1970, 1, 1)).days
    puzzle = posed(tab.go("play").act("offer-daily"))
    assert puzzle.id == daily_puzzle(puzzle_file.load(), day).id
    solve(tab, puzzle).go("play")
    assert progress(tab)["days"] == [day]
    assert not tab.page.locator('[data-action="offer-daily"]').count()


def test_progress_opens_whole_and_is_never_written_over_unseen(visit):
    sample = SAMPLE.read_text().strip()
    kept = json.loads(sample)["value"]
    tab = visit(storage=FAST | {"learning": sample}, script=NO_ROOM)
    backup = json.loads(downloaded(my_games(tab), "back-up"))
    assert kept.pop("day") == 0
    assert backup["stored"]["learning"]["value"].items() >= kept.items()
    tab.act("close").act("lessons").wait_for(".course")
    assert tab.page.locator(".course .done").count() == len(kept["lessons"]) > 0

    cut = sample[: sample.rindex('"solved"')]
    tab.store("learning", cut).act("lessons").wait_for("#notice p")
    assert "damaged" in tab.notice
    assert tab.stored("learning.aside.1") == cut
    assert progress(tab)["lessons"] == kept["lessons"]
    assert progress(tab)["results"] == kept["results"][:-1] != []

    tab.page.evaluate("window.full = true")
    open_lesson(tab, "shutting-in").play("d2-d1").wait("over")
    assert "storage is full" in tab.notice
    tab.page.evaluate("window.full = false")
    open_lesson(tab, "mill").play("d6xg4").wait("over")
    assert (tab.notice, "shutting-in" in progress(tab)["lessons"]) == ("", True)

    newer = '{"version":3,"value":"of some later shape"}'
    open_lesson(tab.store("learning", newer), "mill").play("d6xg4").wait("over")
    assert "newer version" in tab.notice
    assert tab.stored("learning") == newer


def test_puzzles_that_fail_to_download_can_be_tried_again(visit, host):
    host.fault("puzzles", "missing")
    tab = visit(storage=FAST)
    tab.allow_errors("404")
    tab.act("puzzles").wait("failed")
    assert "puzzles.bin" in tab.notice
    host.mend()
    assert posed(tab.act("retry")).grade == 1
