"""A player's progress, as the page stores it."""

from typing import TypedDict


class PuzzleResult(TypedDict):
    """The first go at a puzzle."""

    id: str
    grade: int
    solved: bool


class StoredMoment(TypedDict):
    """A turn of the player's own that had a better move."""

    id: str
    rules: str
    position: str
    move: str
    kind: str
    solved: bool


class Progress(TypedDict):
    lessons: list[str]
    graduated: bool
    drills: list[str]
    beaten: list[int]
    moments: list[StoredMoment]
    results: list[PuzzleResult]
    solvedLater: list[str]
    days: list[int]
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
