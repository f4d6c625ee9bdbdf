"""A player's progress, as the page stores it."""

from typing import TypedDict


class PuzzleResult(TypedDict):
    """The first go at a puzzle. It is solved only without a wrong move or a hint."""

    id: str
    grade: int
    solved: bool


class StoredMoment(TypedDict):
    """A turn of the player's own that had a better move. `move` was played from `position`."""

    id: str
    rules: str
    position: str
    move: str
    kind: str
    solved: bool


class Progress(TypedDict):
    """In `moments` and `results` the latest is last. A `grade` of 0 or no `theme` asks for any."""

    lessons: list[str]
    graduated: bool
    """The first course's last lesson was played to its end."""
    drills: list[str]
    beaten: list[int]
    """The levels that were beaten without help."""
    moments: list[StoredMoment]
    results: list[PuzzleResult]
    solvedLater: list[str]
    """The puzzles that were missed, and solved when they came back."""
    days: list[int]
    """The days whose puzzle was solved, in days since 1970."""
    grade: int
    theme: str


def no_progress() -> Progress:
    return {
        "lessons": [],
        "graduated": False,
        "drills": [],
        "beaten": [],
        "moments": [],
        "results": [],
        "solvedLater": [],
        "days": [],
        "grade": 0,
        "theme": "",
    }


def solved_count(progress: Progress) -> int:
    return sum(result["solved"] for result in progress["results"])


def missed_ids(progress: Progress) -> list[str]:
    """Return the ids of the puzzles that were missed and not solved since, oldest first."""
    ids = dict.fromkeys(result["id"] for result in progress["results"] if not result["solved"])
    return [key for key in ids if key not in progress["solvedLater"]]
