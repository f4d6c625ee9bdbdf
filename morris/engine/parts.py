"""The parts that a search is handed, and the one place that chooses them for a game's rules."""

from typing import NamedTuple

from morris.engine.evaluation import Evaluator, NoFlyingEvaluator
from morris.engine.movegen import MoveGenerator, movegen_for
from morris.engine.net import Net
from morris.engine.nets import NineMensEvaluator
from morris.engine.tablebase import BOOK, ENDGAMES, Tablebase
from morris.rules import Rules


class Parts(NamedTuple):
    movegen: MoveGenerator
    evaluator: Evaluator
    tablebase: Tablebase


def parts_for(rules: Rules, net_type: type[Net] = Net) -> Parts:
    return Parts(movegen_for(rules), _evaluator(rules, net_type), _tablebase(rules))


def data_files(rules: Rules) -> list[str]:
    """The files that a game's searching levels need, beyond those of nine men's morris."""
    return []


def _evaluator(rules: Rules, net_type: type[Net]) -> Evaluator:
    if type(rules) is not Rules:
        return Evaluator(rules.board)
    learned = NineMensEvaluator(net_type)
    return learned if rules.flying else NoFlyingEvaluator(learned)


def _tablebase(rules: Rules) -> Tablebase:
    """The book and the endgames come from the solution, which holds only with flying."""
    is_solved = type(rules) is Rules and rules.flying
    return Tablebase(rules, BOOK, ENDGAMES) if is_solved else Tablebase(rules)
