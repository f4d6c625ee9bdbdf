"""The review's verdicts, marked against the exact solution."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from time import process_time

from morris.coach.review import Review
from morris.coach.verdicts import Annotation, Verdict
from morris.engine.analysis import Rating
from morris.engine.levels import LEVELS, TOP_NODES, search_move
from morris.engine.parts import Parts
from morris.engine.slices import finished
from morris.game import Game
from morris.rules import DEFAULT_RULES, Position, Side
from morris.tools.measure.compiled import CompiledLevel
from morris.tools.measure.matches import random_opening
from morris.tools.measure.players import Beginner, Player
from morris.tools.measure.strong_games import strong_game
from morris.tools.solver.games import LONGEST_GAME, sensible_games
from morris.tools.solver.solution import NO_DRAWS, Solution

KINDS = ("sensible games", "games between levels", "strong games", "strong games cut off")
FIRST_SEED = 7_000_000
"""Far from the seeds of the training, the exams and the puzzles."""
TIMED_PLY, GAMES_A_TIMING = 10, 4

Marks = Counter[str]


def numbered_game(solution: Solution, number: int) -> Game:
    """Return the seeded game with this number, which also picks its kind from `KINDS`."""
    seed, kind = FIRST_SEED + number, number % len(KINDS)
    if kind == 0:
        return next(sensible_games(solution, seed))
    if kind == 1:
        return _between_levels(seed)
    return strong_game(solution, seed, cut_off=kind == 3)


def _between_levels(seed: int) -> Game:
    """Play a game between two levels that are at most one step apart."""
    ladder: list[Player] = [Beginner(), *(CompiledLevel(level) for level in range(2, 7))]
    rng, game = Random(seed), random_opening(seed, plies=2)
    weaker = rng.randrange(len(ladder) - 1)
    players = {side: ladder[weaker + rng.randrange(2)] for side in Side}
    while len(game.moves) < LONGEST_GAME and not game.outcome():
        game.play(players[game.position.turn].choose(game, seed).move)
    return game


def mark_review(solution: Solution, number: int, parts: Parts) -> Marks:
    """Review one game. Now and then a move of the highest level is timed beside it."""
    game = numbered_game(solution, number)
    started = process_time()
    annotations = finished(Review(Game(game.moves, NO_DRAWS, game.start), parts).run())
    seconds = process_time() - started
    marks = mark(solution, game, annotations)
    marks["review ms"] = round(1000 * seconds)
    if number % GAMES_A_TIMING == 0 and len(game.moves) > TIMED_PLY:
        started = process_time()
        *_, info = search_move(game.after(TIMED_PLY), LEVELS[-1], number, parts=parts)
        if info.nodes >= TOP_NODES:
            marks.update({"top moves": 1, "top ms": round(1000 * (process_time() - started))})
    return marks


def mark(solution: Solution, game: Game, annotations: Sequence[Annotation]) -> Marks:
    """Count one game's moves by what the review said of them, and by what they really did."""
    marks = Counter(games=1, moves=len(annotations))
    results = [solution.value(position).result for position in game.positions]
    for ply, annotation in enumerate(annotations):
        position, before, after = game.positions[ply], results[ply], -results[ply + 1]
        marks[annotation.verdict] += 1
        marks["changed"] += after < before
        marks[f"changed {annotation.verdict}"] += after < before
        proven = annotation.posterior.proven
        marks["proven"] += proven
        marks["proven wrong"] += proven and annotation.results != (before, after)
        for rating in filter(None, (annotation.analysis.played, annotation.analysis.alternative)):
            marks["proofs"] += rating.value is not None
            marks["proofs wrong"] += _claims_too_much(solution, position, rating)
        if after < before and annotation.verdict is Verdict.MISTAKE and annotation.better:
            after_better = -solution.value(DEFAULT_RULES.play(position, annotation.better)).result
            marks["better keeps"] += after_better == before
    return +marks


def _claims_too_much(solution: Solution, position: Position, rating: Rating) -> bool:
    """Tell whether a proof has the wrong result, or fewer plies than best play takes."""
    if not rating.value:
        return False
    result, plies = solution.value(DEFAULT_RULES.play(position, rating.move)).before_move()
    claimed = rating.value.plies
    return result != rating.value.result or (claimed is not None and claimed < (plies or 0))


def report(marks: Marks) -> list[str]:
    caught, changed = marks["changed mistake"], marks["changed"]
    shares = {
        "called a mistake, and changed the result": (caught, marks["mistake"]),
        "changed the result, and called a mistake": (caught, changed),
        "changed the result, and called a mistake or doubtful": (
            caught + marks["changed doubtful"],
            changed,
        ),
        "changed the result, and called best": (marks["changed best"], changed),
        "called doubtful": (marks["doubtful"], marks["moves"]),
        "proven": (marks["proven"], marks["moves"]),
        "proven, and wrong": (marks["proven wrong"], marks["proven"]),
        "proofs of single moves that claim too much": (marks["proofs wrong"], marks["proofs"]),
        "mistakes found whose better move keeps the result": (marks["better keeps"], caught),
    }
    return [
        f"{name}: {part} of {whole} ({part / (whole or 1):.1%})"
        for name, (part, whole) in shares.items()
    ]


def report_speed(games: Sequence[Marks]) -> list[str]:
    """Report the time to review 60 turns, measured in moves of the highest level."""
    marks = sum(games, Counter[str]())
    if not marks["top ms"]:
        return []
    top = marks["top ms"] / marks["top moves"]
    mean = 60 * marks["review ms"] / marks["moves"] / top
    slowest = max(60 * game["review ms"] / max(60, game["moves"]) / top for game in games)
    return [
        f"a move of level {LEVELS[-1]}: {top:.0f} ms",
        f"60 turns, in such moves: {mean:.1f} on average, and {slowest:.1f} at most",
    ]
