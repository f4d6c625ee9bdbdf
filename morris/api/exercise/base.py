"""What every kind of exercise does, and what it remembers between two requests."""

from collections.abc import Iterator
from typing import ClassVar, TypedDict, TypeVar, Unpack, get_type_hints

from morris.api import decode, write_game
from morris.api.exercise.shown import Advice, Button, Card, MoveVerdict, State, Task, TaskOptions
from morris.api.exercise.words import say
from morris.engine.slices import Sliced
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.learn.progress import Progress, no_progress
from morris.rules import DEFAULT_RULES, Move, Side

_Value = TypeVar("_Value")


class Visit(TypedDict):
    """All that the page sends with each request. `today` is in days since 1970."""

    path: str
    state: State
    progress: Progress
    today: int
    seed: int


class Memory(TypedDict):
    """What the page keeps: for the next request, for a return, and to add to the progress."""

    state: State
    kept: State
    achieved: Progress | None


class Exercise:
    """A kind of exercise, made anew for each request.

    Its annotated attributes are its state, which goes to the page and comes back. A list starts
    empty. A method that takes long may be a generator.
    """

    mode = ""
    """The page's `data-mode`."""
    title = ""
    """The key of the page's title."""
    hides_flying = False
    """The page leaves out its notice that a side may fly."""
    start, side = DEFAULT_RULES.start, Side.WHITE
    """The position from which the moves are played, and the player's side."""
    moves: list[str]
    _fields: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        cls._fields = {name: kind for name, kind in get_type_hints(cls).items() if name[0] != "_"}

    def __init__(self, name: str, visit: Visit) -> None:
        self.name, self.visit = name, visit
        self.address, self.progress = visit["path"], visit["progress"]
        self.achieved = no_progress()
        self.load(visit["state"])

    def task(self) -> Task | Sliced[Task]:
        """Return what to show in the present state."""
        raise NotImplementedError

    def judge(self, game: Game) -> MoveVerdict | Sliced[MoveVerdict]:
        """Return the verdict on the last move of this game, which is not yet among the moves."""
        raise MorrisError(ErrorCode.BAD_REQUEST, field="move")

    def hints(self) -> Iterator[list[Advice] | None]:
        """Yield what each press of Hint says: once, or again whenever a search does better."""
        yield None

    def replies(self) -> Iterator[Move | None]:
        """Yield the computer's move: once, or again whenever a search does better."""
        yield None

    def card(self) -> Card:
        """Return what to show beside the board."""
        return {}

    def kept(self) -> State:
        """Return the state that a reload or Back returns to."""
        return self.state()

    def game(self) -> Game:
        return Game(self.moves, start=self.start)

    def pose(self, advice: Advice, *buttons: Button | None, **more: Unpack[TaskOptions]) -> Task:
        """Return a task on the present moves, with those of the buttons that are not None."""
        return {
            "mode": self.mode,
            "title": say(self.title),
            "address": self.address,
            "game": write_game(self.game()),
            "side": self.side,
            "hidesFlying": self.hides_flying,
            "advice": advice,
            "buttons": [each for each in buttons if each],
            **more,
        }

    def load(self, state: State) -> None:
        """Take up a state. What it leaves out is as at the beginning."""
        for name, kind in self._fields.items():
            setattr(self, name, decode(kind, state.get(name, getattr(type(self), name, [])), name))

    def state(self, **changes: object) -> State:
        """Return the present state, or with changes the one that a button leads to."""
        return {name: getattr(self, name) for name in self._fields} | changes

    def memory(self) -> Memory:
        achieved = None if self.achieved == no_progress() else self.achieved
        return {"state": self.state(), "kept": self.kept(), "achieved": achieved}


def require(value: _Value | None, field: str = "moves") -> _Value:
    """Return a value that is true, or else refuse the request for this field."""
    if not value:
        raise MorrisError(ErrorCode.BAD_REQUEST, field=field)
    return value
