"""Count the move sequences of a given length. Each choice of removal is a move of its own."""

from morris.cli.options import RULES, Arguments, number, option
from morris.records.sanmill import parse_any_position

OPTIONS = [
    number("depth", "in turns", least=0, most=100, metavar="DEPTH"),
    option("--position", "where to count from (default: the empty board)", "TEXT"),
    RULES,
]


def run(arguments: Arguments) -> None:
    rules, text = arguments.rules, arguments.position
    position = rules.start if text is None else parse_any_position(text, rules)
    print(rules.perft(position, arguments.depth))
