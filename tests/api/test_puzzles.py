"""The page's requests about puzzles."""

from itertools import count

import pytest

from morris.api import ask
from morris.api.exercise.puzzle import all_puzzles
from morris.errors import MorrisError
from morris.learn import puzzle_file
from morris.learn.lessons import COURSES
from morris.learn.practice import NEWCOMER, daily_puzzle
from morris.learn.puzzles import GRADES, Verdict
from morris.learn.themes import IDEAS, LESSONS, THEMES, most_telling
from morris.notation import write_move
from tests.learn.player import WORDS, Posed, all_words, keys, said

DAY = next(
    day
    for day in count(21_000)
    if not any(daily_puzzle(puzzle_file.load(), day + later).plies for later in (0, 1))
)
"""The first of two days whose puzzles take one move."""


def next_puzzle(state=None, **given):
    """Return the puzzle that is posed, and whether the page says that it is only the nearest."""
    posed = Posed("puzzles", state, **given)
    [entry] = (each for each in all_puzzles() if each.id == posed.visit["state"]["id"])
    return entry, "notice" in posed.task


def daily(day):
    return Posed("puzzles/daily", today=day).visit["state"]["id"]


def first(plies, grade):
    entries = puzzle_file.load()
    return next(each for each in entries if (each.plies, each.grade) == (plies, grade)).puzzle()


def test_draws_come_once_the_player_is_no_newcomer():
    results = [{"id": f"{number}", "grade": 1, "solved": True} for number in range(NEWCOMER)]
    assert "draw" in {next_puzzle(results=results, seed=seed)[0].goal for seed in range(30)}


def test_the_card_and_the_missed_leave_out_a_puzzle_that_is_gone():
    one, two, three = (entry.id for entry in puzzle_file.load()[:3])
    goes = {"gone": False, one: False, two: False, three: True}
    results = [{"id": key, "grade": 1, "solved": solved} for key, solved in goes.items()]
    progress = {"results": results, "solvedLater": [one], "days": [7, 8]}
    posed = Posed("puzzles/missed", {"skipped": two}, today=9, **progress)
    assert posed.task["address"] == f"puzzles/missed/{two}"
    assert [each["name"] for each in posed.task["buttons"] if each.get("disabled")] == ["skip"]
    told = {"Streak: 2 days", "1 to try again", "Solved at the first try: 1 of 4"}
    assert told <= set(all_words(posed.card()))
    none = Posed("puzzles/missed", results=results, solvedLater=[one, two])
    assert said(none.advice).startswith("No missed puzzles")


def test_every_theme_grade_and_verdict_has_words_and_every_lesson_exists():
    choices = ask("learn.puzzle_choices")
    assert len(all_words(choices)) == len(THEMES)
    groups = {"clue": IDEAS, "grade": GRADES, "themes": choices["themes"]}
    assert {f"puzzle.{group}.{name}" for group in groups for name in groups[group]} <= WORDS.keys()
    judged = set(Verdict) - {Verdict.SOLVES, Verdict.MISSES}
    assert {f"exercise.wrong.{one}" for one in judged} <= WORDS.keys()
    assert set(LESSONS.values()) <= {name for course in COURSES for name in course}


def test_only_the_first_hint_names_the_puzzles_idea():
    short = (entry for entry in puzzle_file.load() if entry.plies == 3)
    entry = next(each for each in short if most_telling(each.themes)[0] == "double-threat")
    start = Posed(f"puzzles/{entry.id}")
    later = start.play(start.hinted_move())
    clues = [keys(each.hint()["steps"][0]) for each in (start, later)]
    assert ["puzzle.clue.double-threat" in clue for clue in clues] == [True, False]
    themes = later.play(later.hinted_move()).card()["rows"][0]
    assert themes["links"][0]["address"] == "learn/double-threat"


def test_a_chosen_grade_or_theme_is_given():
    assert [next_puzzle(grade=grade)[0].grade for grade in GRADES] == list(GRADES)
    for theme in THEMES:
        assert theme in next_puzzle(theme=theme)[0].themes
    assert next_puzzle(theme="one that is gone") == (next_puzzle()[0], True)
    assert not next_puzzle(grade=4, theme="shut-in")[1]
    assert next_puzzle(grade=1, theme="sacrifice")[1]


