from morris.coach.lead import white_lead
from morris.rules import DEFAULT_RULES
from tests.coach.test_facts import board


def test_the_lead_follows_the_board_once_the_result_is_settled():
    white = ["a7", "g4", "d2", "c5", "b6", "e3"]
    lost = [board(" ".join(white[:count]), "d7 g1 b4 f6 d3 c4") for count in (6, 5, 4, 3, 2)]
    leads = [white_lead(DEFAULT_RULES, position, 0) for position in lost]
    assert leads == sorted(set(leads), reverse=True)
    assert leads[0] < 0
    assert leads[-1] == -1


def test_no_lead_in_pieces_outweighs_a_sure_result():
    assert white_lead(DEFAULT_RULES, board("a7 d7 g4", "g1 b4 f6 d3 c4 b2 e5 d5 a1"), 1) > 0
    assert white_lead(DEFAULT_RULES, DEFAULT_RULES.start, 0.5) == 0
