"""Count the positions of an exam in which a player's move throws the result away.

Several players take each position in turn, so that they work under the same conditions.
"""

from collections import Counter
from itertools import islice

from morris.cli.files import at, numbered_lines, title
from morris.cli.options import Arguments, number, option, switch
from morris.cli.players import PLAYER_OPTIONS, TOP_LEVEL, TOP_LEVEL_HELP, seated
from morris.tools import ToolError
from morris.tools.measure.exam import Question, parse_question

OPTIONS = [
    option("file", "a line of JSON a position", "FILE"),
    option("players", TOP_LEVEL_HELP, "PLAYER", nargs="*", default=[TOP_LEVEL]),
    number("--every", "ask only every Nth", 1, most=10**9),
    switch("--wrong", "print each wrong move"),
    *PLAYER_OPTIONS,
]


def run(arguments: Arguments) -> None:
    questions = read_questions(arguments.file, arguments.every)
    with seated(arguments.players, arguments) as seats:
        wrong = {seat: Counter[str]() for seat in seats}
        for index, (game, keep, kind) in enumerate(questions):
            for seat in seats:
                if (move := seat.choose(game, (arguments.seed << 20) + index).move) not in keep:
                    wrong[seat][kind] += 1
                    if arguments.wrong:
                        print(f"{seat.name} played {move} in {game.position}")
    asked, total = Counter(question.kind for question in questions), len(questions)
    for seat in seats:
        milliseconds = 1000 * seat.seconds / total
        print(f"{seat.name}: {seat.nodes // total:,} positions and {milliseconds:.0f} ms a move")
        for kind in sorted(filter(None, asked)):
            print(f"  {kind}: {_share(wrong[seat][kind], asked[kind])}")
        print(f"  in all: {_share(wrong[seat].total(), total)}")


def read_questions(name: str, every: int) -> list[Question]:
    questions = []
    for line, text in islice(numbered_lines(name), 0, None, every):
        with at(name, line=line):
            questions.append(parse_question(text))
    if not questions:
        raise ToolError(f"{title(name)}: the exam has no positions")
    return questions


def _share(wrong: int, asked: int) -> str:
    return f"{wrong} of {asked} wrong ({wrong / asked:.1%})"
