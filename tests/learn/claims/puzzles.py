"""A check of each sentence that a puzzle says of the board, and all that a puzzle says."""

from typing import NamedTuple

from morris.api import ask
from morris.notation import parse_move, parse_position, write_move
from morris.rules import Reason, Side
from tests.learn.claims import ideas
from tests.learn.claims.board import (
    CROSSINGS,
    Turn,
    exits,
    flies,
    is_beaten_within,
    mill_points,
    pieces,
    stuck,
    turns,
    turns_of,
    wins_within,
)


class Said(NamedTuple):
    """What a sentence is about."""

    turn: Turn
    horizon: int
    """The plies after the move that are searched. A longer win is only not contradicted."""
    count: int | None = None
    """The player's moves to the end of the game, this one included, if it is played out."""
    side: Side | None = None
    """The side that the sentence names."""


def wins_in_time(s):
    plies = 2 * s.count - 2
    return is_beaten_within(s.turn.after, plies) if plies <= s.horizon else may_win(s)


def is_late(s):
    return bool(s.count) and not is_beaten_within(s.turn.after, min(2 * s.count - 2, s.horizon))


def may_win(s):
    return not wins_within(s.turn.after, min(s.horizon - 1, 3))


def may_lose(s):
    return not is_beaten_within(s.turn.after, min(s.horizon, 2))


def may_draw(s):
    return may_win(s) and may_lose(s)


def can_be_shut_in(position, point, foe):
    return any(not exits(each.after, point) for each in turns_of(position, foe))


def keeps_free(turn):
    """One move of the other side could have shut the piece in, and now none can."""
    source, target = turn.move[:2]
    was_at_risk = not turn.places and can_be_shut_in(turn.before, source, turn.foe)
    return was_at_risk and not can_be_shut_in(turn.after, target, turn.foe)


def frees(turn):
    was_stuck = stuck(turn.before, turn.me) & pieces(turn.after, turn.me)
    return not flies(turn.before, turn.me) and bool(was_stuck - stuck(turn.after, turn.me))


def hems_in(turn):
    is_new = stuck(turn.after, turn.foe) - stuck(turn.before, turn.foe)
    return bool(is_new) and not flies(turn.after, turn.foe)


def rushes_no_mill(turn):
    """It passes up a mill that could be closed, or else one that could be threatened."""
    if any(each.takes for each in turn.rivals):
        return not turn.takes
    return not turn.threats and any(each.threats for each in turn.rivals)


FACTS = {
    "leaves-two": lambda t: bool(t.ending),
    "shuts-in": lambda t: t.ending is Reason.BLOCKED,
    "closes-mill": lambda t: t.takes,
    "two-threats": lambda t: len(t.threats) > 1,
    "blocks-mill": lambda t: t.blocks,
    "breaks-threat": lambda t: bool(mill_points(t.before, t.foe) - t.allows),
    "opens-mill": lambda t: t.opens,
    "threatens-mill": lambda t: bool(t.new_threats),
    "keeps-free": keeps_free,
    "frees-piece": frees,
    "hems-in": hems_in,
}
CLUES = {
    **FACTS,
    "crossing-points": lambda t: t.move.target in CROSSINGS,
    "patience": rushes_no_mill,
    "room": ideas.has_most_room,
    "double-threat": ideas.threatens_twice,
    "right-piece": lambda t: t.takes and sum(e.move[:2] == t.move[:2] for e in t.rivals) > 1,
    "last-placements": lambda t: t.places and t.before.hand(t.me) <= 2,
    "safe-opening": lambda t: t.opens and t.is_sure_of_mill,
    "running-mill": lambda t: ideas.runs(t) or bool(ideas.runners(t)),
    "guarding": ideas.guards,
    "zugzwang": ideas.leaves_only_bad_moves,
    "no-flight": ideas.waits_to_take,
    "three-each": ideas.has_harmless_block,
    "piece": lambda t: not t.places,
    "quiet": lambda t: not (t.takes or t.blocks or t.new_threats),
}
CHECKS = {
    **{f"puzzle.fact.{name}": lambda s, does=does: does(s.turn) for name, does in FACTS.items()},
    **{f"puzzle.clue.{name}": lambda s, does=does: does(s.turn) for name, does in CLUES.items()},
    **dict.fromkeys(["puzzle.goal.win", "puzzle.aim.win", "puzzle.also.win"], may_win),
    **dict.fromkeys(["puzzle.goal.draw", "puzzle.aim.draw", "puzzle.also.draw"], may_draw),
    **dict.fromkeys(
        ["puzzle.goal.win-in", "puzzle.aim.win-in", "puzzle.go-on"],
        lambda s: bool(s.count) and wins_in_time(s),
    ),
    **dict.fromkeys(
        ["puzzle.right", "puzzle.hint.move"], lambda s: wins_in_time(s) if s.count else may_win(s)
    ),
    **dict.fromkeys(["puzzle.wrong.slower", "puzzle.quicker"], lambda s: is_late(s) and may_win(s)),
    **dict.fromkeys(
        ["puzzle.reply", "puzzle.step"], lambda s: s.turn in s.turn.rivals and s.side is s.turn.me
    ),
    "puzzle.solved": lambda s: bool(s.turn.ending) if s.count else may_win(s),
    "puzzle.wrong.escapes": is_late,
    "puzzle.wrong.draws": may_draw,
    "puzzle.wrong.loses": may_lose,
    "puzzle.end.draw": may_draw,
    "puzzle.end.win": lambda s: may_win(s) if s.side is s.turn.me else may_lose(s),
}


