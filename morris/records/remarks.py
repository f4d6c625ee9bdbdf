"""Tells a title or a remark from moves, and from moves with a mistake among them.

A line with words is a title, moves and a remark, of which any may be missing. Its moves count
only if they carry on the list above them; otherwise the whole line is prose.
"""

import re
from collections.abc import Container, Iterable, Iterator
from copy import copy
from itertools import pairwise

from morris.records.brackets import tokens_in
from morris.records.move_list import STEPS, MoveList
from morris.records.other_games import CHESS_MOVE
from morris.records.spelling import names_in
from morris.records.tokens import BOARD, Kind, Token

POINT_OR_BOARD = re.compile(
    rf"(?<![a-wyz])(?:[a-g][1-7]|[ear][1-8])(?![0-9])|{BOARD.pattern}", re.I
)
ENDING_WORD = re.compile(r"result\w*|resign\w*|wins?|won|drawn?|panalo|nanalo|sumuko|tabla", re.I)

_LONGEST_PHRASE = 500
_NEVER_PROSE = (Kind.TAG, Kind.POSITION, Kind.LINK, Kind.FOREIGN, Kind.FENCE, Kind.FAULT)
_FIRST = ("1.", "1)")
_NUMBERS = (Kind.NUMBER, Kind.DIGITS)
_WORDS = (Kind.WORD, Kind.REMARK)
_ASIDES = (Kind.COMMENT, Kind.BRACKET)
_LETTERED_MOVES = (Kind.STEP, Kind.REMOVAL)
# The first pattern marks a mistyped move even in a title, the others only among moves.
_LOOKS_LIKE_A_MOVE = re.compile(
    r"(?i:[a-z][0-9]{1,2}(?:[-x/]\S*)?|[a-g]{2}[1-7]|[a-g][1-7]\w)|" + CHESS_MOVE.pattern
)
_GARBLED = re.compile(r"(?=.*[0-9])[^\u3000-\ud7ff]{2,3}|[a-gx]", re.I)
_MISTYPED = re.compile(
    r"(?![!-~]*[a-z]{4})(?=[a-hx0-9])(?:[!-~]*?[a-z][-._]?[0-9]|[0-9][a-g]\b).*", re.I
)
_SLIPS = (_LOOKS_LIKE_A_MOVE, _MISTYPED, _GARBLED)


def phrases(words: Iterable[Token]) -> Iterator[list[Token]]:
    """Group tokens into lines, and break those again wherever a game can begin or end."""
    phrase: list[Token] = []
    for token in words:
        if phrase and (
            token.line != phrase[-1].line
            or phrase[-1].kind in (Kind.RESULT, *_NEVER_PROSE)
            or len(phrase) == _LONGEST_PHRASE
        ):
            yield phrase
            phrase = []
        phrase.append(token)
    if phrase:
        yield phrase


def is_variation(inside: Iterable[Token], names: Container[str], *, lettered: bool) -> bool:
    """Tell whether a bracket with these tokens is a variation, if perhaps with a mistyped move.

    A plain word makes it prose, unless it is the only one, and stands within a numbered list.
    """
    said = [token for token in inside if token.kind not in _ASIDES]
    moves = _LETTERED_MOVES if lettered else (*_LETTERED_MOVES, Kind.DIGITS)
    if all(token.kind not in moves or _is_false_move(token, names) for token in said):
        return False
    words = [place for place, token in enumerate(said) if _is_plain_word(token)]
    if len(words) != 1 or said[0].kind is not Kind.NUMBER:
        return not words
    return any(token.kind is Kind.NUMBER for token in said[words[0] - 1 :])


