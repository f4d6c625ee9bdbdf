"""Alpha-beta search: iterative deepening, a transposition table, principal variation search and
late move reductions.

Depth is fractional, in hundredths of a ply. All of a node's children get a static evaluation at
once, which orders them and sets their reductions: likely lines are followed far, and others hardly
at all. No move is pruned without its static score counting, so a mate score is a proof.
"""

from collections import Counter
from collections.abc import Iterator

from morris.engine.evaluation import LOGIT, Evaluate, Evaluator
from morris.engine.movegen import MoveGenerator
from morris.engine.packed import Key, counts, key_of
from morris.engine.slices import SLICE, SearchInfo, Sliced
from morris.engine.tablebase import Tablebase
from morris.engine.values import Result, Value
from morris.game import Game
from morris.rules import Move, Position

WIN = 10_000_000
PLY = 10_000
"""A mate score is `WIN` less this for each ply to the end, which no root bonus outweighs."""
PROVEN = WIN // 2
"""Scores beyond this are mate scores."""
INFINITY = 2 * WIN
HOPELESS = -50 * LOGIT
"""The static score of a lost position. It becomes a mate score only when it is searched."""

MOVE_COST = 100
BEST_MOVE_COST = 60
"""A node's first move costs less than a ply, which extends the principal variation."""
GAP_REDUCTION = 0.6
"""The reduction for each point by which a move's static score is below the best one."""
MARGIN_REDUCTION = 0.3
"""The reduction for each point by which a move's static score lies outside the window."""
MAX_DEPTH = 60

WHOLE = 256
WEIGHT_HALVING_DEPTH = 400
"""A node's own static score may have a weight out of `WHOLE`: in full at the horizon, and half
with this depth left."""

MAX_CACHED_EVALS = 200_000
NO_TURN_LIMIT = 10**6

_ENDED: dict[Result, Evaluate] = {Result.LOSS: lambda _: HOPELESS, Result.DRAW: lambda _: 0}

Child = tuple[int, Key]
"""A move's static score, and the position after it."""


class TableEntry:
    """A position's children, best first, with the best move and bounds of its deepest search."""

    __slots__ = ("best", "children", "depth", "high", "low", "static")

    def __init__(self, children: list[Child], exact: int | None = None, static: int = 0) -> None:
        self.children, self.static = children, static
        self.best = children[0] if children else None
        self.low, self.high = (-INFINITY, INFINITY) if exact is None else (exact, exact)
        self.depth = 0.0


class RootMove:
    def __init__(self, move: Move, after: Position) -> None:
        self.move = move
        self.key = key_of(after)
        self.score = 0
        self.root_bonus = 0
        """Added to the score when root moves are compared."""
        self.full_window = False
        """Whether its exact score is wanted even when it is not among the best."""


def mate_score(value: Value) -> int:
    return value.result * (WIN - (value.plies or 0) * PLY)


