"""Marks the analysis board's values against the solution."""

from collections import Counter

from morris.engine.analysis import Analyst
from morris.engine.every_move import MoveValuer
from morris.engine.slices import finished
from morris.engine.values import value_of
from morris.game import Game
from morris.rules import Position
from morris.tools.measure.compiled import compiled_parts
from morris.tools.solver.solution import NO_DRAWS, Solution


def mark_values(solution: Solution, position: Position, node_limit: int) -> Counter[str]:
    rules = type(solution.rules)(*NO_DRAWS._replace(flying=solution.rules.flying))
    analyst = Analyst(rules, compiled_parts(rules))
    report = finished(MoveValuer(Game(rules=rules, start=position), analyst).run(node_limit))
    scores, marks = solution.move_scores(position), Counter[str]()
    for value in report.values:
        truth = value_of(scores[value.rating.move])
        is_right = value.result is truth.result and len({value.plies, truth.plies} - {None}) < 2
        marks.update(moves=1, right=is_right, proven=value.is_proven)
        marks.update(wrong_proofs=value.is_proven and not is_right)
    return marks


def report(marks: Counter[str]) -> str:
    return (
        f"{marks['right']:,} of {marks['moves']:,} moves right"
        f" ({marks['right'] / marks['moves']:.1%});"
        f" {marks['wrong_proofs']} of {marks['proven']:,} proofs wrong"
    )
