"""The engine's inner loops as kernels, so that long measurements play the same moves sooner."""

from functools import cache, partial
from typing import Any

import numpy as np

from morris.engine.evaluation import Evaluate
from morris.engine.net import Inputs, Net
from morris.engine.nets import (
    CONVERSION_NETS,
    JUDGEMENT,
    ConversionEvaluator,
    NetEvaluator,
    NetFile,
)
from morris.engine.packed import BARS, SIDE_MASK, Key
from morris.engine.parts import Parts, parts_for
from morris.engine.search import HOPELESS, Child, Search
from morris.rules import DEFAULT_RULES, Rules
from morris.tools.measure.players import Level
from morris.tools.solver.keys import MOST_MOVES, KernelRules, has_too_few, kernel_rules, successors
from morris.tools.solver.machine import kernel, typed
from morris.tools.training.guides import Guides, evaluate, shipped_guides
from morris.tools.training.layer import Scratch, Weights, new_scratch, score
from morris.tools.training.model import unpacked_model


def compiled_parts(rules: Rules = DEFAULT_RULES) -> Parts:
    """Return parts with compiled nets, and moves too if nets alone evaluate and none is barred."""
    parts = parts_for(rules, CompiledNet)
    if rules.bars_returns or not isinstance(parts.evaluator, NetEvaluator):
        return parts
    return parts._replace(search_type=partial(_CompiledSearch, rules))


CompiledLevel = partial(Level, parts_for=compiled_parts)


class CompiledNet(Net):
    def __init__(self, inputs: Inputs, weights: bytes, offset: int) -> None:
        blocks = unpacked_model(inputs, weights, offset, inputs.rows).weights
        self._compiled = partial(typed, _score, blocks, new_scratch(inputs, len(blocks)), offset)

    def for_counts(self, key: Key) -> Evaluate:
        # A key with barred steps outgrows a kernel's integers.
        return lambda each: self._compiled(each & (1 << BARS) - 1)

    def bytes_held(self) -> int:
        return 0


@kernel
def _score(weights: Weights, scratch: Scratch, offset: int, key: Key) -> int:
    return score(weights, key, scratch) + offset


class _CompiledSearch(Search):
    """The usual search, with a kernel that makes, evaluates and sorts a position's children."""

    def __init__(self, rules: Rules, parts: tuple[Any, NetEvaluator, Any], *more: Any) -> None:
        super().__init__(parts, *more)
        file, converts = parts[1].nets.file, isinstance(parts[1], ConversionEvaluator)
        # A game of Lasker's may have become nine men's morris.
        guides = _guides(DEFAULT_RULES if file is JUDGEMENT else rules, file, converts)
        self._scored_children = partial(typed, _scored_children, kernel_rules(rules), guides)

    def _children(self, key: Key) -> list[Child]:
        children: list[Child] = self._scored_children(key)
        cache, before = self._eval_cache, len(self._eval_cache)
        for static, after in children:
            cache[after] = static
        self.nodes += len(cache) - before
        return children


@cache
def _guides(rules: Rules, file: NetFile, converts: bool) -> Guides:
    guides = shipped_guides(rules, file)
    if converts:
        for stage, net in CONVERSION_NETS.items():
            guides.stages[guides.stages == stage] = net
    return guides


@kernel
def _scored_children(rules: KernelRules, guides: Guides, key: Key) -> list[Child]:
    found, children = np.empty(MOST_MOVES, np.int64), []
    for after in found[: successors(rules, key, found)]:
        if has_too_few(after):
            children.append((-HOPELESS, after))
        else:
            is_full = (after | after >> 24) & SIDE_MASK == SIDE_MASK
            children.append((0 if is_full else -evaluate(guides, after), after))
    children.sort(reverse=True)
    return children
