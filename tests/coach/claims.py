"""A checker for each sentence of a hint, a warning or a review, by its key in the page's words.

Each reads the English sentence and plays it out on the plain rules. Nothing here is the coach's.
What a move does ("blocks", "threatens") must be so once it is made. What it promises ("keeps",
"can't", "safely", "sure") must outlast every reply, and the line that is shown with it.
"""

from functools import cached_property
from typing import NamedTuple

from morris.rules import Phase, Reason


class Turn:
    """A move on the board. In a game that it draws, nothing follows."""

    def __init__(self, rules, before, move, draws=False):
        self.rules, self.before, self.move, self.draws = rules, before, move, draws
        self.after = rules.play(before, move)
        self.side, self.other = before.turn, before.turn.opponent
        self.closes = any(
            move.target in line and set(line) <= self.pieces(self.after, self.side)
            for line in rules.board.lines
        )

    def pieces(self, position, side):
        return {at for at in self.rules.board.points if position.pieces(side) >> at & 1}

    def neighbours(self, point):
        board = self.rules.board
        return {at for at in board.points if board.neighbours[point] >> at & 1}

    def exits(self, position, point):
        return {at for at in self.neighbours(point) if self.rules.empty(position) >> at & 1}

    def slides(self, position, side):
        return sum(len(self.exits(position, at)) for at in self.pieces(position, side))

    def room(self, position):
        return self.slides(position, self.side) - self.slides(position, self.other)

    def in_mills(self, position, side):
        own = self.pieces(position, side)
        return {at for line in self.rules.board.lines if set(line) <= own for at in line}

    def mills(self, position, side):
        """Where a side could close a mill, were it to move."""
        return {step.target for step in self.rules.threats(position, side)}

    def turns(self, position, side):
        position = position._replace(turn=side)
        return [Turn(self.rules, position, move) for move in self.rules.legal_moves(position)]

    def runs(self, position, points):
        """Whether the mover could slide to and fro between two points, with a mill each time."""
        for there in self.turns(position, self.side):
            source, target = there.move[:2]
            if {source, target} == points and target in self.neighbours(source) and there.closes:
                backs = self.turns(there.after, self.side)
                return any(back.move[:2] == (target, source) and back.closes for back in backs)
        return False

    @cached_property
    def choices(self):
        return self.turns(self.before, self.side)

    @cached_property
    def replies(self):
        return [] if self.draws else self.turns(self.after, self.other)

    @cached_property
    def threats(self):
        return set() if self.draws else self.mills(self.after, self.side)

    @cached_property
    def allows(self):
        return {reply.move.target for reply in self.replies if reply.closes}

    @cached_property
    def win(self):
        return (ending := self.rules.defeat(self.after)) and ending.reason

    @property
    def opens(self):
        return self.move.source in self.in_mills(self.before, self.side)

    def is_sure(self, points=None):
        """Whether each reply closes no mill, and leaves the mover one: on these points, if any."""
        wanted = points or set(self.rules.board.points)
        return bool(self.replies) and all(
            not reply.closes and self.mills(reply.after, self.side) & wanted
            for reply in self.replies
        )

    @cached_property
    def is_safe(self):
        """Whether no reply wins, closes a mill or makes sure of one."""
        return not any(reply.win or reply.closes or reply.is_sure() for reply in self.replies)


class Claim(NamedTuple):
    """What a sentence is said of."""

    turn: Turn
    points: set
    line: tuple = ()
    """The turns that are shown after it."""
    better: Turn | None = None


def lasts(claim, holds):
    """Whether no reply undoes something, nor the other side in the line while it is kept up."""
    turn = claim.turn
    if not holds(turn.after) or not all(holds(reply.after) for reply in turn.replies):
        return False
    for each in claim.line:
        if not holds(each.after):
            return each.side is turn.side
    return True


def stays(claim):
    """Whether the line's reply leaves the piece that moved on the board."""
    return not claim.line or claim.line[0].move.removed != claim.turn.move.target


def stays_safe(claim):
    theirs = claim.line[::2]
    return claim.turn.is_safe and not any(t.win or t.closes or t.is_sure() for t in theirs)


def at(points, turns):
    """Whether these turns reach each of the points, of which there are some."""
    return bool(points) and points <= {turn.move.target for turn in turns}


CHECKERS = {}


def checks(*keys):
    def register(checker):
        CHECKERS.update({f"coach.{key}": checker for key in keys})
        return checker

    return register


def check(keys, checker):
    """Register a checker that needs only the turn and the points."""
    checks(*keys.split())(lambda claim: checker(claim.turn, claim.points))


