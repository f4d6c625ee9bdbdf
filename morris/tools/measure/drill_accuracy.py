"""Mark the drills' verdicts, defence and hints against the solution."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from morris.engine.slices import finished
from morris.engine.values import Result, value_of
from morris.game import Game
from morris.learn.drills import Book, Drill, Standing, State, best_play, moves_to_hold, standing
from morris.rules import Move
from morris.tools.measure.compiled import compiled_parts
from morris.tools.mining.drills.miner import careful_moves
from morris.tools.solver.solution import NO_DRAWS, Solution

GUESSES = 0.5
"""The share of the pupil's moves that are any careful move. The others are the solution's."""
MOST_TRIES = 16

Marks = Counter[str]


def mark_drill(solution: Solution, drill: Drill, book: Book, seed: int) -> Marks:
    """Mark a drill's verdicts and replies as a pupil plays it, taking back each real slip."""
    marks, game, rng = Marks(), Game(start=drill.position), Random(f"{seed} {drill.id}")
    for _ in range(MOST_TRIES):
        if game.outcome() or (drill.goal is Result.DRAW and not moves_to_hold(game)):
            break
        game.play(_pupils_move(solution, game, rng))
        if game.outcome():
            break
        kept = -solution.value(game.position).result >= drill.goal
        said = finished(standing(drill, book, Game(game.moves, NO_DRAWS, game.start)))
        marks.update(_verdict_marks(solution, game, said, kept))
        reply = _best_move(book, game, seed)
        marks.update(_reply_marks(solution, game, reply))
        if kept:
            game.play(reply)
        else:
            game = game.after(len(game.moves) - 1)
    marks.update(drills=1, hinted=_hints_reach_goal(solution, drill, book, seed))
    return marks


def report(marks: Marks) -> Iterator[str]:
    def share(part: str, whole: str) -> str:
        return f"{marks[part]:,} of {marks[whole]:,} ({marks[part] / max(1, marks[whole]):.1%})"

    yield f"verdicts that are proven: {share('proofs', 'verdicts')}"
    yield f"proofs that are wrong: {share('wrong proofs', 'proofs')}"
    yield f"slips that are told at once: {share('told slips', 'slips')}"
    yield f"opinions of a slip that are right: {share('right alarms', 'alarms')}"
    yield f"opinions of no slip that are right: {share('right calms', 'calms')}"
    yield f"replies that keep a draw or a win: {share('kept results', 'results')}"
    yield f"replies that are the longest defence: {share('longest defences', 'defences')}"
    yield f"drills whose goal the hints reach: {share('hinted', 'drills')}"


def _pupils_move(solution: Solution, game: Game, rng: Random) -> Move:
    scores = solution.move_scores(game.position)
    if rng.random() < GUESSES:
        return rng.choice(sorted(careful_moves(game.position, list(scores))))
    return max(scores, key=lambda move: (scores[move], rng.random()))


def _best_move(book: Book, game: Game, seed: int) -> Move:
    *_, last = best_play(book, game, seed, compiled_parts())
    return last.move


def _verdict_marks(solution: Solution, game: Game, said: Standing, kept: bool) -> dict[str, bool]:
    truth, alarm = solution.value(game.position), said.state is State.SLIPPED
    is_right = alarm != kept
    if said.value:
        too_soon = said.value.plies is not None and said.value.plies < (truth.plies or 0)
        is_right = is_right and said.value.result == -truth.result and not too_soon
    marks = {"verdicts": True, "slips": not kept, "told slips": alarm and not kept}
    if said.proven:
        return marks | {"proofs": True, "wrong proofs": not is_right}
    opinions = "alarms" if alarm else "calms"
    return marks | {opinions: True, f"right {opinions}": is_right}


def _reply_marks(solution: Solution, game: Game, reply: Move) -> dict[str, bool]:
    scores = solution.move_scores(game.position)
    best, played = value_of(max(scores.values())), value_of(scores[reply])
    if best.result is Result.LOSS:
        return {"defences": True, "longest defences": played == best}
    return {"results": True, "kept results": played.result is best.result}


def _hints_reach_goal(solution: Solution, drill: Drill, book: Book, seed: int) -> bool:
    game = Game(start=drill.position)
    while not game.outcome() and (drill.goal is Result.WIN or moves_to_hold(game)):
        game.play(_best_move(book, game, seed))
    if game.outcome():
        return finished(standing(drill, book, game)).state is State.REACHED
    return solution.value(game.position).result is not Result.WIN
