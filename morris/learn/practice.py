"""Which puzzle comes next: the one of the day, a missed one, or one that suits the player."""

from collections.abc import Collection, Sequence
from random import Random

from morris.learn.basics import GOALS
from morris.learn.progress import Progress, PuzzleResult, missed_ids, solved_count
from morris.learn.puzzle_file import Entry
from morris.learn.puzzles import GRADES, is_starter

RUNGS_A_GRADE = 3
FALL = 2
"""A miss costs two rungs and a solution gains one, so a player settles at two right in three."""
BASICS = 2 * len(GOALS)
"""Until so many are solved, a player gets the basic puzzles, one of each kind in turn."""
NEWCOMER = BASICS + 6
"""Until so many are solved, the harder puzzles are wins with few pieces."""
RETURN_CHANCE = 0.25
REST = 3
"""A missed puzzle comes back unasked only after so many new ones, when its answer has faded."""
DAILY_GRADES = (2, 3, 4)


def missed_among(entries: Sequence[Entry], progress: Progress) -> list[Entry]:
    by_id = {entry.id: entry for entry in entries}
    return [by_id[key] for key in missed_ids(progress) if key in by_id]


def suitable_grade(results: Sequence[PuzzleResult]) -> int:
    """Return the grade to pose. An easier puzzle solved, or a harder one missed, doesn't count."""
    rung, top = 0, len(GRADES) * RUNGS_A_GRADE - 1
    for result in results:
        harder_by = result["grade"] - GRADES[rung // RUNGS_A_GRADE]
        if result["solved"] and harder_by >= 0:
            rung = min(top, rung + 1 + harder_by)
        elif not result["solved"] and harder_by <= 0:
            rung = max(0, rung - FALL)
    return GRADES[rung // RUNGS_A_GRADE]


def next_puzzle(entries: Sequence[Entry], progress: Progress, seed: int) -> Entry:
    """Choose a new puzzle near the chosen or suitable grade, or now and then a missed one.

    With no new one left, the missed come first.
    """
    rng, missed = Random(seed), missed_among(entries, progress)
    results, chosen, solved = progress["results"], progress["grade"], solved_count(progress)
    grade = chosen or suitable_grade(results)
    # A miss lowers the suitable grade, so the missed are often one above it.
    fitting = [chosen] if chosen else range(grade + 2)
    recent = {result["id"] for result in results[-REST:]}
    due = [entry for entry in missed if entry.id not in recent and entry.grade in fitting]
    if due and rng.random() < RETURN_CHANCE:
        return rng.choice(due)

    tried = {result["id"] for result in results}
    unseen = [entry for entry in entries if entry.id not in tried] or missed or entries
    basics = [entry for entry in unseen if entry.goal in GOALS and entry.id not in tried]
    if basics and (grade == GRADES[0] or (not chosen and solved < BASICS)):
        kind = list(GOALS)[len(tried) % len(GOALS)]
        return rng.choice([entry for entry in basics if entry.goal == kind] or basics)
    gap = min(abs(entry.grade - grade) for entry in unseen)
    nearest = [entry for entry in unseen if abs(entry.grade - grade) == gap]
    if solved < NEWCOMER and grade > GRADES[0]:
        nearest = [entry for entry in nearest if is_starter(entry.position, entry.plies)] or nearest
    return rng.choice(nearest)


def next_missed(entries: Sequence[Entry], progress: Progress, after: str) -> Entry | None:
    """Return the missed puzzle that follows `after`, going round from the last to the first."""
    order = {result["id"]: place for place, result in enumerate(progress["results"])}
    missed, last = missed_among(entries, progress), order.get(after, -1)
    return min(missed, key=lambda entry: order[entry.id] <= last, default=None)


def daily_puzzle(entries: Sequence[Entry], day: int) -> Entry:
    """Return the puzzle of a date, given in days since 1970. The file's order is shuffled."""
    middling = [entry for entry in entries if entry.grade in DAILY_GRADES]
    return middling[day % len(middling)]


def streak(days: Collection[int], today: int) -> int:
    """Count the days in a row whose puzzle was solved, up to today or else yesterday."""
    solved = set(days)
    day = last = today if today in solved else today - 1
    while day in solved:
        day -= 1
    return last - day