def deed(keys, checker):
    """The same, for what the piece does by standing where it went."""
    checks(*keys.split())(lambda claim: stays(claim) and checker(claim.turn, claim.points))


# The position, in a hint's first press. The turn is the one that the second press shows.

check("matter.can-win", lambda t, ps: at(ps, (each for each in t.choices if each.win)))
check("matter.can-mill", lambda t, ps: at(ps, (each for each in t.choices if each.closes)))
check("matter.threatened", lambda t, ps: ps and ps <= t.mills(t.before, t.other))
check("matter.mill-can-wait", lambda t, _: t.mills(t.before, t.side) and not t.closes)
check("matter.quiet", lambda t, _: not t.mills(t.before, t.other))
check("matter.piece", lambda t, ps: not t.mills(t.before, t.other) and ps == {t.move.source})


@checks("matter.threat-can-wait")
def threat_can_wait(claim):
    turn = claim.turn
    threats = turn.mills(turn.before, turn.other)
    return threats and threats <= turn.mills(turn.after, turn.other)


@checks("matter.keeps-free")
def could_be_shut_in(claim):
    turn, (piece,) = claim.turn, claim.points
    theirs = turn.turns(turn.before, turn.other)
    is_own = piece in turn.pieces(turn.before, turn.side)
    return is_own and any(not turn.exits(each.after, piece) for each in theirs)


@checks("matter.frees-piece")
def have_no_way_out(claim):
    turn = claim.turn
    return claim.points and claim.points <= stuck(turn, turn.before, turn.side)


@checks("matter.forestalls")
def could_force(claim):
    turn = claim.turn
    return at(claim.points, (t for t in turn.turns(turn.before, turn.other) if t.is_sure()))


# What a move does, and the clues that send the player looking for such a move.

check("fact.leaves-two", lambda t, _: t.win and t.after.count(t.other) == 2)
check("fact.wins-by-mill", lambda t, _: t.win is Reason.MILL and t.closes)
check("fact.shuts-in", lambda t, _: t.win and not any(t.rules.steps(t.after)))
check("fact.only-move", lambda t, _: len(t.choices) == 1)
check("fact.closes-mill", lambda t, _: t.closes)
deed("fact.blocks-mill", lambda t, _: t.move.target in t.mills(t.before, t.other))
check("fact.breaks-threat", lambda t, ps: ps and ps <= t.mills(t.before, t.other) - t.allows)
deed("fact.threatens-mill", lambda t, ps: ps and ps <= t.threats)
check("matter.threatens-mill", lambda t, _: t.threats)
deed("fact.two-threats", lambda t, ps: len(ps) > 1 and ps <= t.threats)
check("matter.two-threats", lambda t, _: len(t.threats) > 1)
check("fact.double-threat", lambda t, ps: len(ps) > 1 and ps <= t.threats and t.is_sure(ps))
check("matter.double-threat", lambda t, _: len(t.threats) > 1 and t.is_sure(t.threats))
check("fact.zugzwang matter.zugzwang", lambda t, _: t.is_sure())
deed("fact.gains-room", lambda t, _: t.room(t.after) > t.room(t.before))
deed(
    "fact.crossing-points fact.takes-crossing matter.crossing-points",
    lambda t, _: len(t.neighbours(t.move.target)) == 4,
)
deed(
    "fact.patience matter.patience",
    lambda t, _: len(t.exits(t.after, t.move.target)) > 1 and not t.threats and not t.closes,
)
deed(
    "fact.last-placements matter.last-placements",
    lambda t, _: t.move.source is None and t.after.hand(t.side) <= 1 and t.after.hand(t.other) <= 2,
)
deed(
    "fact.no-flight matter.no-flight",
    lambda t, _: t.rules.flying and t.after.count(t.other) == 4 and len(t.threats) > 1,
)


def stuck(turn, position, side):
    if turn.rules.phase(position, side) is Phase.FLYING:
        return set()
    return {piece for piece in turn.pieces(position, side) if not turn.exits(position, piece)}


def safest(turn):
    fewest = min(len(each.allows) for each in turn.choices)
    return [each for each in turn.choices if len(each.allows) == fewest]


@checks("fact.opens-mill", "matter.opens-mill")
def opens_mill(claim):
    turn = claim.turn
    return turn.opens and lasts(claim, lambda now: turn.move.source in turn.mills(now, turn.side))


@checks("fact.safe-opening", "matter.safe-opening")
def opens_safely(claim):
    return opens_mill(claim) and not claim.turn.allows


