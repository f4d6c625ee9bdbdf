"""Nine Men's Morris: the rules, a computer opponent and a coach."""

from typing import TYPE_CHECKING

# The page starts Python on every visit, so each name is imported only when it is first used.
_MODULES = {
    "engine.levels": ("choose_move",),
    "errors": ("MorrisError",),
    "game": ("Game",),
    "records": ("Record", "read_records", "write_link", "write_pgn"),
    "reports": ("analyse", "review"),
    "rules": ("Move", "Outcome", "Position", "Rules", "Side"),
}

if TYPE_CHECKING:
    from morris.engine.levels import choose_move as choose_move
    from morris.errors import MorrisError as MorrisError
    from morris.game import Game as Game
    from morris.records import Record as Record
    from morris.records import read_records as read_records
    from morris.records import write_link as write_link
    from morris.records import write_pgn as write_pgn
    from morris.reports import analyse as analyse
    from morris.reports import review as review
    from morris.rules import Move as Move
    from morris.rules import Outcome as Outcome
    from morris.rules import Position as Position
    from morris.rules import Rules as Rules
    from morris.rules import Side as Side
else:
    __all__ = [name for names in _MODULES.values() for name in names]

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(__import__(f"morris.{module}", fromlist=names), name)
        raise AttributeError(f"module 'morris' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
