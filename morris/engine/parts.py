"""The parts that a search is handed, and the one place that chooses them for a game's rules."""

from typing import NamedTuple

from morris.engine.evaluation import Evaluator, NoFlyingEvaluator
from morris.engine.movegen import MoveGenerator, movegen_for
from morris.engine.net import Net
from morris.engine.nets import DIAGONAL, LaskerEvaluator, NetEvaluator, NineMensEvaluator
from morris.engine.packed import key_of
from morris.engine.patch import PATCH
from morris.engine.search import Search
from morris.engine.tablebase import BOOK, ENDGAMES, Tablebase, WholeTablebase
from morris.family import Lasker, SixMens, ThreeMens, TwelveMens
from morris.game import Game
from morris.rules import Rules

SOLUTIONS: dict[type[Rules], str] = {ThreeMens: "family/three.bin", SixMens: "family/six.bin"}


class Parts(NamedTuple):
    movegen: MoveGenerator
    evaluator: Evaluator
    tablebase: Tablebase

    def for_game(self, game: Game) -> "Parts":
        return self._replace(evaluator=self.evaluator.for_root(key_of(game.position)))

    def search_for(self, game: Game, node_limit: int) -> Search:
        """Return the search for one move of a game. The caller stops it at the node limit."""
        parts = self.for_game(game)
        weight = parts.evaluator.static_weight(key_of(game.position))
        return Search(parts, game, weight)


def parts_for(rules: Rules, net_type: type[Net] = Net) -> Parts:
    return Parts(movegen_for(rules), _evaluator(rules, net_type), tablebase_for(rules))


def data_files(rules: Rules) -> list[str]:
    """List the files that a game's searching levels need, beyond those of nine men's morris."""
    if name := SOLUTIONS.get(type(rules)):
        return [name]
    learned = _learned(rules, Net)
    return [learned.nets.file.name] if learned and type(rules) is not Rules else []


def _learned(rules: Rules, net_type: type[Net]) -> NetEvaluator | None:
    if isinstance(rules, TwelveMens):
        return NetEvaluator(DIAGONAL, net_type)
    if isinstance(rules, Lasker):
        return LaskerEvaluator(net_type)
    return NineMensEvaluator(net_type) if type(rules) is Rules else None


def _evaluator(rules: Rules, net_type: type[Net]) -> Evaluator:
    learned = _learned(rules, net_type)
    if not learned:
        return Evaluator(rules.board)
    return learned if rules.flying else NoFlyingEvaluator(learned)


def tablebase_for(rules: Rules) -> Tablebase:
    """Return the tablebase for these rules, which is empty if no table holds under them."""
    if name := SOLUTIONS.get(type(rules)):
        return WholeTablebase(rules, name)
    is_solved = type(rules) is Rules and rules.flying
    return Tablebase(rules, BOOK, ENDGAMES, PATCH) if is_solved else Tablebase(rules)
