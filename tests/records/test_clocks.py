"""A loss on time, the time control and the clocks, in PGN and in links."""

import pytest

from morris import Game, Outcome, Record, Side, read_records, write_link, write_pgn
from morris.api import ask
from morris.cli.replay import standing
from morris.rules import Reason

ON_TIME = Outcome(Side.BLACK, Reason.TIME)
TIMED = """[TimeControl "3900+3"]
[termination "Time forfeit"]

1. d6 {[%clk 1:05:03]} f4! { [%clk 0:00:09.5] Just in time } (1... d2 {[%clk 0:01:00]})
2. b4 {[%clk soon]} 0-1"""


def test_pgn_keeps_the_reason_and_the_clocks_apart_from_the_comments():
    (record,) = read_records(TIMED)
    assert (record.outcome(), record.warnings) == (ON_TIME, ())
    assert record.clocks == {1: 3903, 2: 9.5}
    assert record.comments == {2: "Just in time", 3: "[%clk soon]"}
    assert standing(record) == "Black wins: White ran out of time (0-1)"
    written = write_pgn(record)
    assert "1. d6 {[%clk 1:05:03]} f4! {[%clk 0:00:09.5] Just in time}" in written
    assert '[TimeControl "3900+3"]\n[Termination "Time forfeit"]' in written
    (again,) = read_records(written)
    assert (again.outcome(), again.clocks, write_pgn(again)) == (ON_TIME, record.clocks, written)


@pytest.mark.parametrize(
    ("moves", "result", "reason"),
    [("b2 a1", "*", None), ("b2 a1", "1/2-1/2", "agreement"), ("b2 a1 b1 a2 b3", "1-0", "mill")],
)
def test_only_a_win_that_the_board_does_not_show_is_on_time(moves, result, reason):
    game = Game(moves, "three")
    record = Record(game, {"Termination": "time forfeit"}, result=result)
    assert (record.outcome() and record.outcome().reason) == reason
    assert "Termination" not in write_pgn(record)
    assert "reason" not in write_link(game, result, Reason.TIME)


def test_a_link_and_a_backup_keep_a_loss_on_time():
    link = write_link(Game("d6 f4"), "0-1", Reason.TIME)
    assert link == "#game=d6,f4&result=0-1&reason=time"
    for text in (f"Look ({link}).", link.upper()):
        assert [record.outcome() for record in read_records(text)] == [ON_TIME]
    ending = ask("game.link", link=link)["ending"]
    assert ending == {"result": "0-1", "winner": "black", "reason": "time"}
    stored = {"rules": "", "start": None, "moves": ["d6", "f4"], "outcome": ending}
    assert ask("match.check", games=[stored]) == [stored]
