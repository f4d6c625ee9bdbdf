"""What an exercise can put on the page."""

from typing import Literal, NotRequired, TypedDict

from morris.api import GameJson
from morris.rules import Side

State = dict[str, object]
"""Where the player stands in an exercise. The page keeps it, and looks only at its `moves`."""
Shade = Literal["bad", "hint"]


class Words(TypedDict):
    """A key of the page's words, and what fills its gaps. `side` and `other` are sides."""

    key: str
    values: dict[str, str | int | list[str]]


class Arrow(TypedDict):
    move: str
    kind: Shade


class Advice(TypedDict, total=False):
    """What to say and to mark. With no words, the page says whose turn it is or who has won.

    An arrow is a move, and a mark is a point. The words must speak of each.
    """

    tone: Literal["right", "wrong", "finished"]
    headline: Words
    status: list[Words]
    marks: dict[str, Shade]
    arrows: list[Arrow]


class ButtonOptions(TypedDict, total=False):
    address: str
    state: State
    level: int
    label: Words
    icon: str
    primary: bool
    disabled: bool
    repeats: bool


class Button(ButtonOptions):
    """It leads to a `state`, an `address`, or both. With neither, the page knows it by its name."""

    name: str


class ToldLine(TypedDict):
    """The task's moves as a line to step through, from `ply`, with a caption for each ply."""

    captions: list[Advice]
    ply: int
    mistake: NotRequired[int]
    playsItself: NotRequired[bool]
    takesMoves: NotRequired[bool]


class TaskOptions(TypedDict, total=False):
    goal: Words
    """Said again after a wrong move. A task without one takes no move."""
    awaitsReply: bool
    line: ToldLine
    notice: Words
    boardless: bool
    shortcut: str
    """An address that leads back here for now, as `puzzles` does to the puzzle in hand."""
    redirect: str
    """Where to go instead, since there is no such exercise."""


class Task(TaskOptions):
    """What the page shows until the player's next move."""

    mode: str
    title: Words
    address: str
    game: GameJson
    side: Side | None
    hidesFlying: bool
    advice: Advice
    buttons: list[Button]


class MoveVerdict(TypedDict):
    """The page plays the move and then the `line`, and takes both back unless the move `stands`."""

    advice: Advice
    line: list[str]
    stands: bool


class Link(TypedDict):
    words: Words
    address: NotRequired[str]
    detail: NotRequired[Words]
    icon: NotRequired[str]
    current: NotRequired[bool]


class Row(TypedDict):
    """Links above a card: small `tags`, or wide `ways` with an icon and a detail each."""

    look: Literal["tags", "ways"]
    links: list[Link]
    label: NotRequired[Words]


class Card(TypedDict, total=False):
    """What stands beside the board."""

    rows: list[Row]
    title: Words
    aside: Words
    grade: list[int]
    """The grade, and the highest that there is."""
    text: Words
    note: Words
    """A text that stands out."""
    small: list[Words]
    tags: list[Link]
    course: list[Link]
    buttons: list[Button]
