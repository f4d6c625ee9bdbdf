import json

from tests.coach.examples import THREES, THROWN_AWAY

RECORD = f'[FEN "{THREES}"]\n\n{THROWN_AWAY} 0-1\n\n'


def test_a_line_a_game(morris):
    status, out, _ = morris("review", "-", "--json", stdin=RECORD * 2)
    first, second = (json.loads(line)["moves"] for line in out.splitlines())
    assert status == 0
    assert first == second
    assert first[0].pop("better") in ("a7-g4", "e4-g7", "e4-a1")
    assert first[0] == {"move": "a7-d7", "verdict": "mistake", "proven": True}
    assert first[3] == {"move": "d6-b4xa7", "verdict": "best", "better": None, "proven": True}


def test_moments_stand_beside_the_verdicts(morris):
    record = f'[FEN "{THREES}"]\n\na7-d7 c3-b6 d7-a7 d6-d5 *'
    moments = json.loads(morris("review", "-", "--json", stdin=record).out)["moments"]
    assert moments[-1].pop("better").startswith("d6-b4x")
    assert moments[-1] == {"turn": 4, "kind": "misses-win"}


def test_the_table_names_the_turning_point(morris):
    first, *others = morris("review", "-", stdin=RECORD).out.splitlines()
    assert first.startswith("  1 white a7-d7    mistake  proven; from a win to a loss; better was")
    assert first.endswith("the turning point")
    assert not any("turning" in line for line in others)


def test_house_rules_are_obeyed(morris):
    status, out, err = morris("review", "-", "--rules", "no-flying", stdin=RECORD)
    assert (status, out) == (2, "")
    assert "c3-b6" in err
    assert err.count("\n") == 1
