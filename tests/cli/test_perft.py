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
