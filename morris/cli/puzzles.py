"""List the puzzles that the page offers."""

import argparse
import json

from morris.cli.options import add_json
from morris.learn import puzzle_file
from morris.learn.puzzles import Puzzle
from morris.notation import write_move, write_position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    for entry in puzzle_file.load():
        puzzle = entry.puzzle()
        print(_as_json(puzzle) if arguments.json else _as_text(puzzle))


def _as_json(puzzle: Puzzle) -> str:
    return json.dumps(
        {
            "id": puzzle.id,
            "position": write_position(puzzle.position),
            "goal": puzzle.goal,
            "solutions": _solutions(puzzle),
            "plies": puzzle.plies,
            "themes": puzzle.themes,
        }
    )


def _as_text(puzzle: Puzzle) -> str:
    goal = f"win in {(puzzle.plies + 1) // 2}" if puzzle.plies else puzzle.goal
    position, solutions = write_position(puzzle.position), " or ".join(_solutions(puzzle))
    return f"{position}  grade {puzzle.grade}  {goal:8}  {solutions}"


def _solutions(puzzle: Puzzle) -> list[str]:
    return [write_move(attempt.move) for attempt in puzzle.solutions]
