"""A check of each sentence that a lesson says of the board, and all that the lessons say."""

from typing import NamedTuple

from morris.api import read_game
from morris.coach.ideas import Idea
from morris.learn.studies import find_study
from morris.notation import write_move
from morris.rules import Reason, Side
from tests.learn.claims import ideas
from tests.learn.claims.board import (
    CROSSINGS,
    DIAGONALS,
    LINES,
    NEIGHBOURS,
    Turn,
    flies,
    in_mills,
    is_beaten_within,
    mill_points,
    named,
    pairs,
    pieces,
    turns,
    wins_within,
)
from tests.learn.player import Posed, keys, lesson_walk, sentences

HORIZON = 2
"""The plies after a move in which a search tries to contradict its exact result."""


class Said(NamedTuple):
    """What a sentence is about."""

    turn: Turn
    first: Turn
    """The move with which the learner began this position."""
    marks: frozenset = frozenset()
    line: tuple = ()
    """The turns that are shown after a wrong move."""
    goal: str | None = None
    hinted: Turn | None = None

    @property
    def reply(self):
        return self.line[0]


def closes(turn):
    return turn.takes


def blocks_only_mill(turn):
    return turn.blocks and not turn.allows


def makes_pair(turn):
    return any(turn.move.target in line for line in pairs(turn.after, turn.me))


def takes_loose_piece(turn):
    safe = in_mills(turn.before, turn.foe)
    return turn.takes and bool(safe) and turn.move.removed not in safe


def takes_from_mill(turn):
    return turn.takes and in_mills(turn.before, turn.foe) == pieces(turn.before, turn.foe)


def slides_one_step(turn):
    return not turn.places and turn.move.target in NEIGHBOURS[turn.move.source]


def takes_crossing(turn):
    return turn.places and turn.move.target in CROSSINGS


def is_patient(turn):
    """It could make two in a line, and takes a point that is no corner instead."""
    is_tempted = any(map(makes_pair, turn.rivals))
    return is_tempted and not makes_pair(turn) and len(NEIGHBOURS[turn.move.target]) > 2


def places_last_piece(turn):
    """Black's very last piece, for a mill that nothing can stop, or else for room."""
    is_last = turn.me is Side.BLACK and turn.before.white_hand + turn.before.black_hand == 1
    if any(each.is_sure_of_mill for each in turn.rivals):
        return is_last and turn.is_sure_of_mill
    return is_last and ideas.has_most_room(turn)


def gets_running(turn):
    """It sets up a running mill, or runs it if there is one, and no reply stops that."""
    keeps_going = ideas.runs(turn) or not any(map(ideas.runs, turn.rivals))
    return keeps_going and bool(ideas.runners(turn)) and turn.is_sure_of_mill


TASKS = {
    "place": lambda t: t.me is Side.WHITE and t.before.white_hand == 9,
    "pair": makes_pair,
    "close": closes,
    "take-loose": takes_loose_piece,
    "take-any": takes_from_mill,
    "block": blocks_only_mill,
    "block-between": blocks_only_mill,
    "slide": slides_one_step,
    "slide-in": lambda t: slides_one_step(t) and t.takes,
    "open": ideas.opens_safely,
    "close-again": lambda t: slides_one_step(t) and t.takes,
    "fork": lambda t: t.places and len(t.threats) > 1,
    "close-other": closes,
    "fly-block": lambda t: flies(t.before, t.me) and blocks_only_mill(t),
    "fly-win": lambda t: flies(t.before, t.me) and t.ending is Reason.TWO_PIECES,
    "shut-in": lambda t: t.ending is Reason.BLOCKED,
    "crossing-points": lambda t: ideas.is_calm(t.before) and takes_crossing(t),
    "patience": is_patient,
    "room": ideas.has_most_room,
    "double-threat": ideas.threatens_twice,
    "right-piece": ideas.takes_best_piece,
    "last-placements": places_last_piece,
    "safe-opening": ideas.opens_safely,
    "running-mill": gets_running,
    "guarding": ideas.guards,
    "zugzwang": lambda t: t.is_sure_of_mill,
    "no-flight": ideas.waits_to_take,
    "three-each": ideas.has_harmless_block,
    "take": closes,
    "finish": lambda t: bool(t.ending),
}
"""Whether a move does what a task asks, in a position that is as the task says."""


def marks_patient_points(s):
    marked = [each for each in s.turn.rivals if each.move.target in s.marks]
    return s.turn in marked and len(marked) == len(s.marks) and all(map(is_patient, marked))


def marks_next_slides(s):
    own = pieces(s.turn.after, s.turn.me)
    are_in_reach = all(NEIGHBOURS[at] & own for at in s.marks)
    are_empty = not s.marks & (own | pieces(s.turn.after, s.turn.foe))
    return places_last_piece(s.turn) and bool(s.marks) and are_in_reach and are_empty