def proven_value(score: int) -> Value | None:
    """Return the value that a mate score proves, or None. A shorter proof may exist."""
    if abs(score) < PROVEN:
        return None
    return Value(Result.WIN if score > 0 else Result.LOSS, (WIN - abs(score)) // PLY)


def adjust_mate_score(score: int, plies: int) -> int:
    """Move a mate score `plies` further from the end, to count from the root instead of a node."""
    if -PROVEN < score < PROVEN:
        return score
    return score - plies * PLY if score > 0 else score + plies * PLY


def margin(score: int, alpha: int, beta: int) -> int:
    """Return how far a static score lies outside the window, or 0 if that bound is a mate score."""
    if score < alpha < PROVEN:
        return alpha - score
    return score - beta if -PROVEN < beta < score else 0


def blended(score: int, static: int, weight: int) -> int:
    """Return a node's score: its best move's, mixed with its own static one by `weight`."""
    if abs(score) > PROVEN:
        return score
    return (static * weight + score * (WHOLE - weight)) // WHOLE


def unblended(bound: int, static: int, weight: int) -> int:
    """Return the least score of a move for which `blended` reaches this bound."""
    if abs(bound) > PROVEN:
        return bound
    return -((static * weight - bound * WHOLE) // (WHOLE - weight))


def _ends_before(score: int, plies: int) -> bool:
    """Tell whether a score proves that the game ends in fewer plies than this."""
    return (WIN - abs(score)) // PLY < plies


class Search:
    def __init__(
        self,
        parts: tuple[MoveGenerator, Evaluator, Tablebase],
        game: Game | None = None,
        static_weight: int = 0,
    ) -> None:
        self._movegen, self._evaluator, self._tablebase = parts
        self.static_weight = static_weight
        self.heed(game)
        self.nodes = 0
        """Each static evaluation counts one, and so does each visit to a position."""
        self._transpositions: dict[Key, TableEntry] = {}
        self._eval_cache: dict[Key, int] = {}
        self._repetitions: set[Key] = set()
        self._next_pause = 0

    def heed(self, game: Game | None) -> None:
        """Make the search score this game's draws by rule, or no such draws if it is None."""
        self.drawn: set[Key] = set()
        """The positions that would end the game by repetition."""
        self.turns_left = self._first_draw = NO_TURN_LIMIT
        self._root_counts = (0, 0, 0)
        if game:
            seen = Counter(key_of(each.unbarred()) for each in game.positions)
            self.drawn = {key for key in seen if seen[key] + 1 >= game.rules.repetitions}
            self.turns_left, self._root_counts = game.turns_left, counts(key_of(game.position))
            self._first_draw = min(game.turns_left, game.no_mill_turns_left or game.turns_left)

    def order_moves(self, root: Key, moves: list[RootMove]) -> dict[Key, int]:
        """Sort the root moves by their static scores and bonuses, and return those scores."""
        static = self.static_scores(root)
        for move in moves:
            move.score = 0 if move.key in self.drawn else static[move.key]
        moves.sort(key=lambda move: -move.score - move.root_bonus)
        return static

    def search_root(
        self, root: Key, moves: list[RootMove], multipv: int = 1
    ) -> Iterator[SearchInfo]:
        """Deepen iteratively, keeping the best `multipv` moves first, with exact scores.

        It reports after each slice and each iteration, and the caller stops it.
        """
        self._repetitions, self._next_pause = {root, *self.drawn}, self.nodes + SLICE
        static = self.order_moves(root, moves)
        for depth in range(1, MAX_DEPTH + 1):
            # Only between iterations are all the scores from one depth.
            wanted = [*moves[:multipv], *(move for move in moves if move.full_window)]
            scores = tuple((move.move, move.score) for move in wanted)
            yield SearchInfo(moves[0].move, self.nodes, depth, scores)
            if depth == MAX_DEPTH or all(_ends_before(it.score, depth) for it in moves[:multipv]):
                return
            for _ in self._iteration(depth * MOVE_COST, moves, static, multipv):
                yield SearchInfo(moves[0].move, self.nodes, depth, scores)

    def search_move(self, after: Key, depth: int) -> Sliced[int]:
        """Score one move with a full window. A return to the root is no repetition here."""
        self._repetitions, self._next_pause = set(self.drawn), self.nodes + SLICE
        return -(yield from self._pvs(after, depth * MOVE_COST, -INFINITY, INFINITY, 1))

    def static_scores(self, key: Key) -> dict[Key, int]:
        """Return the static score of each move, the best first, by the position after it."""
        is_over = self._movegen.ending(key) is not None
        return {} if is_over else {after: score for score, after in self._children(key)}

    def best_child(self, key: Key) -> Key | None:
        """Return the position after the transposition table's best move, or None."""
        entry = self._transpositions.get(key)
        return entry.best[1] if entry and entry.best else None

    def _iteration(
        self, depth: int, moves: list[RootMove], static: dict[Key, int], multipv: int
    ) -> Iterator[None]:
        top = max(static[move.key] + move.root_bonus for move in moves)
        # The best totals of score and bonus so far, in the order of the first moves.
        totals: list[int] = []
        for move in moves.copy():
            alpha = -INFINITY
            if len(totals) >= multipv and not move.full_window:
                alpha = totals[multipv - 1] - move.root_bonus
                gap = top - static[move.key] - move.root_bonus
                reduced_depth = max(1, depth - GAP_REDUCTION * gap)
                if -(yield from self._pvs(move.key, reduced_depth, -alpha - 1, -alpha, 1)) <= alpha:
                    continue
            score = -(yield from self._pvs(move.key, depth, -INFINITY, -alpha, 1))
            if score > alpha:
                move.score, total = score, score + move.root_bonus
                if (rank := sum(each >= total for each in totals)) < multipv:
                    totals.insert(rank, total)
                    moves.remove(move)
                    moves.insert(rank, move)

    def _pvs(self, key: Key, depth: float, alpha: int, beta: int, ply: int) -> Sliced[int]:
        """Return the mover's score, or a bound if it is outside the window (fail-soft negamax)."""
        self.nodes += 1
        if self.nodes >= self._next_pause:
            self._next_pause = self.nodes + SLICE
            self._limit_memory()
            yield
        if key in self._repetitions:
            return 0
        entry = self._transpositions.get(key) or self._expand(key)
        if not entry.best:
            return self._within_turns(adjust_mate_score(entry.low, ply))
        if ply >= self._first_draw and (ply >= self.turns_left or counts(key) == self._root_counts):
            return 0

        # Transposition table cutoffs, if the node has been searched. A proof holds at any depth.
        if entry.depth:
            low, high = adjust_mate_score(entry.low, ply), adjust_mate_score(entry.high, ply)
            if low >= beta and (entry.depth >= depth or low > PROVEN):
                return self._within_turns(low)
            if high <= alpha and (entry.depth >= depth or high < -PROVEN):
                return self._within_turns(high)

        if weight := self.static_weight:
            weight = int(weight / (1 + depth / WEIGHT_HALVING_DEPTH))
            alpha = unblended(alpha + 1, entry.static, weight) - 1
            beta = unblended(beta, entry.static, weight)

        # Principal variation search: the table's move gets the full window, the rest a null one.
        self._repetitions.add(key)
        first, top = entry.best, entry.children[0][0]
        best, full_depth = first[0], depth - MOVE_COST
        first_depth = depth - BEST_MOVE_COST
        if best == top:
            first_depth -= MARGIN_REDUCTION * margin(best, alpha, beta)
        if first_depth > 0:
            best = -(yield from self._pvs(first[1], first_depth, -beta, -alpha, ply + 1))
        for child in entry.children:
            if best >= beta:
                break
            if child is first:
                continue
            score, after = child
            bar = best if best > alpha else alpha
            # Late move reduction, by how far the static score is below the best and below alpha.
            reduced_depth = full_depth - GAP_REDUCTION * (top - score)
            if score < bar < PROVEN:
                reduced_depth -= MARGIN_REDUCTION * (bar - score)
            if reduced_depth > 0:
                score = -(yield from self._pvs(after, reduced_depth, -bar - 1, -bar, ply + 1))
            elif score <= best:
                break  # The rest have lower static scores still.
            # A move that fails high is searched again, to the full depth and with the full window.
            if score > bar and full_depth > 0 and (reduced_depth < full_depth or score < beta):
                score = -(yield from self._pvs(after, full_depth, -beta, -bar, ply + 1))
            if score > best:
                best = score
                if score > alpha:
                    entry.best = child
        self._repetitions.discard(key)

        score = blended(best, entry.static, weight) if weight else best
        if depth >= entry.depth:
            stored, entry.depth = adjust_mate_score(score, -ply), depth
            entry.low = stored if best > alpha else -INFINITY
            entry.high = stored if best < beta else INFINITY
        return score

    def _within_turns(self, score: int) -> int:
        """Return the score, but turn a mate past the turn limit into a slight edge."""
        if abs(score) < PROVEN or WIN - abs(score) <= self.turns_left * PLY:
            return score
        return LOGIT if score > 0 else -LOGIT

    def _expand(self, key: Key) -> TableEntry:
        if (ending := self._movegen.ending(key)) is not None:
            entry = TableEntry([], ending * WIN)
        elif value := self._tablebase.probe(key):
            entry = TableEntry([], mate_score(value))
        else:
            children = self._children(key)
            entry = TableEntry(children, None if children else -WIN, -self._eval_cache.get(key, 0))
        self._transpositions[key] = entry
        return entry

    def _children(self, key: Key) -> list[Child]:
        children, cache = [], self._eval_cache
        before = len(cache)
        # The positions of each group have the same counts of pieces, and so the same net.
        for group in filter(None, self._movegen.successors(key)):
            ending = self._movegen.ending(group[0])
            evaluate = self._evaluator.for_counts(group[0]) if ending is None else _ENDED[ending]
            for after in group:
                score = cache.get(after)
                if score is None:
                    score = cache[after] = -evaluate(after)
                children.append((score, after))
        self.nodes += len(cache) - before
        children.sort(reverse=True)
        return children

    def _limit_memory(self) -> None:
        self._evaluator.trim()
        if len(self._eval_cache) > MAX_CACHED_EVALS:
            self._eval_cache.clear()
            self._transpositions.clear()
