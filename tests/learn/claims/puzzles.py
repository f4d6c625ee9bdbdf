"""A check of each sentence that a puzzle says of the board, and all that a puzzle says."""

from typing import NamedTuple

from morris.api import read_game
from morris.notation import parse_move, write_move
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
from tests.learn.player import Posed, sentences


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
    "quiet": lambda t: not (t.takes or t.blocks or t.new_threats),
}
CHECKS = {
    **{f"puzzle.fact.{name}": lambda s, does=does: does(s.turn) for name, does in FACTS.items()},
    **{f"puzzle.clue.{name}": lambda s, does=does: does(s.turn) for name, does in CLUES.items()},
    **dict.fromkeys(["puzzle.goal.win", "puzzle.aim.win", "exercise.also.win"], may_win),
    **dict.fromkeys(["puzzle.goal.draw", "puzzle.aim.draw", "exercise.also.draw"], may_draw),
    **dict.fromkeys(
        ["puzzle.goal.win-in", "puzzle.aim.win-in", "puzzle.go-on"],
        lambda s: bool(s.count) and wins_in_time(s),
    ),
    **dict.fromkeys(
        ["exercise.right", "exercise.hint.move"],
        lambda s: wins_in_time(s) if s.count else may_win(s),
    ),
    **dict.fromkeys(
        ["exercise.wrong.slower", "puzzle.quicker"], lambda s: is_late(s) and may_win(s)
    ),
    **dict.fromkeys(
        ["exercise.reply", "puzzle.step"], lambda s: s.turn in s.turn.rivals and s.side is s.turn.me
    ),
    "exercise.hint.piece": lambda s: not s.turn.places,
    "exercise.solved": lambda s: bool(s.turn.ending) if s.count else may_win(s),
    "exercise.wrong.escapes": is_late,
    "exercise.wrong.draws": may_draw,
    "exercise.wrong.loses": may_lose,
    "puzzle.end.draw": may_draw,
    "puzzle.end.win": lambda s: may_win(s) if s.side is s.turn.me else may_lose(s),
}


def claims(puzzle_id, horizon):
    """Yield the key of each sentence that a puzzle can show, and what it is about.

    Every legal move is tried in each position on the way that the hints lead.
    """
    posed = Posed(f"puzzles/{puzzle_id}")
    start, aim = read_game(posed.game).start, posed.card()["title"]
    length = aim["values"].get("count")
    while goal := posed.task.get("goal"):
        position, count = read_game(posed.game).position, goal["values"].get("count")
        clue, shown = posed.hint()["steps"]
        hinted = Turn(position, parse_move(shown["arrows"][0]["move"]))
        asked = [goal, *posed.advice["status"], *clue["status"], *shown["status"]]
        if position == start:
            asked.append(aim)
        yield from _about(Said(hinted, horizon, count), asked)
        for turn in turns(position):
            said, verdict = Said(turn, horizon, count), posed.judge(write_move(turn.move))
            advice = verdict["advice"]
            yield from _about(said, [advice["headline"]])
            if verdict["stands"] and not verdict["line"]:
                yield from _about(said, [posed.at(verdict["state"]).advice["headline"]])
            elif not verdict["stands"] and verdict["line"]:
                said = Said(Turn(turn.after, parse_move(verdict["line"][0])), horizon)
            yield from _about(said, advice.get("status", ()))
        posed = posed.play(write_move(hinted.move))
    others = [each for each in posed.buttons.values() if "shown" in each.get("state", ())]
    for line in (posed, *(posed.at(each["state"]) for each in others)):
        game, captions = read_game(line.game), line.task["line"]["captions"][1:]
        told = [
            Said(Turn(*step), horizon) for step in zip(game.positions, game.moves, strict=False)
        ]
        for said, caption in zip(told, captions, strict=True):
            yield from _about(said, sentences(caption))
        if line is not posed:
            yield from _about(told[0]._replace(count=length), [line.advice["headline"]])
        if not length:
            yield from _about(told[0], captions[-1]["status"][-1:])


def _about(said, all_words):
    """Yield each sentence's key and what it is about, which is the move that it names."""
    for words in all_words:
        key, values = words["key"], words["values"]
        assert values.get("move") in (None, write_move(said.turn.move))
        assert values.get("count") in (None, said.count)
        if key not in ("puzzle.goal.shut-in", "exercise.try-again"):
            yield key, said._replace(side=values.get("side") and Side(values["side"]))
