from morris.notation import parse_move, parse_position
from morris.rules import DEFAULT_RULES
from morris.tools.measure.matches import Score, match, paired_openings
from morris.tools.measure.players import Level
from morris.tools.measure.pupil import Pupil, careful_moves


def test_the_pupil_beats_a_player_who_only_takes_and_blocks():
    score = Score()
    for played in match(Pupil(), Level(2), paired_openings(4)):
        score = score.after(played)
    assert score.share > 0.8


def test_a_careful_move_leaves_no_double_threat():
    # Only on b2 would Black threaten two mills, since White is on f6.
    position = parse_position("......../B.W.B.../......W. w 7 7")
    exposed, safe = map(parse_move, ("f4", "b2"))
    assert careful_moves(DEFAULT_RULES, position, [exposed, safe]) == [safe]
