from itertools import product

import pytest

from morris.api import ask
from morris.notation import parse_rules, write_rules
from tests.coach.examples import THREES, THROWN_AWAY, written

RESIGNED = {"result": "0-1", "winner": "black", "reason": "resignation"}
LOST = {"players": {"white": "person", "black": 4}, "outcome": RESIGNED}


def test_the_setup_has_the_board_the_endings_and_rules_that_can_be_read():
    setup = ask("match.setup")
    assert sorted(setup["geometry"]["points"]) == sorted(setup["opening"]["legal"])
    assert ["d7", "d6", "d5"] in setup["geometry"]["lines"]
    assert setup["resignation"]["white"] == RESIGNED
    assert setup["agreement"] == {"result": "1/2-1/2", "winner": None, "reason": "agreement"}
    choices = {",".join(filter(None, words)) for words in product(*setup["houseRules"].values())}
    assert {write_rules(parse_rules(text)) for text in choices} == choices
    assert len(choices) == 12


@pytest.mark.parametrize(
    ("damaged", "sound"),
    [
        (written("d6 f4", rules="no-flying"), written("d6 f4", rules="no-flying")),
        (written("d6 f4 d6 a1"), written("d6 f4")),
        (written("d6 z9 a1", rules="cheating"), written("d6")),
        (written("d6", "WWWWWWWW/WWWW..../........ w 9 9"), written()),
    ],
)
def test_a_repair_keeps_what_is_sound(damaged, sound):
    assert ask("match.repair", game=damaged)["game"] == sound


def test_a_check_gives_the_true_outcome_or_nothing():
    games = [
        written("D6 f4") | {"outcome": {"result": "0-1"}},
        written(THROWN_AWAY, THREES) | {"outcome": {"result": "1-0"}},
        written("d6") | {"ending": None},
        written("d6 d6"),
    ]
    resigned, won, open_game, illegal = ask("match.check", games=games)["games"]
    assert resigned == written("d6 f4") | {"outcome": RESIGNED}
    assert won["outcome"] == RESIGNED | {"reason": "two-pieces"}
    assert (open_game["outcome"], illegal) == (None, None)


def test_a_tally_is_the_players_own():
    as_black = LOST | {"players": {"white": 4, "black": "person"}}
    two = LOST | {"players": {"white": "person", "black": "person"}}
    games = [LOST, as_black, two, LOST | {"given": 3}, LOST | {"standIn": True}]
    assert ask("match.tally", games=games) == {
        "levels": [{"level": 4, "won": 1, "drawn": 0, "lost": 1}],
        "uncounted": [None, None, None, "midway", "stand-in"],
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
