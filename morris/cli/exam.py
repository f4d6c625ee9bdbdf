"""Count the positions of an exam in which a player's move throws the result away.

Several players take each position in turn, so that they work under the same conditions.
"""

import argparse
from collections import Counter
from itertools import islice
from time import perf_counter

from morris.cli.files import at, numbered_lines, title
from morris.cli.options import add_number
from morris.cli.players import PLAYER_HELP, add_player_options, label, seated
from morris.engine.levels import LEVELS
from morris.errors import MorrisError, ToolErrorCode
from morris.tools.measure.exam import Question, parse_question
from morris.tools.measure.players import Player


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
                print(f"{self.name} played {info.move} in {question.game.position}", flush=True)

    def report(self, asked: Counter[str]) -> None:
        total = asked.total()
        print(
            f"{self.name}: {self.nodes // total:,} positions",
            f"and {1000 * self.seconds / total:.0f} ms a move",
        )
        for kind in sorted(filter(None, asked)):
            print(f"  {kind}: {_share(self.wrong[kind], asked[kind])}")
        print(f"  in all: {_share(self.wrong.total(), total)}")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a line of JSON a position")
    parser.add_argument(
        "players",
        nargs="*",
        default=[str(LEVELS[-1])],
        metavar="PLAYER",
        help=f"{PLAYER_HELP} (default: the highest level)",
    )
    add_number(parser, "--every", 1, "ask only every Nth", most=10**9)
    parser.add_argument("--wrong", action="store_true", help="print each wrong move")
    add_player_options(parser)


def run(arguments: argparse.Namespace) -> None:
    questions = read_questions(arguments.file, arguments.every)
    with seated(arguments.players, arguments) as players:
        papers = [Paper(*seat) for seat in zip(arguments.players, players, strict=True)]
        for number, question in enumerate(questions):
            for paper in papers:
                paper.answer(question, (arguments.seed << 20) + number, show_wrong=arguments.wrong)
    for paper in papers:
        paper.report(Counter(question.kind for question in questions))


def read_questions(name: str, every: int) -> list[Question]:
    questions = []
    for number, text in islice(numbered_lines(name), 0, None, every):
        with at(name, line=number):
            questions.append(parse_question(text))
    if not questions:
        raise MorrisError(ToolErrorCode.EMPTY_EXAM, source=title(name))
    return questions


def _share(wrong: int, asked: int) -> str:
    return f"{wrong} of {asked} wrong ({wrong / asked:.1%})"
