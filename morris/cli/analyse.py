"""Value every legal move of each game's last position, as the page's analysis board does.

A value is for the side that makes the move, and heeds the game's own draws.
"""

from morris.cli.files import read_records
from morris.cli.options import JSON, RECORDS, RULES, Arguments, as_json, number
from morris.engine.every_move import NODE_LIMIT
from morris.reports import AnalysedMove, analyse

OPTIONS = [RECORDS, RULES, JSON, number("--positions", "how many to search", NODE_LIMIT)]


def run(arguments: Arguments) -> None:
    for record in read_records(arguments.files, arguments.rules):
        analysis = analyse(record.game, arguments.positions)
        rows = [as_row(each) for each in analysis.moves] or ["no legal move"]
        table = "\n".join([str(analysis.position), *rows, ""])
        print(as_json(analysis) if arguments.json else table)


def as_row(each: AnalysedMove) -> str:
    move, *line = map(str, each.line)
    basis = "proven" if each.proven else "opinion"
    distance = f"in {each.plies} plies" if each.plies else ""
    return f"{move:10}{each.value:6}{basis:9}{distance:14}{' '.join(line)}".rstrip()
