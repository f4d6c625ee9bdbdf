"""Where one game of a file ends and the next begins."""

from collections.abc import Iterable, Iterator

from morris.records.limits import LONGEST_GAME
from morris.records.numbering import number_of
from morris.records.pgn import parse_tag
from morris.records.tokens import Kind, Token

_ASIDES = (Kind.COMMENT, Kind.TITLE)
_STEPS = (Kind.STEP, Kind.DIGITS)
# A turn has one step, and at most one number without a dot: this many are surely too many.
_MOST_STEPS = 2 * LONGEST_GAME + 2
_TOKENS_TO_A_PAUSE = 200


class _Draft:
    """The tokens of one game, so far."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.tag_names: set[str] = set()
        self.begun = False
        self.steps = 0
        self.number = 0

    def add(self, token: Token) -> None:
        self.tokens.append(token)
        self.begun |= token.kind not in _ASIDES
        self.steps += token.kind in _STEPS
        if token.kind is Kind.NUMBER:
            self.number = number_of(token)
        elif name := _tag_name(token):
            self.tag_names.add(name)

    def ends_before(self, token: Token) -> bool:
        if name := _tag_name(token):
            return self.steps > 0 or name in self.tag_names
        if token.kind is Kind.NUMBER and number_of(token) == 1 and self.steps:
            return self.number > 1 or self.tokens[-1].kind is Kind.TITLE
        return token.kind is Kind.LINK and self.begun


def split_games(tokens: Iterable[Token]) -> Iterator[list[Token] | None]:
    """A game ends with its result, or before new tags, a position, a link or a new move 1.

    None is a pause, so that the page hears from Python even in megabytes without a game.
    """
    draft = _Draft()
    for count, token in enumerate(tokens, 1):
        if count % _TOKENS_TO_A_PAUSE == 0:
            yield None
        if draft.ends_before(token):
            yield draft.tokens
            draft = _Draft()
        if token.kind is Kind.RESULT and not draft.begun:
            continue
        draft.add(token)
        if draft.steps > _MOST_STEPS:
            break
        if token.kind in (Kind.RESULT, Kind.LINK):
            yield draft.tokens
            draft = _Draft()
    if draft.begun:
        yield draft.tokens


def _tag_name(token: Token) -> str | None:
    if token.kind is Kind.POSITION:
        return "FEN"
    return parse_tag(token.text)[0] if token.kind is Kind.TAG else None
