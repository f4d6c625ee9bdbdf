"""Alpha-beta that deepens, over a table of positions whose children are all judged once.

Depth is a budget. A move costs more of it the less the net likes the move, and the further its
score is from mattering, so likely and close lines are followed far and others hardly at all. Every
move still counts with its judged score, so a win or a loss that the search returns is a proof.
"""

from collections.abc import Collection, Generator, Iterator

from morris.engine.exact import ENDGAME_PIECES, exact_value
from morris.engine.judgement import LOGIT, shared_judgement
from morris.engine.packed import Key, has_too_few, key_of, successors, unpacked
from morris.engine.values import Result, Value
from morris.rules import Move, Position, play

WIN = 10_000_000
PLY = 10_000
"""A win is worth this much less for each ply that it takes, which no preference outweighs."""
PROVEN = WIN // 2
BEYOND = 2 * WIN

MOVE_COST = 100
BEST_MOVE_COST = 60
DISLIKE_COST = 0.6
"""For each point by which the net rates a move below the best."""
MARGIN_COST = 0.3
"""For each point by which a move's judged score lies outside the window."""
DEEPEST = 60

SLICE = 400
MOST_POSITIONS_HELD = 200_000
NO_LIMIT = 10**6

Scoring = Generator[None, None, int]


class Node:
    """A position's children, best first by the net, and the bounds from its deepest search."""

    __slots__ = ("best", "children", "depth", "high", "low")

    def __init__(self, children: list[tuple[int, Key]], known: int | None = None) -> None:
        self.children = children
        self.best = children[0] if children else None
        self.low, self.high = (-BEYOND, BEYOND) if known is None else (known, known)
        self.depth = 0.0


class Candidate:
    """A move at the root. `liking` is added to its score when moves are compared."""

    def __init__(self, position: Position, move: Move) -> None:
        self.move = move
        self.key = key_of(play(position, move))
        self.liking = 0
        self.score = 0
        self.in_full = False
        """Whether its score is wanted even when it is not the best."""


