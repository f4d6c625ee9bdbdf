"""List the puzzles that the page offers."""

import argparse

from morris.cli.options import add_json, as_json
from morris.learn import puzzle_file
from morris.learn.puzzles import Puzzle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    for entry in puzzle_file.load():
        puzzle = entry.puzzle()
        solutions = [str(attempt.move) for attempt in puzzle.solutions]
        print((_as_json if arguments.json else _as_text)(puzzle, solutions))


def _as_json(puzzle: Puzzle, solutions: list[str]) -> str:
    task = {"id": puzzle.id, "position": puzzle.position, "goal": puzzle.goal}
    return as_json(task | {"solutions": solutions, "plies": puzzle.plies, "themes": puzzle.themes})


def _as_text(puzzle: Puzzle, solutions: list[str]) -> str:
    goal = f"win in {(puzzle.plies + 1) // 2}" if puzzle.plies else puzzle.goal
    return f"{puzzle.position}  grade {puzzle.grade}  {goal:8}  {' or '.join(solutions)}"
