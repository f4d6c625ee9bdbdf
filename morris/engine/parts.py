"""The parts that a search is handed, and the one place that chooses them for a game's rules."""

from collections.abc import Callable
from typing import NamedTuple

from morris.engine.evaluation import Evaluator, NoFlyingEvaluator
from morris.engine.movegen import MoveGenerator, movegen_for
from morris.engine.net import Net
from morris.engine.nets import (
    DIAGONAL,
    JUDGEMENT,
    LASKER,
    NO_FLYING,
    LaskerEvaluator,
    NetEvaluator,
    NetFile,
    NineMensEvaluator,
)
from morris.engine.packed import key_of
from morris.engine.search import Search
from morris.engine.tablebase import BOOK, ENDGAMES, PATCH, Tablebase, WholeTablebase
from morris.family import Lasker, TwelveMens
from morris.game import Game
from morris.rules import Rules


class Files(NamedTuple):
    """The files that are made from one game's solution. A small game's is whole."""

    whole: str = ""
    judgement: str = ""
    book: str = ""
    endgames: str = ""
    patch: str = ""


_NINE_MENS = Files("", JUDGEMENT.name, BOOK, ENDGAMES, PATCH)


class Parts(NamedTuple):
    movegen: MoveGenerator
    evaluator: Evaluator
    tablebase: Tablebase
    search_type: Callable[..., Search] = Search

    def for_game(self, game: Game) -> "Parts":
        return self._replace(evaluator=self.evaluator.for_root(key_of(game.position)))

    def search_for(self, game: Game) -> Search:
        """Return the search for one move of a game."""
        parts = self.for_game(game)
        weight = parts.evaluator.static_weight(key_of(game.position))
        return self.search_type(parts[:3], game, weight)


def parts_for(rules: Rules, net_type: type[Net] = Net) -> Parts:
    return Parts(movegen_for(rules), _evaluator(rules, net_type), tablebase_for(rules))


def net_file(rules: Rules) -> NetFile | None:
    if isinstance(rules, TwelveMens | Lasker):
        return LASKER if isinstance(rules, Lasker) else DIAGONAL
    return (JUDGEMENT if rules.flying else NO_FLYING) if type(rules) is Rules else None


def files_of(rules: Rules) -> Files:
    """Return the files of a game's own solution, or of the one that it learned from."""
    if not (nets := net_file(rules)):
        return Files(whole=f"family/{rules.name}.bin")
    if nets is JUDGEMENT:
        return _NINE_MENS
    if nets is not NO_FLYING and not rules.flying:
        return Files(judgement=nets.name)
    own = Files("", nets.name, *(nets.name.replace(".", f"-{k}.") for k in Files._fields[2:]))
    return own._replace(endgames=ENDGAMES) if nets is LASKER else own


def data_files(rules: Rules) -> list[str]:
    """List the files that a game's searching levels need, beyond those of nine men's morris."""
    return [name for name in files_of(rules) if name and name not in _NINE_MENS]


def _evaluator(rules: Rules, net_type: type[Net]) -> Evaluator:
    if not (file := net_file(rules)):
        return Evaluator(rules.board)
    if file is JUDGEMENT:
        return NineMensEvaluator(net_type)
    learned = LaskerEvaluator(net_type) if file is LASKER else NetEvaluator(file, net_type)
    return learned if rules.flying or file is NO_FLYING else NoFlyingEvaluator(learned)


def tablebase_for(rules: Rules) -> Tablebase:
    """Return the tablebase for these rules, which is empty if no table holds under them."""
    whole, _, book, endgames, patch = files_of(rules)
    if whole:
        return WholeTablebase(rules, whole)
    return Tablebase(rules) if rules.bars_returns else Tablebase(rules, book, endgames, patch)