class Line:
    """One phrase of a record. Its `parts` are its tokens, with a title or a remark as one."""

    def __init__(self, phrase: list[Token], above: MoveList, text: str) -> None:
        self.phrase, self.above, self.text = phrase, above, text
        self.lettered = above.is_lettered_with(phrase)
        self.set_off = above.sets_off(phrase[0])
        self.ends_in_link = phrase[-1].kind is Kind.LINK
        self.announces = phrase[-1].kind is Kind.RESULT and any(
            ENDING_WORD.fullmatch(token.text.rstrip(".")) for token in phrase
        )
        # Its last token may count despite the words before it, as in `Black resigns 1-0`.
        closes = self.announces or phrase[-1].kind in _NEVER_PROSE
        self.body, self.closing = (phrase[:-1], phrase[-1:]) if closes else (phrase, [])

    def parts(self) -> list[Token]:
        body, above = self.body, self.above
        words = [place for place, token in enumerate(body) if self._is_word(token)] or self._score()
        if not words:
            # Under a remark, moves with an earlier number or none are more of that remark.
            if (above.past_fence or (above.remarked and above.number)) and self._count(body):
                return self.phrase if self._listed(0, len(body)) else self._joined([], [], body)
            numbers_a_link = len(body) == 1 and body[0].kind is Kind.NUMBER
            return self.closing if numbers_a_link and self.ends_in_link else self.phrase
        start, end = self._moves(words)
        title, moves, remark = body[:start], body[start:end], body[end:]
        if not above.past_fence and self._is_slip(title, moves, remark):
            return self.phrase
        return self._joined(title, moves, remark)

    def _is_word(self, token: Token) -> bool:
        apart = self.set_off or (self.above.follows_game and not self.above.begun)
        if token.kind is Kind.BRACKET and apart:
            return not is_variation(tokens_in(token), self.above.names, lettered=self.lettered)
        return token.kind in _WORDS

    def _score(self) -> list[int]:
        """Return where a line's last digits begin, if they are a remark and not a move number."""
        body, place = self.body, len(self.body)
        while place and body[place - 1].kind in _NUMBERS:
            place -= 1
        if not (self.lettered and place < len(body) and body[-1].text.isdigit()):
            return []
        return [] if self._after(body[:place]).expects(body[place]) else [place]

    def _moves(self, words: list[int]) -> tuple[int, int]:
        """Return the span of the moves: at the line's start, or after a colon, `moves` or `1.`."""
        if not self.above.past_fence and (end := self._listed(0, words[0])):
            return 0, end
        body, spans = self.body, [(0, 0)]
        for word, stop in pairwise([*words, len(body)]):
            for start in range(word + 1, stop):
                before = body[start - 1]
                introduced = before.kind is Kind.COLON or before.text.lower() == "moves"
                if introduced or body[start].text in _FIRST:
                    if length := self._listed(start, stop):
                        spans.append((start, stop if stop == len(body) else start + length))
                    break
        return max(spans, key=lambda span: span[1] - span[0])

    def _listed(self, start: int, stop: int) -> int:
        """Count the tokens of this run without words that carry on the list, or begin a new one."""
        run, above, set_off = self.body[start:stop], self.above, self.set_off
        if not run:
            return 0
        lettered = any(token.kind is Kind.STEP for token in run) and self.lettered
        if run[0].text in _FIRST and (above.count or above.follows_game):
            if sum(token.kind in STEPS for token in run) < 2 and stop < len(self.body):
                return 0
            above, set_off = MoveList(), False
        end = above.reach(run, lettered=lettered or (self.lettered and above.count > 0))
        moves, follower = run[:end], self.body[start + end : start + end + 1]
        # In `d6 was bad` the move is the remark's subject; in `d6 <- bad` it is pointed at.
        sentence = any(token.text[0].isalnum() for token in follower)
        numbers = _NUMBERS if lettered else (Kind.NUMBER,)
        number_is_above = above.number and not above.since_number
        if number_is_above or any(token.kind in numbers for token in moves):
            return 0 if set_off and sentence else end
        # A numbered list goes on without a number only if its lines are wrapped.
        if set_off or (above.number and (above.remarked or above.on_last_line <= 2)):
            return 0
        count = sum(token.kind in STEPS for token in moves)
        if not (lettered or above.count):
            # A title may hold a number or two, as in `Game 3, 12 March`.
            return end if count > 2 else 0
        return 0 if count < 2 and (sentence or (above.follows_game and not above.count)) else end

    def _is_slip(self, title: list[Token], moves: list[Token], remark: list[Token]) -> bool:
        """Tell whether the words are more likely a mistyped move, for the reader to refuse."""
        above = self.above
        said = [token for token in remark if token.kind not in (Kind.COMMENT, Kind.COLON)]
        heads_file = not (above.count or above.follows_game or self.ends_in_link)
        after = self._after(moves)
        names = after.names
        if heads_file and any(_is_false_move(token, names) for token in (title if moves else said)):
            return True
        if not (said and (moves or len(said) == 1 or (above.count and not self.set_off))):
            return False
        place = next((at for at, token in enumerate(said) if token.kind is Kind.WORD), len(said))
        if any(_is_false_move(token, names) for token in said[: place + 1]):
            return True
        if place < len(said):
            word, *rest = (token.text for token in said[place : place + 2])
            alone = not "".join(rest)[:2].isalpha() and not self._count(said[:place])
            if (alone and _GARBLED.fullmatch(word)) or (after.count and _MISTYPED.fullmatch(word)):
                return True
        return self._list_goes_on(said, after, in_row=bool(moves) or after.expects(said[0]))

    def _list_goes_on(self, remark: list[Token], before: MoveList, *, in_row: bool) -> bool:
        """Tell whether a remark's first moves belong to the list, which a word has broken."""
        words = [place for place, token in enumerate(remark) if token.kind is Kind.WORD]
        opening, *runs = (remark[a + 1 : b] for a, b in pairwise([-1, *words, len(remark)]))
        if any(map(before.expects, opening[:-1])):
            return True
        run = next(filter(self._count, runs), [])
        fits = any(map(before.expects, run)) or not before.number
        if len(words) > 1:
            return in_row and fits and self._count(run) > 1
        has_room = in_row and (before.since_number < 2 or before.expects(remark[0]))
        return bool(run) and (fits or has_room)

    def _after(self, moves: list[Token]) -> MoveList:
        after = copy(self.above)
        for token in moves:
            after.add(token)
        return after

    def _count(self, run: list[Token]) -> int:
        return sum(token.kind in ((Kind.STEP,) if self.lettered else STEPS) for token in run)

    def _joined(self, title: list[Token], moves: list[Token], remark: list[Token]) -> list[Token]:
        if self.announces and not self._count(remark):
            remark = []
        return [*self._prose(title), *moves, *self._prose(remark), *self.closing]

    def _prose(self, part: list[Token]) -> list[Token]:
        if not part or part[0].kind is Kind.REMARK:
            return part
        text = self.text[part[0].at : part[-1].at + len(part[-1].text)]
        has_move = any(token.kind is Kind.STEP or _is_false_move(token, ()) for token in part)
        kind = Kind.DOUBT if has_move or BOARD.search(text) else Kind.PROSE
        return [part[0]._replace(kind=kind, text=text)]


def _is_plain_word(token: Token) -> bool:
    return token.kind in _WORDS and not any(slip.fullmatch(token.text) for slip in _SLIPS)


def _is_false_move(token: Token, names: Container[str]) -> bool:
    if token.kind is Kind.STEP:
        return not all(map(names.__contains__, names_in(token.text)))
    return token.kind is Kind.WORD and bool(_LOOKS_LIKE_A_MOVE.fullmatch(token.text))
