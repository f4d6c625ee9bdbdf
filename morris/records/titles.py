"""Tells a title, a greeting or a signature from a line of moves with a mistake in it."""

import re
from collections.abc import Iterable, Iterator

from morris.board import NAMES
from morris.records.other_games import CHESS_MOVE
from morris.records.tokens import Kind, Token

_LONGEST_PHRASE = 500
_PHRASE_ENDS = (Kind.RESULT, Kind.TAG, Kind.POSITION, Kind.LINK)
_NEVER_PROSE = (Kind.TAG, Kind.POSITION, Kind.LINK, Kind.FAULT)
_LOOKS_LIKE_A_MOVE = re.compile(r"[a-z][0-9]{1,2}(?:[-x/]\S*)?|[a-g]{2}[1-7]|[a-g][1-7]\w", re.I)
_GARBLED = re.compile(r"(?=.*[0-9])\S{2,3}|[a-g]", re.I)
_ENDING = re.compile(r"result\w*|resign\w*|wins?|won|drawn?|panalo|nanalo|sumuko|tabla", re.I)


def with_titles(tokens: Iterable[Token]) -> Iterator[Token]:
    """The same tokens, but each line of prose is one TITLE, or one DOUBT."""
    for phrase in _phrases(tokens):
        words = [place for place, token in enumerate(phrase) if token.kind is Kind.WORD]
        if words and _is_prose(phrase):
            phrase = _title_first(phrase, words[-1])
        yield from (token for token in phrase if token.kind is not Kind.COLON)


def _phrases(tokens: Iterable[Token]) -> Iterator[list[Token]]:
    """Lines, broken again wherever a game can begin or end."""
    phrase: list[Token] = []
    for token in tokens:
        if phrase and (
            token.line != phrase[-1].line
            or phrase[-1].kind in _PHRASE_ENDS
            or len(phrase) == _LONGEST_PHRASE
        ):
            yield phrase
            phrase = []
        phrase.append(token)
    yield phrase


def _is_prose(phrase: list[Token]) -> bool:
    said = [token for token in phrase if token.kind not in (Kind.COMMENT, Kind.COLON)]
    if any(map(_is_false_move, said)) or (len(said) == 1 and _GARBLED.fullmatch(said[0].text)):
        return False
    if said[0].kind is Kind.WORD:
        return True
    return not _holds_moves(said)


def _is_false_move(token: Token) -> bool:
    if token.kind is Kind.STEP:
        return any(name not in NAMES for name in re.findall(r"[^\W\d]\d+", token.text.lower()))
    return token.kind is Kind.WORD and any(
        pattern.fullmatch(token.text) for pattern in (_LOOKS_LIKE_A_MOVE, CHESS_MOVE)
    )


def _holds_moves(tokens: list[Token]) -> bool:
    """A title may hold a number or two (`Game 3, 12 March`) without being PlayOK's moves."""
    kinds = [token.kind for token in tokens]
    return (
        Kind.STEP in kinds
        or kinds.count(Kind.DIGITS) > 2
        or kinds[:2] == [Kind.NUMBER, Kind.DIGITS]
    )


def _title_first(phrase: list[Token], last_word: int) -> list[Token]:
    start = _start_of_moves(phrase, last_word)
    prose, rest = phrase[:start], phrase[start:]
    if not rest and _stands_alone(prose):
        rest = [prose.pop()]
    first_word = next(token for token in prose if token.kind is Kind.WORD)
    doubtful = any(token.kind is Kind.STEP for token in prose)
    return [first_word._replace(kind=Kind.DOUBT if doubtful else Kind.TITLE), *rest]


def _start_of_moves(phrase: list[Token], last_word: int) -> int:
    """Moves share a title's line only after a colon or the word `moves`, or from `1.` on."""
    for place in range(last_word + 1, len(phrase)):
        before, token = phrase[place - 1], phrase[place]
        introduced = before.kind is Kind.COLON or before.text.lower() == "moves"
        if (introduced or token.text in ("1.", "1)")) and _holds_moves(phrase[place:]):
            return place
    return len(phrase)


def _stands_alone(prose: list[Token]) -> bool:
    """Whether the last token counts despite the words before it, as in `Black resigns 1-0`."""
    if prose[-1].kind is Kind.RESULT:
        return any(_ENDING.fullmatch(token.text.rstrip(".")) for token in prose)
    return prose[-1].kind in _NEVER_PROSE
