import pytest

from morris.engine.analysis import Analyst
from morris.engine.slices import finished
from morris.game import Game
from morris.notation import parse_position, parse_rules
from morris.tools.measure.compiled import CompiledLevel, compiled_parts
from morris.tools.measure.players import Level, Limit


@pytest.mark.parametrize(
    ("rules", "start"),
    [
        ("", "WB.B..../.W.W.B.W/WBWB.WB. b 2 3"),
        ("", "...B.W.W/BBBW.BWB/.WBBWWBW b 0 0"),
        ("", "WB.BWWBW/BW.W.B.W/WBWB..B. w 0 0"),
        ("lasker", "WB.BWWBW/BW.W.B.W/WBWB..B. w 0 0"),
        ("turns-100", "WW.W..B./.B...W.W/BB...... w 0 0"),
        ("no-flying", "WB.B..../.W.W.B.W/WBWB.WB. b 2 3"),
        ("lasker", "WB.B..../.W.W.B.W/WBWB.WB. b 1 0"),
        ("twelve,no-mill-40", "WB.B..../.W.W.B.W/WBWB.WB. b 2 3"),
        ("morabaraba", "W.W..W../WWW...../B.B.BB.B w 0 0"),
    ],
)
def test_the_compiled_search_is_the_plain_one_node_for_node(rules, start):
    rules = parse_rules(rules)
    game = Game(rules=rules, start=parse_position(start, rules))
    compiled, plain = CompiledLevel(7, Limit(1_500)), Level(7, Limit(1_500))
    while len(game.moves) < 4 and not game.outcome():
        info = plain.choose(game, seed=0)
        assert compiled.choose(game, seed=0) == info
        game.play(info.move)
    analysts = Analyst(rules), Analyst(rules, compiled_parts(rules))
    expected, found = (finished(each.rate(game.start, 1_500, multipv=2)) for each in analysts)
    assert found == expected
