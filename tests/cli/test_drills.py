import json

from morris.learn import drill_file
from morris.notation import parse_start


def test_json_has_a_line_for_each_drill(morris):
    status, out, _ = morris("drills", "--json")
    drills = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert {tuple(drill) for drill in drills} == {("id", "position", "goal")}
    assert [(parse_start(each["position"]), each["goal"]) for each in drills] == [
        (drill.position, "win" if drill.plies else "draw") for drill in drill_file.load()
    ]


def test_plain_text_gives_the_balance_and_the_goal(morris):
    lines = morris("drills").out.splitlines()
    assert any(line.endswith("  6-4  win in 3") for line in lines)
    assert any(line.endswith("  7-4  draw") for line in lines)
