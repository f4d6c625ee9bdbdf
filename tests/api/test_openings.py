import pytest

from morris.api import ask
from morris.errors import MorrisError

WHOLE_BOOK = ["d6", "f4", "d2", "b4", "f6", "b6", "d7"]


def test_every_move_has_a_verdict_until_the_book_ends():
    choice = ask("openings.judge", moves=["d6", "f4"])
    assert (len(choice["verdicts"]), len(choice["best"]), choice["losing"]) == (22, 20, 2)
    assert ask("openings.judge", moves=WHOLE_BOOK) == {"verdicts": {}, "best": [], "losing": 0}
    assert ask("openings.reply", moves=["d6", "f4"], seed=1)["move"] in choice["best"]


def test_a_refutation_says_what_each_move_does():
    first = ask("openings.refute", moves=["b6", "d7", "f6"])["steps"][0]
    told = {"code": "blocks-and-threatens", "points": ["d5"]}
    assert first == {"move": "d6", "side": "black", "proven": True, **told}


@pytest.mark.parametrize(
    ("op", "fields"),
    [
        ("judge", {"moves": "d6"}),
        ("reply", {"moves": []}),
        ("reply", {"moves": WHOLE_BOOK, "seed": 1}),
        ("refute", {"moves": ["d6"]}),
        ("refute", {"moves": [*WHOLE_BOOK, "d5"]}),
        ("trap", {"name": 1}),
    ],
)
def test_a_request_that_the_book_cannot_answer_is_refused(op, fields):
    with pytest.raises(MorrisError) as refusal:
        ask(f"openings.{op}", **fields)
    assert refusal.value.code == "bad-request"
