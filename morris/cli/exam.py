"""Count the positions of an exam in which a player's move throws the result away.

Several players take each position in turn, so that they work under the same conditions.
"""

from collections import Counter
from itertools import islice
from time import perf_counter

from morris.cli.files import at, numbered_lines, title
from morris.cli.options import Arguments, number, option, switch
from morris.cli.players import PLAYER_OPTIONS, TOP_LEVEL, TOP_LEVEL_HELP, label, seated
from morris.tools import ToolError
from morris.tools.measure.exam import Question, parse_question
from morris.tools.measure.players import Player

OPTIONS = [
    option("file", "a line of JSON a position", "FILE"),
    option("players", TOP_LEVEL_HELP, "PLAYER", nargs="*", default=[TOP_LEVEL]),
    number("--every", "ask only every Nth", 1, most=10**9),
    switch("--wrong", "print each wrong move"),
    *PLAYER_OPTIONS,
]


class Paper:
    """One player's answers so far."""

    def __init__(self, name: str, player: Player) -> None:
        self.name, self.player = label(name), player
        self.wrong: Counter[str] = Counter()
        self.nodes, self.seconds = 0, 0.0

    def answer(self, question: Question, seed: int, *, show_wrong: bool) -> None:
        started = perf_counter()
        info = self.player.choose(question.game, seed)
        self.seconds += perf_counter() - started
        self.nodes += info.nodes
        if info.move not in question.keep:
            self.wrong[question.kind] += 1
            if show_wrong:
                print(f"{self.name} played {info.move} in {question.game.position}")

    def report(self, asked: Counter[str]) -> None:
        total = asked.total()
        milliseconds = 1000 * self.seconds / total
        print(f"{self.name}: {self.nodes // total:,} positions and {milliseconds:.0f} ms a move")
        for kind in sorted(filter(None, asked)):
            print(f"  {kind}: {_share(self.wrong[kind], asked[kind])}")
        print(f"  in all: {_share(self.wrong.total(), total)}")


def run(arguments: Arguments) -> None:
    questions = read_questions(arguments.file, arguments.every)
    with seated(arguments.players, arguments) as players:
        papers = [Paper(*seat) for seat in zip(arguments.players, players, strict=True)]
        for index, question in enumerate(questions):
            for paper in papers:
                paper.answer(question, (arguments.seed << 20) + index, show_wrong=arguments.wrong)
    for paper in papers:
        paper.report(Counter(question.kind for question in questions))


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