@checks("fact.running-mill")
def has_running_mill(claim):
    return lasts(claim, lambda now: claim.turn.runs(now, claim.points))


@checks("matter.running-mill")
def has_some_running_mill(claim):
    turn = claim.turn
    tracks = ({step.source, step.target} for step in turn.rules.threats(turn.after, turn.side))
    return any(has_running_mill(claim._replace(points=track)) for track in tracks)


def are_free(turn, position, pieces):
    own = turn.pieces(position, turn.side)
    return all(piece in own and turn.exits(position, piece) for piece in pieces)


@checks("fact.keeps-free")
def keeps_free(claim):
    turn = claim.turn
    was_at_risk = could_be_shut_in(claim._replace(points={turn.move.source}))
    return was_at_risk and lasts(claim, lambda now: are_free(turn, now, [turn.move.target]))


@checks("fact.frees-piece")
def frees_piece(claim):
    is_open = lasts(claim, lambda now: are_free(claim.turn, now, claim.points))
    return have_no_way_out(claim) and is_open


@checks("fact.hems-in", "matter.hems-in")
def hems_in(claim):
    turn = claim.turn
    return claim.points and lasts(claim, lambda now: claim.points <= stuck(turn, now, turn.other))


@checks("fact.room", "matter.room")
def leaves_most_room(claim):
    turn = claim.turn
    rooms = {each.move: each.room(each.after) for each in safest(turn)}
    return stays(claim) and rooms.get(turn.move) == max(rooms.values())


@checks("fact.right-piece")
def takes_right_piece(claim):
    """No other piece that could be taken would leave the other side fewer mills."""
    turn = claim.turn
    others = (each for each in turn.choices if each.move.removed is not None)
    return turn.closes and all(len(turn.allows) <= len(each.allows) for each in others)


@checks("fact.three-each", "matter.three-each")
def makes_hardest_threat(claim):
    turn = claim.turn
    is_three_each = turn.before.count(turn.side) == turn.before.count(turn.other) == 3
    is_hardest = turn.is_sure() or not any(each.is_sure() for each in turn.choices)
    is_threat = turn.threats and claim.points <= turn.threats and not turn.allows
    return is_three_each and is_threat and is_hardest


@checks("fact.guarding", "matter.guarding")
def keeps_guard(claim):
    turn = claim.turn
    mill = turn.in_mills(turn.after, turn.other)
    guards = {at for at in turn.pieces(turn.after, turn.side) if turn.neighbours(at) & mill}
    return guards and not any(
        each.move.removed in guards or (each.opens and each.is_sure({each.move.source}))
        for each in (*turn.replies, *claim.line[::2])
    )


@checks("fact.forestalls")
def forestalls(claim):
    return could_force(claim) and stays_safe(claim)


@checks("fact.holds-blocks")
def holds_blocks(claim):
    turn = claim.turn
    own, theirs = turn.pieces(turn.after, turn.side), turn.pieces(turn.after, turn.other)
    lines = [set(line) for line in turn.rules.board.lines]
    blocks = {at for line in lines if len(line & theirs) == 2 for at in line & own}
    return claim.points and claim.points <= blocks and stays_safe(claim)


@checks("fact.prepares-force")
def prepares_force(claim):
    turn = claim.turn
    before, after = ([t for t in turn.turns(now, turn.side) if t.is_sure()] for now in sides(turn))
    return stays(claim) and at(claim.points, after) and not at(claim.points, before)


@checks("fact.prepares-mill")
def prepares_mill(claim):
    """The mill is now two moves away at most, and was further."""
    turn = claim.turn
    before, after = (
        turn.mills(now, turn.side).union(*(t.threats for t in turn.turns(now, turn.side)))
        for now in sides(turn)
    )
    return stays(claim) and claim.points and claim.points <= after - before


def sides(turn):
    return turn.before, turn.after


# What a move gets wrong. "It lets" says that some other move would not have.


def lets(does):
    def checker(turn, points):
        could_stop = any(not any(map(does, each.replies)) for each in turn.choices)
        return at(points, filter(does, turn.replies)) and could_stop

    return checker


