"""Puzzles. The page keeps the moves and the progress, and sends them each time."""

from collections.abc import Sequence

from morris.api import Answer, Handler, Request, Slices, field
from morris.coach.facts import merits
from morris.game import Game
from morris.learn import practice, puzzle_file, puzzles
from morris.notation import parse_move, write_move, write_position
from morris.rules import DEFAULT_RULES, Move, Position, Side, play


def next_puzzle(request: Request) -> Answer:
    """A puzzle of the given `theme` and `grade`, if any. Without a grade, the results set it.

    `nearest` is true if no new puzzle was as asked.
    """
    results = [
        practice.Result(
            field(each, "id", str), field(each, "grade", int), field(each, "solved", bool)
        )
        for each in field(request, "results", list)
    ]
    others = [entry for entry in puzzle_file.load() if entry.id != request.get("skipped")]
    # A stored theme may be one that no puzzle has any longer.
    entries = [entry for entry in others if request.get("theme") in entry.themes] or others
    grade = (
        field(request, "grade", int) if request.get("grade") else practice.suitable_grade(results)
    )
    entry = practice.next_puzzle(entries, results, grade, field(request, "seed", int))
    has_grade = not request.get("grade") or entry.grade == grade
    has_theme = not request.get("theme") or request["theme"] in entry.themes
    return {**_posed(entry), "nearest": not (has_grade and has_theme)}


def daily_puzzle(request: Request) -> Answer:
    return _posed(practice.daily_puzzle(puzzle_file.load(), field(request, "day", int)))


def puzzle_choices(request: Request) -> Answer:
    return {"grades": list(puzzles.GRADES), "themes": puzzles.THEMES}


def puzzle_move(request: Request) -> Slices:
    """The verdict on a move, and the reply: the longest defence, or the refutation."""
    puzzle, played = _read_puzzle(request)
    move = parse_move(field(request, "move", str))
    attempt = yield from puzzles.judge(puzzle, played, move)
    told = _told(Game(played, start=puzzle.position).position, (move, *attempt.line[:1]))
    return {
        "verdict": attempt.verdict,
        "reply": told[1] if attempt.line else None,
        "movesLeft": (puzzle.plies - len(played) - 1) // 2 if puzzle.plies else 0,
    }


def puzzle_hint(request: Request) -> Slices:
    puzzle, played = _read_puzzle(request)
    move = yield from puzzles.right_move(puzzle, played)
    return _told(Game(played, start=puzzle.position).position, (move,))[0]


def puzzle_lines(request: Request) -> Answer:
    """The lines that explain a solved puzzle: the player's own, the other solution, the trap."""
    puzzle, played = _read_puzzle(request)
    return {
        "lines": [
            {
                "verdict": line.verdict,
                "steps": _told(puzzle.position, (line.move, *line.line)),
                "winner": _winner(puzzle, line.verdict),
            }
            for line in puzzles.explanations(puzzle, played)
        ]
    }


def _winner(puzzle: puzzles.Puzzle, verdict: puzzles.Verdict) -> Side | None:
    side = puzzle.position.turn
    if verdict is puzzles.Verdict.LOSES:
        return side.opponent
    return side if puzzle.goal == "win" and verdict is not puzzles.Verdict.DRAWS else None


def _posed(entry: puzzle_file.Entry) -> Answer:
    return {
        "id": entry.id,
        "position": write_position(entry.position),
        "side": entry.position.turn,
        "goal": entry.goal,
        "plies": entry.plies,
        "winsIn": entry.plies and (entry.plies + 1) // 2,
        "grade": entry.grade,
        "themes": entry.themes,
    }


def _read_puzzle(request: Request) -> tuple[puzzles.Puzzle, list[Move]]:
    puzzle = puzzle_file.find(field(request, "id", str))
    return puzzle, [parse_move(str(move)) for move in field(request, "moves", list)]


def _told(position: Position, moves: Sequence[Move]) -> list[Answer]:
    """Each move of a line, with the most telling fact about it."""
    steps: list[Answer] = []
    for move in moves:
        facts = merits(DEFAULT_RULES, position, move)
        fact = facts[0].code if facts else None
        steps.append({"move": write_move(move), "side": position.turn, "fact": fact})
        position = play(position, move)
    return steps


HANDLERS: dict[str, Handler] = {
    "choices": puzzle_choices,
    "next": next_puzzle,
    "daily": daily_puzzle,
    "move": puzzle_move,
    "hint": puzzle_hint,
    "lines": puzzle_lines,
}
