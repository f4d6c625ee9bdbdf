from itertools import pairwise, product

import pytest

from morris.api import ask
from morris.board import points_in
from morris.notation import parse_rules, write_rules
from tests.coach.examples import THREES, THROWN_AWAY, written

RESIGNED = {"result": "0-1", "winner": "black", "reason": "resignation"}
LOST = {"players": {"white": "person", "black": 4}, "outcome": RESIGNED}


def test_the_setup_has_the_endings_and_begins_with_the_usual_game():
    setup = ask("match.setup")
    assert next(iter(setup["variants"])) == "nine"
    assert setup["resignation"]["white"] == RESIGNED
    assert setup["agreement"] == {"result": "1/2-1/2", "winner": None, "reason": "agreement"}


@pytest.mark.parametrize(
    ("name", "count"), [("nine", 36), ("three", 6), ("six", 18), ("lasker", 36), ("morabaraba", 36)]
)
def test_a_variant_draws_its_links_and_offers_rules_that_can_be_read(name, count):
    variant, board = ask("match.setup")["variants"][name], parse_rules(name).board
    assert sorted(variant["geometry"]["points"]) == sorted(variant["opening"]["legal"])
    drawn = {frozenset(link) for line in variant["geometry"]["lines"] for link in pairwise(line)}
    assert drawn == {
        frozenset((board.names[one], board.names[other]))
        for one in board.points
        for other in points_in(board.neighbours[one])
    }
    every = product([write_rules(parse_rules(name))], *variant["houseRules"].values())
    choices = {",".join(filter(None, words)) for words in every}
    assert {write_rules(parse_rules(text)) for text in choices} == choices
    assert len(choices) == count


@pytest.mark.parametrize(
    ("damaged", "sound"),
    [
        (written("d6 f4", rules="no-flying"), written("d6 f4", rules="no-flying")),
        (written("d6 f4 d6 a1"), written("d6 f4")),
        (written("d6 z9 a1", rules="cheating"), written("d6")),
        (written("d6", "WWWWWWWW/WWWW..../........ w 9 9"), written()),
        (written("b2", THREES, rules="three"), written(rules="three")),
    ],
)
def test_a_repair_keeps_what_is_sound(damaged, sound):
    assert ask("match.repair", game=damaged) == sound


def test_a_check_gives_the_true_outcome_or_nothing():
    games = [
        written("D6 f4") | {"outcome": {"result": "0-1"}},
        written(THROWN_AWAY, THREES) | {"outcome": {"result": "1-0"}},
        written("d6") | {"ending": None},
        written("d6 d6"),
    ]
    resigned, won, open_game, illegal = ask("match.check", games=games)
    assert resigned == written("d6 f4") | {"outcome": RESIGNED}
    assert won["outcome"] == RESIGNED | {"reason": "two-pieces"}
    assert (open_game["outcome"], illegal) == (None, None)


def test_a_tally_is_the_players_own():
    as_black = LOST | {"players": {"white": 4, "black": "person"}}
    two = LOST | {"players": {"white": "person", "black": "person"}}
    games = [LOST, as_black, two, LOST | {"given": 3}, LOST | {"standIn": True}]
    games.append(LOST | {"rules": "six,turns-100"})
    assert ask("match.tally", games=games) == {
        "levels": [
            {"variant": "nine", "level": 4, "won": 1, "drawn": 0, "lost": 1},
            {"variant": "six", "level": 4, "won": 0, "drawn": 0, "lost": 1},
        ],
        "uncounted": [None, None, None, "midway", "stand-in", None],
    }


def test_a_win_without_help_beats_a_level_and_leads_to_the_next():
    def after(ended, earlier=(), beaten=()):
        answer = ask("match.next_level", ended=ended, earlier=earlier, beaten=beaten)
        return answer["beat"], answer["level"]

    won = LOST | {"players": {"white": 4, "black": "person"}}
    two = LOST | {"players": {"white": "person", "black": "person"}}
    helped = won | {"helped": True}
    assert after(won) == (4, 5)
    assert after(won, beaten=[5]) == (4, None)
    assert after(won | {"players": {"white": 7, "black": "person"}}) == (7, None)
    assert after(helped) == after(won | {"given": 3}) == after(two, [LOST]) == (None, None)
    assert after(helped, [two, helped] * 2) == (None, 5)
    assert after(LOST) == (None, 3)
    lasker = {"rules": "lasker"}
    assert after(won | lasker) == after(helped, [helped | lasker] * 2) == (None, None)