def proven_value(score: int) -> Value | None:
    """The plies are those of the proof that was found; a shorter one may exist."""
    if abs(score) < PROVEN:
        return None
    return Value(Result.WIN if score > 0 else Result.LOSS, (WIN - abs(score)) // PLY)


def _further(score: int, plies: int) -> int:
    """The same ending, seen from so many plies earlier."""
    if -PROVEN < score < PROVEN:
        return score
    return score - plies * PLY if score > 0 else score + plies * PLY


def _margin(score: int, alpha: int, beta: int) -> int:
    """A judged score says nothing of how near it is to a proof, so such bounds don't count."""
    if score < alpha < PROVEN:
        return alpha - score
    return score - beta if -PROVEN < beta < score else 0


class Search:
    """`drawn` holds the positions that would end the game by repetition."""

    def __init__(
        self,
        *,
        flying: bool,
        drawn: Collection[Key] = (),
        turns_left: int = NO_LIMIT,
        siege: bool = False,
    ) -> None:
        self.flying, self.drawn, self.turns_left = flying, drawn, turns_left
        self.siege = siege
        self.positions = 0
        """Each judging of a position counts one, and each visit to it."""
        self.depth = 0
        self._judgement = shared_judgement()
        self._nodes: dict[Key, Node] = {}
        self._judged: dict[Key, int] = {}
        self._repeats: set[Key] = set()
        self._next_pause = 0

    def glance(self, root: Key, candidates: list[Candidate]) -> dict[Key, int]:
        """Sort the candidates by their judged scores, and return those."""
        judged = {after: score for score, after in self._children(root)}
        for candidate in candidates:
            candidate.score = 0 if candidate.key in self.drawn else judged[candidate.key]
        candidates.sort(key=lambda candidate: -candidate.score - candidate.liking)
        return judged

    def rank(self, root: Key, candidates: list[Candidate]) -> Iterator[None]:
        """Keep the best candidate first. Pauses after each slice, and as `depth` grows."""
        self._repeats, self._next_pause = {root, *self.drawn}, self.positions + SLICE
        judged = self.glance(root, candidates)
        for self.depth in range(1, DEEPEST):
            yield
            yield from self._rank_at(self.depth * MOVE_COST, candidates, judged)
            value = proven_value(candidates[0].score)
            if value and value.plies is not None and value.plies <= self.depth:
                break
        self.depth += 1
        yield

    def replies(self, key: Key) -> list[int]:
        """The judged score of each move from here."""
        return [] if has_too_few(key) else [score for score, _ in self._children(key)]

    def expected_after(self, key: Key) -> Key | None:
        node = self._nodes.get(key)
        return node.best[1] if node and node.best else None

    def _rank_at(
        self, depth: int, candidates: list[Candidate], judged: dict[Key, int]
    ) -> Iterator[None]:
        best, top = -BEYOND, max(judged[each.key] + each.liking for each in candidates)
        for candidate in candidates.copy():
            key, needed = candidate.key, best - candidate.liking
            if best == -BEYOND or candidate.in_full:
                needed = -BEYOND
            else:
                dislike = top - judged[key] - candidate.liking
                glance = max(1, depth - DISLIKE_COST * dislike)
                if -(yield from self._score(key, glance, -needed - 1, -needed, 1)) <= needed:
                    continue
            score = -(yield from self._score(key, depth, -BEYOND, -needed, 1))
            if score > needed:
                candidate.score = score
                if score + candidate.liking > best:
                    best = score + candidate.liking
                    candidates.remove(candidate)
                    candidates.insert(0, candidate)

    def _score(self, key: Key, depth: float, alpha: int, beta: int, ply: int) -> Scoring:
        """The mover's score if it lies between `alpha` and `beta`, or else a bound on it."""
        self.positions += 1
        if self.positions >= self._next_pause:
            self._tidy()
            yield
        if key in self._repeats:
            return 0
        node = self._nodes.get(key) or self._expand(key)
        if not node.best:
            return self._within_turns(_further(node.low, ply))
        if ply >= self.turns_left:
            return 0
        low, high = _further(node.low, ply), _further(node.high, ply)
        if low >= beta and (node.depth >= depth or low > PROVEN):
            return self._within_turns(low)
        if high <= alpha and (node.depth >= depth or high < -PROVEN):
            return self._within_turns(high)

        self._repeats.add(key)
        first, top = node.best, node.children[0][0]
        best, needed, depth_after = first[0], alpha, depth - MOVE_COST
        onward = depth - BEST_MOVE_COST
        if best == top:
            onward -= MARGIN_COST * _margin(best, alpha, beta)
        if onward > 0:
            best = -(yield from self._score(first[1], onward, -beta, -alpha, ply + 1))
        for child in node.children:
            if best >= beta:
                break
            if child is first:
                continue
            score, after = child
            needed = max(needed, best)
            glance = depth_after - DISLIKE_COST * (top - score)
            if score < needed < PROVEN:
                glance -= MARGIN_COST * (needed - score)
            if glance > 0:
                score = -(yield from self._score(after, glance, -needed - 1, -needed, ply + 1))
            elif score <= best:
                break  # The rest are judged lower still.
            if score > needed and depth_after > 0 and (glance < depth_after or score < beta):
                score = -(yield from self._score(after, depth_after, -beta, -needed, ply + 1))
            if score > best:
                best = score
                if score > alpha:
                    node.best = child
        self._repeats.discard(key)

        if depth >= node.depth:
            stored, node.depth = _further(best, -ply), depth
            node.low = stored if best > alpha else -BEYOND
            node.high = stored if best < beta else BEYOND
        return best

    def _within_turns(self, score: int) -> int:
        """An ending past the turn limit is a draw, though one side still has the chances."""
        if abs(score) < PROVEN or WIN - abs(score) <= self.turns_left * PLY:
            return score
        return LOGIT if score > 0 else -LOGIT

    def _expand(self, key: Key) -> Node:
        known = self._known_score(key)
        children = self._children(key) if known is None else []
        if known is None and not children:
            known = -WIN
        self._nodes[key] = Node(children, known)
        return self._nodes[key]

    def _known_score(self, key: Key) -> int | None:
        if has_too_few(key):
            return -WIN
        in_hand, mover, other = unpacked(key)
        if in_hand or not self.flying or max(mover.bit_count(), other.bit_count()) > ENDGAME_PIECES:
            return None
        value = exact_value(in_hand, mover, other)
        return None if value is None else value.result * (WIN - (value.plies or 0) * PLY)

    def _children(self, key: Key) -> list[tuple[int, Key]]:
        children, judged = [], self._judged
        before = len(judged)
        # The positions of each group have the same counts of pieces, and so the same net.
        for group in filter(None, successors(key, self.flying)):
            judge = self._judgement.judge_for(group[0], flying=self.flying, siege=self.siege)
            for after in group:
                score = judged.get(after)
                if score is None:
                    score = judged[after] = -judge(after)
                children.append((score, after))
        self.positions += len(judged) - before
        children.sort(reverse=True)
        return children

    def _tidy(self) -> None:
        self._next_pause = self.positions + SLICE
        self._judgement.trim()
        if len(self._judged) > MOST_POSITIONS_HELD:
            self._judged.clear()
            self._nodes.clear()
