"""List the puzzles that the page offers."""

from morris.cli.options import JSON, Arguments, as_json
from morris.learn import puzzle_file

OPTIONS = [JSON]


def run(arguments: Arguments) -> None:
    for entry in puzzle_file.load():
        puzzle = entry.puzzle()
        solutions = [str(attempt.move) for attempt in puzzle.solutions]
        if arguments.json:
            task = {"id": puzzle.id, "position": puzzle.position, "goal": puzzle.goal}
            answer = {"solutions": solutions, "plies": puzzle.plies, "themes": puzzle.themes}
            print(as_json(task | answer))
        else:
            goal = f"win in {(puzzle.plies + 1) // 2}" if puzzle.plies else puzzle.goal
            print(f"{puzzle.position}  grade {puzzle.grade}  {goal:8}  {' or '.join(solutions)}")