def test_a_card_has_the_chosen_grade_and_theme_only_where_they_fit():
    choice = {"grade": 1, "theme": "shut-in"}
    assert len(Posed("puzzles", **choice).card()["tags"]) == 2
    other = next(one for one in all_puzzles() if one.grade > 1 and "shut-in" not in one.themes)
    assert Posed(f"puzzles/{other.id}", **choice).card()["tags"] == []


def test_a_skipped_puzzle_does_not_come_again_at_once():
    posed = Posed("puzzles")
    assert posed.press("skip").task["address"] != posed.task["address"]


def test_a_year_of_days_has_no_puzzle_twice():
    assert len({daily(20_454 + day) for day in range(366)}) == 366


@pytest.mark.parametrize(
    ("address", "finished", "days"),
    [("{0}", 0, [0]), ("daily", 1, [0]), ("daily/{1}", 0, []), ("daily/{1}", 1, [1])],
)
def test_a_puzzle_counts_for_its_own_day_by_any_address(address, finished, days):
    posed = Posed(f"puzzles/{address.format(daily(DAY), daily(DAY + 1))}", today=DAY)
    posed.visit["today"] += finished
    achieved = posed.judge(posed.hinted_move())["achieved"]
    assert achieved["days"] == [DAY + later for later in days]


def test_a_wrong_move_is_answered_and_a_miss_stands_though_the_hint_solves():
    puzzle = first(None, grade=2)
    posed, miss = Posed(f"puzzles/{puzzle.id}"), {"id": puzzle.id, "grade": 2, "solved": False}
    verdict, reply = posed.judge(write_move(puzzle.trap.move)), write_move(puzzle.trap.line[0])
    assert (verdict["stands"], verdict["line"]) == (False, [reply])
    assert f"{puzzle.position.turn.opponent.title()} replies {reply}." in said(verdict["advice"])
    assert verdict["achieved"]["results"] == posed.hint()["achieved"]["results"] == [miss]

    same_go = Posed(f"puzzles/{puzzle.id}", verdict["state"], results=[miss])
    solved = same_go.judge(posed.hinted_move())
    assert (solved["stands"], solved["achieved"]) == (True, None)
    assert same_go.at({}).judge(posed.hinted_move())["achieved"]["solvedLater"] == [puzzle.id]


def test_the_lines_begin_with_the_players_own_and_have_words():
    for entry in puzzle_file.load()[:80]:
        puzzle = entry.puzzle()
        played = write_move(puzzle.solutions[-1].move)
        own = Posed(f"puzzles/{entry.id}", {"id": entry.id, "moves": [played], "solved": True})
        others = [own.press(name) for name in own.buttons if name.startswith(("solution", "why"))]
        assert own.game["moves"][0] == played
        assert len(others) + 1 == len(puzzle.solutions) + (not puzzle.plies and puzzle.grade > 1)
        tasks = [line.task for line in (own, *others)]
        assert all(all_words([tasks, own.card()]))
        told = {key for task in tasks for one in task["line"]["captions"] for key in keys(one)}
        assert {key.replace(".fact.", ".clue.") for key in told} <= WORDS.keys()


def test_a_bad_request_names_its_fault():
    puzzle = first(3, grade=2)
    line = [write_move(move) for move in (puzzle.solutions[0].move, *puzzle.solutions[0].line)]
    visit = Posed(f"puzzles/{puzzle.id}").visit
    for moves, move, code in [
        ([], "a1-a1", "not-your-piece|point-taken|must-place"),
        (line[:1], line[1], "bad-request"),
        (line + line[:1], line[0], "game-over"),
        (["up", "down"], line[0], "not-a-move"),
    ]:
        with pytest.raises(MorrisError, match=code):
            ask(
                "exercise.move",
                visit=visit | {"state": {"id": puzzle.id, "moves": moves}},
                move=move,
            )
    with pytest.raises(MorrisError, match="no-such-puzzle"):
        Posed("puzzles/0").judge("d6")
    for damage in {"results": [{"id": "0"}]}, {"days": [None]}:
        with pytest.raises(MorrisError, match="bad-request"):
            Posed("puzzles", **damage)