check(
    "fact.misses-win slip.misses-win",
    lambda t, ps: not t.win and at(ps, (each for each in t.choices if each.win)),
)
check("fact.allows-win slip.allows-win", lets(lambda reply: reply.win))
check("fact.allows-mill slip.allows-mill", lets(lambda reply: reply.closes))
check("slip.allows-shut-in", lets(lambda reply: reply.win is Reason.BLOCKED))
check("slip.allows-flight", lambda t, _: t.rules.phase(t.after, t.other) is Phase.FLYING)
check(
    "slip.misses-zugzwang",
    lambda t, _: any(each.closes or not t.mills(each.after, t.side) for each in t.replies),
)
check(
    "slip.allows-running-mill",
    lambda t, ps: any(has_running_mill(Claim(reply, ps)) for reply in t.replies),
)
check(
    "slip.allows-double-threat",
    lambda t, ps: len(ps) > 1 and any(ps <= reply.threats for reply in t.replies),
)
check(
    "slip.allows-opening",
    lambda t, ps: any(r.opens and ps == {r.move.source} and r.is_sure(ps) for r in t.replies),
)
check("slip.allows-zugzwang", lambda t, ps: at(ps, (r for r in t.replies if r.is_sure())))
check(
    "slip.allows-forced-mill",
    lambda t, ps: ps and any(ps <= reply.threats and reply.is_sure(ps) for reply in t.replies),
)
check(
    "slip.unsafe-opening",
    lambda t, ps: t.opens and ps == {t.move.source} and at(ps, t.replies),
)
check(
    "slip.rushes-mill",
    lambda t, ps: (
        ps
        and ps <= t.threats
        and any(r.move.target in ps and not t.mills(r.after, t.side) for r in t.replies)
    ),
)


@checks("fact.misses-mill", "slip.misses-mill")
def misses_mill(claim):
    """The points are where mills could be closed, or else the whole of one such mill."""
    turn, points = claim.turn, claim.points
    closing = [each for each in turn.choices if each.closes]
    is_whole = points in map(set, turn.rules.board.lines) and any(
        points <= turn.pieces(each.after, turn.side) for each in closing
    )
    return not turn.closes and (at(points, closing) or is_whole)


def misses(code, does):
    """The better move does it, which is what `.better` says, and the played one doesn't."""
    checks(f"slip.{code}.better")(lambda claim: does(claim.better, claim.points))
    checks(f"slip.{code}")(
        lambda claim: does(claim.better, claim.points) and not does(claim.turn, claim.points)
    )


def sure_threats(turn, points):
    return points and points <= turn.threats and turn.is_sure(points)


misses("misses-running-mill", lambda t, ps: not t.allows and has_running_mill(Claim(t, ps)))
misses("misses-double-threat", lambda t, ps: len(ps) > 1 and sure_threats(t, ps))
misses("misses-opening", lambda t, ps: t.opens and ps == {t.move.source} and t.is_sure(ps))
misses("misses-forced-mill", sure_threats)
misses("misses-crossing", lambda t, ps: ps == {t.move.target} and len(t.neighbours(*ps)) == 4)


@checks("slip.wrong-piece")
def takes_wrong_piece(claim):
    played, better = claim.turn.move, claim.better.move
    return played[:2] == better[:2] and played.removed != better.removed


@checks("slip.loses-room", "slip.loses-room.better")
def loses_room(claim):
    played, better = claim.turn, claim.better
    return better.room(better.after) > played.room(played.after)


# What the better move does.


def better(codes, checker):
    keys = (f"slip.{code}.better" for code in codes.split())
    checks(*keys)(lambda claim: checker(claim.better, claim.points))


better("misses-win", lambda t, _: t.win)
better("allows-win allows-mill", lambda t, _: not t.allows)
better("allows-shut-in", lambda t, _: not any(reply.win is Reason.BLOCKED for reply in t.replies))
better("misses-mill", lambda t, _: t.move.removed is not None)
better("allows-flight", lambda t, _: len(t.threats) > 1 and t.after.count(t.other) > 3)
better("misses-zugzwang", lambda t, _: t.is_sure())
better(
    "allows-running-mill allows-double-threat allows-forced-mill allows-zugzwang",
    lambda t, _: t.is_safe,
)
better(
    "allows-opening",
    lambda t, _: not any(reply.opens and reply.is_sure({reply.move.source}) for reply in t.replies),
)
better("wrong-piece", lambda t, ps: ps == {t.move.removed})
better("unsafe-opening", lambda t, _: not any(r.move.target in t.threats for r in t.replies))
better("rushes-mill", lambda t, _: len(t.exits(t.after, t.move.target)) > 1)


@checks("review.better", "review.preferred")
def is_another_move(claim):
    return claim.better.move != claim.turn.move


@checks("hint.take-back")
def is_another_step(claim):
    return claim.better.move[:2] != claim.turn.move[:2]


check("review.deep", lambda t, _: not any(reply.win for reply in t.replies))
