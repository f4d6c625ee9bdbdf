"""The parts that a search is handed, and the one place that chooses them for a game's rules."""

from functools import cache
from typing import NamedTuple

from morris.engine.evaluation import SHARED_NETS, Evaluator, Nets, NoFlyingEvaluator
from morris.engine.movegen import MoveGenerator
from morris.engine.tablebase import BOOK, ENDGAMES, Tablebase
from morris.rules import Rules

_movegen_for = cache(MoveGenerator)


class Parts(NamedTuple):
    movegen: MoveGenerator
    evaluator: Evaluator
    tablebase: Tablebase


def parts_for(rules: Rules, nets: Nets = SHARED_NETS) -> Parts:
    """The book and the endgame tables come from the solution, which holds only with flying."""
    if rules.flying:
        return Parts(_movegen_for(rules), Evaluator(nets), Tablebase(rules, BOOK, ENDGAMES))
    return Parts(_movegen_for(rules), NoFlyingEvaluator(nets), Tablebase(rules))
