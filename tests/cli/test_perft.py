import pytest

THREE_EACH = "W.W.W.../......../B.B.B... w 0 0"


@pytest.mark.parametrize(
    ("argv", "count"),
    [
        (["0"], 1),
        (["3"], 12144),
        (["1", "--position", THREE_EACH], 3 * 18 + 2 * 2),
        (["1", "--position", THREE_EACH, "--rules", "no-flying"], 6),
        (["1", "--position", "********/O*@*****/******** w p p 1 8 1 8 0 0"], 22),
        (["3", "--rules", "lasker"], 13552),
        (["1", "--position", "......../W b 2 3", "--rules", "three"], 8),
        (
            ["1", "--position", "********/********/******** w p p 0 12 0 12", "--rules", "twelve"],
            24,
        ),
        (["2", "--position", "W.W...../......../B.B.B... w 0 0"], 0),
    ],
)
def test_counts(morris, argv, count):
    assert morris("perft", *argv) == (0, f"{count}\n", "")


@pytest.mark.parametrize(
    ("rules", "position", "cause"),
    [
        ("", "W......./......../........ w 9 9", "the most is 9"),
        ("six", "W......./........ w 6 6", "the most is 6"),
        ("three", "nonsense", "one looks like '......../. w 3 3'"),
        ("three", THREE_EACH, "is of another game's board"),
        ("lasker", "********/********/******** w p p 0 12 0 12", "more than 10 pieces a side"),
    ],
)
def test_a_refusal_is_true_of_the_game_at_hand(morris, rules, position, cause):
    run = morris("perft", 1, "--position", position, "--rules", rules)
    assert (run.status, run.out) == (2, "")
    assert run.err.endswith(f"{cause}\n")
