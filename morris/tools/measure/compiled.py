"""The engine's nets and search as kernels, so that long measurements play the same moves sooner."""

import zlib
from functools import cache, partial
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from morris.board import Board
from morris.engine.evaluation import Evaluate
from morris.engine.net import Inputs, Net
from morris.engine.nets import NetEvaluator, NetFile, NineMensEvaluator
from morris.engine.packed import BARS, Key, key_of
from morris.engine.parts import Parts, parts_for
from morris.engine.search import MAX_CACHED_EVALS, Child, Search
from morris.engine.slices import SearchInfo, Sliced
from morris.engine.tablebase import read_tables
from morris.game import Game
from morris.rules import Rules
from morris.tools.measure.players import Level, Limit
from morris.tools.measure.search import (
    Endgames,
    Tree,
    list_children,
    new_tree,
    no_endgames,
    pvs,
    slot_of,
)
from morris.tools.solver.index import index_of
from morris.tools.solver.keys import kernel_rules
from morris.tools.solver.machine import kernel, typed, uncached_kernel
from morris.tools.training.guides import Guides, counts_in, guides_of
from morris.tools.training.layer import Scratch, new_scratch, score
from morris.tools.training.model import unpacked_model, with_rows


def compiled_parts(rules: Rules) -> Parts:
    """Return compiled parts: the whole search if nets alone evaluate and no step is barred."""
    parts = parts_for(rules, CompiledNet)
    is_whole = isinstance(parts.evaluator, NetEvaluator) and not rules.bars_returns
    return _CompiledParts(*parts) if is_whole else parts


class CompiledLevel(NamedTuple):
    """A level that plays any game with its compiled parts."""

    level: int
    limit: Limit

    def choose(self, game: Game, seed: int) -> SearchInfo:
        return Level(*self, compiled_parts(game.rules)).choose(game, seed)


class CompiledNet(Net):
    def __init__(self, inputs: Inputs, weights: bytes, offset: int) -> None:
        self.inputs, self.model = inputs, unpacked_model(inputs, weights, offset)
        blocks = self.model.weights
        self._compiled = partial(_score, blocks, *new_scratch(inputs, len(blocks)), offset)

    def for_counts(self, key: Key) -> Evaluate:
        # A key with barred steps outgrows a kernel's integers.
        if self.inputs.has_counters:
            return lambda each: self._compiled(each & (1 << BARS) - 1)
        return self._compiled

    def bytes_held(self) -> int:
        return 0


@kernel
def _score(
    weights: NDArray[np.int8],
    lines: int,
    rows: NDArray[np.uint16],
    units: NDArray[np.int8],
    offset: int,
    key: int,
) -> int:
    # Numba is slow to recognise a tuple that Python passes, so it comes in parts.
    return score(weights, key, Scratch(lines, rows, units)) + offset


class _CompiledParts(Parts):
    def search_for(self, game: Game, node_limit: int) -> Search:
        if node_limit > MAX_CACHED_EVALS:
            return super().search_for(game, node_limit)
        return _CompiledSearch(self.for_game(game), game, node_limit)


class _CompiledSearch(Search):
    """A search whose root is in Python, and whose other nodes are searched by kernels."""

    def __init__(self, parts: Parts, game: Game, node_limit: int) -> None:
        super().__init__(parts, game)
        root, rules, evaluator = key_of(game.position), game.rules, parts.evaluator
        assert isinstance(evaluator, NetEvaluator)
        endgames = _endgames(parts.tablebase.endgames, rules.board)
        # Once a game of Lasker's has become nine men's morris, ten pieces can't occur.
        guides = _guides(evaluator, Rules() if isinstance(evaluator, NineMensEvaluator) else rules)
        inputs = evaluator.nets.file.inputs
        # The root's trap bonus evaluates two plies, whatever the limit.
        self._tree = new_tree(kernel_rules(rules), inputs, guides, endgames, node_limit + 2**14)
        self._state = state = self._tree.state[0]
        state["node_limit"], state["root"], state["turns_left"] = node_limit, root, game.turns_left
        state["quiet_left"] = game.no_mill_turns_left or game.turns_left
        state["static_weight"] = evaluator.static_weight(root)
        for key in (root, *self.drawn):
            self._tree.entries[slot_of(self._tree.entries, key)]["repeats"] = True

    def _pvs(self, key: Key, depth: float, alpha: int, beta: int, ply: int) -> Sliced[int]:
        self._state["next_pause"] = self._next_pause
        score: int = typed(_search_key, self._tree, key, float(depth), alpha, beta, ply)
        self.nodes, self._next_pause = int(self._state["nodes"]), int(self._state["next_pause"])
        while self._state["is_stopped"]:
            yield
        return score

    def _children(self, key: Key) -> list[Child]:
        first, end = typed(list_children, self._tree, key)
        self.nodes = int(self._state["nodes"])
        children: list[Child] = self._tree.entries[self._tree.children[first:end]][
            ["static", "key"]
        ].tolist()
        return children


@uncached_kernel
def _search_key(tree: Tree, key: int, depth: float, alpha: int, beta: int, ply: int) -> int:
    return pvs(tree, slot_of(tree.entries, key), depth, alpha, beta, ply)


_GUIDES: dict[tuple[type, NetFile, type], Guides] = {}


def _guides(evaluator: NetEvaluator, rules: Rules) -> Guides:
    if (kind := (type(evaluator), evaluator.nets.file, type(rules))) not in _GUIDES:
        nets: dict[tuple[int, ...], Any] = {
            each: evaluator.net_for(*each) for each in counts_in(rules)
        }
        distinct, inputs = list(dict.fromkeys(nets.values())), evaluator.nets.file.inputs
        models = [with_rows(net.model, inputs.rows) for net in distinct]
        _GUIDES[kind] = guides_of(rules, models, lambda *each: distinct.index(nets[each]))
    return _GUIDES[kind]


@cache
def _endgames(name: str | None, board: Board) -> Endgames:
    if not name:
        return no_endgames()
    starts, widths, *_ = no_endgames()
    scores, index = bytearray(), index_of(board, renumbered=False)
    for (mover, other, *_), table in read_tables(name, board).items():
        starts[0, mover, other], widths[0, mover, other] = len(scores), comb(24 - other, mover)
        scores += b"".join(map(zlib.decompress, table.blocks))
    return Endgames(starts, widths, np.frombuffer(scores, np.int8), index.homes, index.ranks)
