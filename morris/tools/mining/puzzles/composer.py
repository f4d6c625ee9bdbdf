"""Turn a position into a puzzle, if it makes a good one.

The tables alone decide what is right. Counting pieces decides the grade, and chooses which of
the right moves a line shows, so that the line ends on something that a person can see.
"""

from collections.abc import Sequence
from functools import reduce

from morris.coach.facts import merits
from morris.engine.proof import Prover
from morris.engine.values import plies_of
from morris.game import Game
from morris.learn.puzzles import Attempt, Puzzle, Verdict
from morris.rules import DEFAULT_RULES, Move, Position
from morris.tools.mining.puzzles.lookahead import Lookahead, TooWideError
from morris.tools.mining.puzzles.themes import themes_of
from morris.tools.solver.solution import Solution

Line = tuple[Move, ...]

MOST_SOLUTIONS = 2
FEWEST_WRONG_MOVES = 4
LONGEST_PLAYED = 9
"""A win in up to this many plies is played out to its end."""
LARGEST_PROOF = 12_000
"""Positions that the prover may need for all first moves together."""
WIDEST_COUNT = 1_500_000
"""Positions that grading and explaining one puzzle may take."""
COMPARED = 5
"""Of equally good moves for a line, so many are searched for one with something to tell."""


class Composer:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._lookahead = Lookahead()

    def draft(self, position: Position) -> Puzzle | None:
        """Return a puzzle without grade, lines or themes, or None unless few moves are right."""
        scores = self._solution.move_scores(position)
        best = max(scores.values())
        plies = plies_of(best) if best > 0 and plies_of(best) <= LONGEST_PLAYED else None
        attempts = tuple(
            Attempt(move, _verdict(scores[move], best, plies), ()) for move in sorted(scores)
        )
        draft = Puzzle(position, "win" if best else "draw", plies, 0, (), attempts)
        right = len(draft.solutions)
        is_sharp = right <= MOST_SOLUTIONS and len(attempts) - right >= FEWEST_WRONG_MOVES
        return draft if is_sharp else None

    def compose(self, draft: Puzzle, grades: Sequence[int]) -> Puzzle | None:
        """Finish a draft, or return None if it is unfit or has none of these grades."""
        self._lookahead.allow(WIDEST_COUNT)
        try:
            return self._compose(draft, grades)
        except TooWideError:
            return None

    def _compose(self, draft: Puzzle, grades: Sequence[int]) -> Puzzle | None:
        position, plies = draft.position, draft.plies
        verdicts = {attempt.move: attempt.verdict for attempt in draft.attempts}
        right = [attempt.move for attempt in draft.solutions]
        wrong = [move for move in verdicts if move not in right]
        grade = (plies + 1) // 2 if plies else self._grade(position, right, wrong, max(grades))
        if grade is None or grade not in grades:
            return None
        if not plies:
            lines = self._explanations(position, right, wrong, grade)
        elif _is_worth_playing_out(position, list(verdicts.values()), plies):
            lines = {move: self._line(position, move, plies, quickest=True) for move in right}
        else:
            return None
        if not lines:
            return None
        for move in wrong:
            if not lines.get(move) and verdicts[move] is not Verdict.SLOWER:
                lines[move] = (self._best(DEFAULT_RULES.play(position, move), plies=5),)
        attempts = tuple(each._replace(line=lines.get(each.move, ())) for each in draft.attempts)
        puzzle = draft._replace(grade=grade, attempts=attempts)
        return puzzle._replace(themes=themes_of(puzzle))

    def _grade(
        self, position: Position, right: list[Move], wrong: list[Move], highest: int
    ) -> int | None:
        """Return how many moves ahead one must count for the solutions to stand out, or None."""
        for grade in range(1, highest + 1):
            lead = min(self._lookahead.lead(position, move, 2 * grade) for move in right)
            if not any(self._lookahead.secures(position, move, 2 * grade, lead) for move in wrong):
                return grade
        return None

    def _explanations(
        self, position: Position, right: list[Move], wrong: list[Move], grade: int
    ) -> dict[Move, Line] | None:
        """Return lines for the solutions and the most tempting error, or None if they end alike."""

        def temptation(move: Move) -> tuple[int, int]:
            shallow_lead = self._lookahead.lead(position, move, max(1, 2 * grade - 2))
            return shallow_lead, len(merits(DEFAULT_RULES, position, move))

        trap = max(wrong, key=temptation)
        lines = {move: self._line(position, move, 2 * grade) for move in (*right, trap)}
        leads = {move: self._final_lead(position, (move, *line)) for move, line in lines.items()}
        if min(leads[move] for move in right) <= leads[trap]:
            return None
        return {move: _trimmed(position, move, line) for move, line in lines.items()}

    def _line(self, position: Position, move: Move, plies: int, *, quickest: bool = False) -> Line:
        """Return best play after a move, to the end of the game or this many plies in all."""
        line, position = [], DEFAULT_RULES.play(position, move)
        for left in range(plies - 1, 0, -1):
            if not DEFAULT_RULES.legal_moves(position):
                break
            line.append(self._best(position, left, quickest=quickest))
            position = DEFAULT_RULES.play(position, line[-1])
        return tuple(line)

    def _best(self, position: Position, plies: int, *, quickest: bool = False) -> Move:
        """Choose the move that gains most, of those that keep the result (or the distance too)."""
        scores = self._solution.move_scores(position)
        if quickest:
            moves, plies = [move for move in scores if scores[move] == max(scores.values())], 2
        else:
            moves = self._solution.keeping_moves(position)
        worth = {
            move: (self._lookahead.lead(position, move, plies), scores[move]) for move in moves
        }
        highest = max(worth.values())
        equals = [move for move in moves if worth[move] == highest][:COMPARED]
        return max(equals, key=lambda move: len(merits(DEFAULT_RULES, position, move)))

    def _final_lead(self, position: Position, moves: Sequence[Move]) -> int:
        """Return the lead in pieces at the end of a line, for the side that begins it."""
        *earlier, last = moves
        lead = self._lookahead.lead(reduce(DEFAULT_RULES.play, earlier, position), last, 1)
        return -lead if len(earlier) % 2 else lead


def _verdict(score: int, best: int, plies: int | None) -> Verdict:
    if score == best or (score > 0 and not plies):
        return Verdict.SOLVES
    return Verdict.SLOWER if score > 0 else Verdict.LOSES if score else Verdict.DRAWS


def _is_worth_playing_out(position: Position, verdicts: list[Verdict], plies: int) -> bool:
    """Tell whether a win takes some finding, and the page can soon prove its moves."""
    # Where nearly any move wins, only a short finish is worth finding.
    if plies > 3 and 3 * verdicts.count(Verdict.SLOWER) > 2 * len(verdicts):
        return False
    prover = Prover(DEFAULT_RULES)
    for move in DEFAULT_RULES.legal_moves(position):
        for _ in prover.wins_with(position, move, plies):
            if prover.nodes > LARGEST_PROOF:
                return False
    return prover.nodes <= LARGEST_PROOF


def _trimmed(position: Position, move: Move, line: Line) -> Line:
    """Cut a line's uneventful tail, so that it ends with the game, a capture or a repetition."""
    game = Game((move, *line), start=position)
    if DEFAULT_RULES.defeat(game.position):
        return line
    if captures := [number for number, step in enumerate(line, 1) if step.removed is not None]:
        return line[: max(2, captures[-1])]
    positions = game.positions
    repeats = (ply for ply, each in enumerate(positions) if each in positions[:ply])
    return line[: next(repeats, len(positions)) - 2]