def marks_guarded_pieces(s):
    is_safe = any(ideas.opens_safely(e) and e.move.source in s.marks for e in s.turn.replies)
    return bool(s.marks) and s.marks <= in_mills(s.turn.after, s.turn.foe) and not is_safe


HINTS = {
    "crossing-points": lambda s: takes_crossing(s.turn),
    "patience": marks_patient_points,
    "room": lambda s: all(each.room <= s.turn.room for each in s.turn.rivals),
    "double-threat": lambda s: len(s.marks) > 1 and s.marks <= s.turn.threats,
    "right-piece": lambda s: ideas.takes_best_piece(s.turn),
    "last-placements": marks_next_slides,
    "safe-opening": lambda s: ideas.opens_safely(s.turn) and s.marks == {s.turn.move.source},
    "running-mill": lambda s: any(s.marks == set(move[:2]) for move in ideas.runners(s.turn)),
    "guarding": marks_guarded_pieces,
    "zugzwang": lambda s: (
        s.turn.is_sure_of_mill and all(each.move.source in s.marks for each in s.turn.replies)
    ),
    "no-flight": lambda s: not s.turn.takes and len(s.marks) > 1 and s.marks <= s.turn.threats,
    "three-each": lambda s: ideas.has_harmless_block(s.turn),
    "take": lambda s: s.turn.takes,
    "finish": lambda s: bool(s.turn.ending),
}


def may_keep(goal, turn):
    """No short search shows that a move throws this result away."""
    is_lost = wins_within(turn.after, HORIZON)
    return not is_lost and (goal == "win" or not is_beaten_within(turn.after, HORIZON))


