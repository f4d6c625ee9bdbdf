"""A check of each sentence that a basic puzzle says of the board, and all that it says."""

from tests.learn.claims import lessons, puzzles
from tests.learn.player import keys

TASKS = {
    "mill": lambda t: t.takes,
    "block": lambda t: t.blocks,
    "right-piece": lambda t: t.takes and not t.allows,
    "two-threats": lambda t: len(t.threats) > 1,
}
CHECKS = {
    **{f"puzzle.goal.{name}": lambda s, does=does: does(s.turn) for name, does in TASKS.items()},
    "learn.slip.wrong-piece": lambda s: s.turn.takes and s.reply.takes,
}


def is_true(key, said):
    return (puzzles.CHECKS | lessons.CHECKS | CHECKS)[key](said)


def claims(posed, turn, answer):
    """Yield the key of each sentence that follows a move, and what it is about."""
    if answer["stands"]:
        facts = keys(posed.at(answer["state"]).task["line"]["captions"][-1])
        yield from ((key, lessons.Said(turn, turn)) for key in (posed.task["goal"]["key"], *facts))
    else:
        said = lessons.refuted(lessons.Said(turn, turn), answer)
        yield from ((key, said) for key in keys(answer["advice"]))