def claims(puzzle_id, horizon):
    """Yield the key of each sentence that a puzzle can show, and what it is about.

    Every legal move is tried in each position on the way that the hints lead.
    """
    posed, played = ask("puzzles.named", id=puzzle_id), []
    start, count, goal = parse_position(posed["position"]), posed["winsIn"], posed["goal"]
    position, kind = start, "win-in" if count else goal
    asked = [f"puzzle.goal.{kind}", f"puzzle.aim.{kind}"]
    while True:
        request = {"id": puzzle_id, "moves": played}
        hint = ask("puzzles.hint", **request)
        hinted = Turn(position, parse_move(hint["move"]))
        clue = hint["idea"] or hint["fact"] or ("quiet" if hinted.places else "piece")
        for key in (*asked, f"puzzle.clue.{clue}", "puzzle.hint.move"):
            yield key, Said(hinted, horizon, count)
        answers = {
            turn: ask("puzzles.move", **request, move=write_move(turn.move))
            for turn in turns(position)
        }
        for turn, answer in answers.items():
            yield from _verdict(Said(turn, horizon, count), answer)
        played, answer = [*played, hint["move"]], answers[hinted]
        if not answer["movesLeft"] or not answer["reply"]:
            break
        played.append(answer["reply"]["move"])
        position = Turn(hinted.after, parse_move(played[-1])).after
        count, asked = answer["movesLeft"], ["puzzle.go-on", "puzzle.goal.win-in"]
    for number, line in enumerate(ask("puzzles.lines", id=puzzle_id, moves=played)["lines"]):
        told = list(_steps("puzzle.step", start, line["steps"], horizon))
        yield from told
        if number:
            verdict = f"also.{goal}" if line["verdict"] == "solves" else f"wrong.{line['verdict']}"
            yield f"puzzle.{verdict}", told[0][1]._replace(count=posed["winsIn"])
        if not posed["winsIn"]:
            winner = line["winner"] and Side(line["winner"])
            for _, said in (told[0], told[-1]):
                yield f"puzzle.end.{'win' if winner else 'draw'}", said._replace(side=winner)


def _verdict(said, answer):
    verdict, reply = answer["verdict"], answer["reply"]
    if verdict == "solves":
        yield "puzzle.right" if answer["movesLeft"] and reply else "puzzle.solved", said
        return
    yield f"puzzle.wrong.{verdict}", said
    if reply:
        yield from _steps("puzzle.reply", said.turn.after, [reply], said.horizon)
    else:
        yield "puzzle.quicker", said


def _steps(key, position, steps, horizon):
    for step in steps:
        turn = Turn(position, parse_move(step["move"]))
        said = Said(turn, horizon, side=Side(step["side"]))
        yield key, said
        if step["fact"]:
            yield f"puzzle.fact.{step['fact']}", said
        position = turn.after
