import pytest

from morris.api import ask
from morris.errors import MorrisError

ENDING = {"start": "WW.W.W../.B.B.B../........ w 0 0", "moves": []}


def test_the_opening_has_three_unlike_lines_and_its_most_testing_draws():
    answer = ask("analysis.moves", game={"moves": ["d6", "d2", "b4"]}, look=1)
    moves = {each["move"]: each for each in answer["moves"]}
    assert (answer["white"], answer["isProven"], answer["canDeepen"]) == (0.5, True, False)
    assert len({moves[move]["twin"] for move in answer["lines"]}) == 3
    testing = [each["losingReplies"] for each in moves.values() if each["isTesting"]]
    others = [
        each["losingReplies"]
        for each in moves.values()
        if each["value"] == "draw" and not each["isTesting"]
    ]
    assert min(testing) >= max(others)


def test_a_won_ending_gives_its_distance_in_moves():
    answer = ask("analysis.moves", game=ENDING, look=1)
    assert answer["white"] == 1
    assert answer["moves"][0].items() >= {"value": "win", "moves": 1, "isExact": True}.items()


@pytest.mark.parametrize(
    ("game", "equal"),
    [
        ({"moves": []}, True),
        ({"moves": ["d6", "f4"]}, False),
        (ENDING, False),
    ],
)
def test_moves_are_equal_only_if_no_mark_would_differ(game, equal):
    assert ask("analysis.moves", game=game, look=1)["areEqual"] is equal


def test_a_finished_game_or_an_endless_look_is_refused():
    with pytest.raises(MorrisError, match="game-over"):
        ask("analysis.moves", game=ENDING | {"moves": ["g4-g7xd6"]}, look=1)
    with pytest.raises(MorrisError, match="bad-request"):
        ask("analysis.moves", game=ENDING, look=99)