PRAISE = {
    **{
        name: lambda s, name=name: TASKS[name](s.turn)
        for name in (
            *("pair", "close", "take-loose", "take-any", "block", "slide", "slide-in", "open"),
            *("fly-block", "fly-win", "shut-in", "patience", "right-piece", "guarding"),
        )
    },
    "place": lambda s: s.turn.after.turn is Side.BLACK,
    "block-between": lambda s: any(
        s.turn.move.target in line and len({at // 8 for at in line}) == 3
        for line in pairs(s.turn.before, s.turn.foe)
    ),
    "close-again": lambda s: s.turn.takes and s.turn.move.target == s.first.move.source,
    "fork": lambda s: ideas.threatens_twice(s.turn),
    "close-other": lambda s: s.turn.takes and ideas.threatens_twice(s.first),
    "crossing-points": lambda s: len(NEIGHBOURS[s.turn.move.target]) == 4,
    "room": lambda s: ideas.has_most_room(s.first),
    "double-threat": lambda s: (
        ideas.threatens_twice(s.first) and (s.turn == s.first or s.turn.takes)
    ),
    "last-placements": lambda s: places_last_piece(s.first),
    "safe-opening": lambda s: (
        s.first.opens and s.turn.takes and s.turn.move.target == s.first.move.source
    ),
    "running-mill": lambda s: ideas.runs(s.turn) and gets_running(s.turn),
    "zugzwang": lambda s: ideas.leaves_only_bad_moves(s.first) and s.turn.takes,
    "no-flight": lambda s: flies(s.turn.after, s.turn.foe) and bool(s.turn.threats),
    "three-each": lambda s: (
        s.goal == "win"
        and all(flies(s.turn.before, side) for side in Side)
        and bool(s.turn.threats or s.turn.ending)
    ),
    "other-way": lambda s: may_keep(s.goal, s.turn) and s.hinted not in (None, s.turn),
}


def shared_lines(turn):
    """Return the lines through a move's point on which another of its side's pieces stands."""
    own = pieces(turn.after, turn.me) - {turn.move.target}
    return [line for line in LINES if turn.move.target in line and line & own]


def marks_a_pair(s):
    return len(s.marks) == 2 and any(s.marks < line for line in pairs(s.turn.before, s.turn.me))


def has_other_line(s):
    is_blocked = [line & pieces(s.turn.after, s.turn.foe) for line in shared_lines(s.turn)]
    return bool(is_blocked) and all(is_blocked) and any(map(makes_pair, s.turn.rivals))


def captures(line, side):
    return sum(turn.takes for turn in line if turn.me is side)


SLIPS = {
    "apart": lambda s: not shared_lines(s.turn),
    "line-blocked": has_other_line,
    "diagonal": lambda s: any(
        s.turn.move.target in line and len(line & pieces(s.turn.after, s.turn.me)) > 1
        for line in DIAGONALS
    ),
    "no-mill": lambda s: not s.turn.takes and marks_a_pair(s) and s.turn.move.source not in s.marks,
    "left-the-line": lambda s: marks_a_pair(s) and s.turn.move.source in s.marks,
    "not-opened": lambda s: (
        bool(s.marks) and s.marks == in_mills(s.turn.before, s.turn.me) and not s.turn.leaves_mill
    ),
    "no-threat": lambda s: not s.turn.threats and any(len(e.threats) > 1 for e in s.turn.rivals),
}
REFUTATIONS = {
    "not-blocked": lambda s: s.reply.takes and s.reply.me is Side.BLACK,
    "shut-out": lambda s: s.turn.leaves_mill and s.reply.move.target == s.turn.move.source,
    "one-threat": lambda s: s.turn.threats == {s.reply.move.target},
    "still-free": lambda s: slides_one_step(s.reply),
    "shut-in": lambda s: s.line[-1].ending is Reason.BLOCKED and s.line[-1].foe is s.turn.me,
    "loses-piece": lambda s: captures(s.line, s.turn.foe) > 0,
    "missed-mill": lambda s: not s.turn.takes and bool(mill_points(s.turn.before, s.turn.me)),
    "lets-fly": lambda s: s.turn.takes and flies(s.turn.after, Side.BLACK),
    "allows-two-threats": lambda s: len(s.reply.threats) > 1,
    "blocked": lambda s: s.reply.blocks,
    "lets-open": lambda s: s.reply.opens,
    "allows-threat": lambda s: bool(s.reply.threats),
    "hemmed-in": lambda s: ideas.takes_room(s.reply),
    "loses-crossing": lambda s: takes_crossing(s.reply),
    "lets-out": lambda s: ideas.gains_room(s.reply),
    "off-plan": lambda s: s.hinted not in (None, s.turn),
}
"""The slips that name a reply."""

CHECKS = {
    **{f"learn.task.{name}": lambda s, does=does: does(s.turn) for name, does in TASKS.items()},
    **{f"learn.task.{name}.hint": check for name, check in HINTS.items()},
    **{f"learn.task.{name}.done": check for name, check in PRAISE.items()},
    **{f"learn.slip.{name}": check for name, check in SLIPS.items()},
    **{
        f"learn.slip.{name}": lambda s, check=check: (
            bool(s.line) and s.reply in s.turn.replies and check(s)
        )
        for name, check in REFUTATIONS.items()
    },
    "learn.study.win": lambda s: s.goal == "win" and may_keep("win", s.turn),
    "learn.study.draw": lambda s: s.goal == "draw" and may_keep("draw", s.turn),
    "exercise.right": lambda s: may_keep(s.goal, s.turn),
    "exercise.wrong.loses": lambda s: not is_beaten_within(s.turn.after, HORIZON),
    "exercise.wrong.draws": lambda s: s.goal == "win" and may_keep("draw", s.turn),
}


class Visit(NamedTuple):
    """A position in which the learner is to move, with the page's answer to each legal move."""

    posed: Posed
    goal: str | None
    first: Turn | None
    answers: dict


def visits(lesson):
    """Yield each position of a lesson, on every way of getting there."""
    for posed, verdicts in lesson_walk(lesson):
        game, number = read_game(posed.game), posed.visit["state"]["number"]
        goal = find_study(Idea(lesson), number).goal.name.lower() if lesson in list(Idea) else None
        first = Turn(game.start, game.moves[0]) if game.moves else None
        answers = {turn: verdicts[write_move(turn.move)] for turn in turns(game.position)}
        yield Visit(posed, goal, first, answers)


def refuted(said, answer):
    """Add the marks and the line that are shown after a wrong move."""
    turn, advice = said.turn, answer["advice"]
    line = [turn]
    for move in answer["line"]:
        line += [each for each in line[-1].replies if write_move(each.move) == move]
    assert len(line) == len(answer["line"]) + 1, "The line is not legal."
    said = said._replace(marks=frozenset(named(advice.get("marks", ()))), line=tuple(line[1:]))
    if reply := sentences(advice)[-1]["values"]:
        assert (reply["side"], reply["move"]) == (turn.foe, answer["line"][0])
        assert set(named([reply["point"]])) == {said.reply.move.target}
    return said


def claims(visit):
    """Yield the key of each sentence that the page shows in a position, and what it is about."""
    posed, goal, first, answers = visit
    task, hinted = posed.task["goal"]["key"], None
    if goal:
        [hint] = posed.hint()["steps"]
        [hinted] = (turn for turn in answers if write_move(turn.move) == hint["arrows"][0]["move"])
        said = Said(hinted, first or hinted, frozenset(named(hint["marks"])), goal=goal)
        assert hint["status"][0]["values"] == {"move": write_move(hinted.move)}
        shown = {task, f"learn.study.{goal}", *keys(posed.advice), *keys(hint)}
        yield from ((key, said) for key in shown - {"learn.study.example", "action.hint"})
    for turn, answer in answers.items():
        said, advice = Said(turn, first or turn, goal=goal, hinted=hinted), answer["advice"]
        if not answer["stands"]:
            said = refuted(said, answer)
        elif "learn.task.other-way.done" not in keys(advice):
            yield task, said
        yield from ((key, said) for key in keys(advice))
