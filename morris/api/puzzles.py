"""Puzzles. The page keeps the moves and the progress, and sends them each time."""

from collections.abc import Sequence

from morris.api import Answer, Handler, Request, Slices, field, items
from morris.coach.facts import merits
from morris.game import Game
from morris.learn import practice, puzzle_file, puzzles, themes
from morris.notation import parse_move, write_move, write_position
from morris.rules import DEFAULT_RULES, Move, Position, Side


def next_puzzle(request: Request) -> Answer:
    """A puzzle of the given `theme` and `grade`, if any. Without a grade, the results set it.

    `nearest` is true if no new puzzle was as asked.
    """
    history = read_history(request)
    others = [entry for entry in puzzle_file.load() if entry.id != request.get("skipped")]
    # A stored theme may be one that no puzzle has any longer.
    entries = [entry for entry in others if request.get("theme") in entry.themes] or others
    grade = field(request, "grade", int) if request.get("grade") else None
    entry = practice.next_puzzle(entries, history, grade, field(request, "seed", int))
    has_theme = not request.get("theme") or request["theme"] in entry.themes
    return {**_posed(entry), "nearest": grade not in (None, entry.grade) or not has_theme}


def named_puzzle(request: Request) -> Answer:
    return _posed(puzzle_file.find(field(request, "id", str)))


def daily_puzzle(request: Request) -> Answer:
    return _posed(practice.daily_puzzle(puzzle_file.load(), field(request, "day", int)))


def missed_puzzle(request: Request) -> Answer:
    """The next that is yet to be solved, after the `skipped` one. With none, `id` is null."""
    skipped = field(request, "skipped", str) if request.get("skipped") else None
    entry = practice.next_missed(puzzle_file.load(), read_history(request), skipped)
    return _posed(entry) if entry else {"id": None}


def standing(request: Request) -> Answer:
    """How the player is doing, as of this `day`."""
    history, days = read_history(request), items(request, "days", int)
    day = field(request, "day", int)
    return {
        "tried": len(history.results),
        "solved": history.solved,
        "missed": len(history.missed(puzzle_file.load())),
        "streak": practice.streak(days, day),
        "solvedToday": day in days,
        "daily": practice.daily_puzzle(puzzle_file.load(), day).id,
    }


def puzzle_choices(request: Request) -> Answer:
    groups = {"phases": themes.PHASES, "basics": themes.BASICS, "ideas": themes.IDEAS}
    return {"grades": list(puzzles.GRADES), "themes": groups}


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
    """The right move, and the `idea` behind it if the puzzle is mainly about one."""
    puzzle, played = _read_puzzle(request)
    move = yield from puzzles.right_move(puzzle, played)
    (step,) = _told(Game(played, start=puzzle.position).position, (move,))
    theme = themes.most_telling(puzzle.themes)[0]
    # Where only one piece may be taken, the choice is of a mill, and the idea's clue would mislead.
    misleads = (
        theme == "right-piece" and DEFAULT_RULES.removable(puzzle.position.other).bit_count() == 1
    )
    return {**step, "idea": theme if theme in themes.IDEAS and not (played or misleads) else None}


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
        "themes": [
            {"name": theme, "lesson": themes.LESSONS.get(theme)}
            for theme in themes.most_telling(entry.themes)
        ],
    }


def read_history(request: Request) -> practice.History:
    results = [
        practice.Result(
            field(each, "id", str), field(each, "grade", int), field(each, "solved", bool)
        )
        for each in field(request, "results", list)
    ]
    later = items(request, "solvedLater", str) if "solvedLater" in request else []
    return practice.History(results, set(later))


def _read_puzzle(request: Request) -> tuple[puzzles.Puzzle, list[Move]]:
    puzzle = puzzle_file.find(field(request, "id", str)).puzzle()
    return puzzle, [parse_move(str(move)) for move in field(request, "moves", list)]


def _told(position: Position, moves: Sequence[Move]) -> list[Answer]:
    """Each move of a line, with the most telling fact about it."""
    steps: list[Answer] = []
    for move in moves:
        facts = merits(DEFAULT_RULES, position, move)
        fact = facts[0].code if facts else None
        steps.append({"move": write_move(move), "side": position.turn, "fact": fact})
        position = DEFAULT_RULES.play(position, move)
    return steps


HANDLERS: dict[str, Handler] = {
    "choices": puzzle_choices,
    "next": next_puzzle,
    "named": named_puzzle,
    "daily": daily_puzzle,
    "missed": missed_puzzle,
    "standing": standing,
    "move": puzzle_move,
    "hint": puzzle_hint,
    "lines": puzzle_lines,
}
