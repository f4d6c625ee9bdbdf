"""Positions whose exact values come from a solver written apart from this project."""

from pathlib import Path

from morris.engine.values import Result, Value
from morris.notation import parse_position

CASES = Path(__file__).parents[1] / "cases"


def _known(line):
    position, value = line.split("\t")
    result, *plies = value.split()
    return parse_position(position), Value(Result[result.upper()], *map(int, plies))


KNOWN_VALUES = [_known(line) for line in (CASES / "solved-values.tsv").read_text().splitlines()]
