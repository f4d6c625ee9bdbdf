"""What many reviewed games add up to, and the exercises on a player's own positions."""

import pytest

from morris.api import ask
from morris.coach.slips import Kind
from morris.learn.lessons import COURSES
from tests.coach.examples import THREAT, written
from tests.learn.player import Posed, all_words, said

LONG = f"{THREAT} c5 f2xe4"


def reviewed(*mistakes, moves=LONG, side="white"):
    """Make a game whose mistakes are each a phase, a kind, and perhaps more fields."""
    found = [
        {"ply": 4, "side": "white", "phase": phase, "kind": kind, **dict(*more)}
        for phase, kind, *more in mistakes
    ]
    return {"game": written(moves), "side": side, "mistakes": found}


def report(games):
    return ask("work_on.report", games=games)


def topics(games):
    return {topic["name"]: topic for topic in report(games)["topics"]}


GIFT = reviewed(("placing", "allows-mill"))


@pytest.mark.parametrize(
    ("games", "lacking"),
    [
        ([], 10),
        ([GIFT] * 9, 1),
        ([GIFT] * 2 + [reviewed()] * 18, 0),
        ([GIFT | {"side": "black"}] * 20, 0),
    ],
)
def test_nothing_is_said_of_too_few_games_or_mistakes_or_of_the_other_side(games, lacking):
    assert (report(games)["lacking"], topics(games)) == (lacking, {})


def test_the_three_commonest_kinds_are_counted_by_their_games():
    counts = {"misses-mill": 3, "allows-mill": 6, "wrong-piece": 4}
    counts |= {"allows-double-threat": 3, "misses-double-threat": 2}
    games = [reviewed(("moving", kind)) for kind in counts for _ in range(counts[kind])]
    games.append(reviewed(*[("flying", "misses-win")] * 30))
    found = topics(games)
    assert list(found) == ["moving", "allows-mill", "double-threat", "wrong-piece"]
    assert report(games)["phases"] == {"placing": 0, "moving": 18, "flying": 1}
    assert all(all_words(found))
    told = all_words(found["double-threat"])
    assert told == ["The double threat", "Games with this mistake: 5 of 19."]
    assert all("goal" in Posed(topic["lesson"]).task for topic in found.values())


@pytest.mark.parametrize(
    ("phases", "told"),
    [
        (["moving"], "most often while you slide."),
        (["placing", "moving"], "as often while you place as while you slide."),
        (["flying", "flying", "placing"], "as often while you place as while you fly."),
        (["moving", "flying"], "as often while you slide as while you fly."),
        (["placing", "moving", "flying"], "equally often while you place, slide and fly."),
    ],
)
def test_phases_that_tie_are_all_named(phases, told):
    (topic,) = topics([reviewed(*((phase, "") for phase in phases))] * 10).values()
    assert all_words(topic)[1] == f"Your games go wrong {told}"


@pytest.mark.parametrize(
    ("kind", "first"), [("allows-mill", "allows-mill"), ("loses-room", "placing"), ("", "placing")]
)
def test_a_kind_leads_only_if_it_says_more_than_the_phase(kind, first):
    assert next(iter(topics([reviewed(("placing", kind))] * 10))) == first


def test_an_opening_goes_badly_in_all_its_forms_and_only_against_the_others():
    slip = ("placing", "", {"ply": 2, "kind": "gives-up-draw"})
    bad = [reviewed(slip, moves=moves) for moves in ("d6 f4 d7", "b4 d6 a4", "d2 b4 d1")]
    _, opening = topics(bad + [reviewed()] * 7).values()
    title, text = all_words(opening)
    assert (title, text[-7:]) == ("The opening d6 f4 (White)", "3 of 3.")
    assert [position["move"] for position in opening["positions"]] == ["d7", "a4", "d1"]
    assert Posed(opening["lesson"]).task["side"] == "white"
    assert opening["name"] not in topics(bad + [GIFT] * 7)


def test_every_kind_has_a_lesson():
    assert {kind.lesson for kind in Kind} <= {name for course in COURSES for name in course}


def test_a_summary_that_does_not_fit_its_game_gives_no_position():
    stray = reviewed(("placing", "allows-mill", {"ply": 99}))
    assert not topics([stray] * 10)["allows-mill"]["positions"]


def test_a_topic_is_practised_until_each_position_is_solved():
    (position,) = topics([GIFT] * 10)["allows-mill"]["positions"]
    given = {"positions": [position, position | {"id": "two"}]}
    stored = position | {"solved": False}
    first = Posed("games/work-on/allows-mill", given, moments=[stored])
    assert said(first.advice).startswith("A piece given away White played c5 here.")
    solved = first.play("f2")
    assert solved.memory["achieved"]["moments"] == [stored | {"solved": True}]
    second = solved.at(solved.buttons["continue"]["state"] | given)
    assert second.buttons["skip"]["disabled"]
    solved = second.play("f2")
    assert not solved.memory["achieved"]
    done = solved.at(solved.buttons["continue"]["state"] | given)
    assert all_words(done.card()) == ["All solved!", "What to work on"]
    assert done.at(done.memory["kept"] | given).task["goal"]
