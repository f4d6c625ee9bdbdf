"""How a game's moves are laid out, which tells whether a line with words carries them on."""

from morris.records.numbering import number_of
from morris.records.spelling import GRIDS, RING_NAMES, names_in
from morris.records.tokens import Kind, Token, is_lettered

PROSE = (Kind.PROSE, Kind.DOUBT, Kind.REMARK)
STEPS = (Kind.STEP, Kind.DIGITS)
_ASIDES = (*PROSE, Kind.COMMENT, Kind.BRACKET, Kind.FENCE)


class MoveList:
    """What has been seen of one game's list so far."""

    def __init__(self, *, follows_game: bool = False) -> None:
        self.follows_game = follows_game
        self.begun = self.remarked = self.past_fence = False
        self.steps = self.digits = 0
        self.number = self.since_number = 0
        self.dotted = self.repeats_numbers = False
        self.on_last_line = 0
        # The line ends above the list's last line: more than these set a remark off.
        self.spacing = 1
        self.last: Token | None = None
        self.last_step = ""
        self._boards = [*GRIDS, frozenset(RING_NAMES)]

    @property
    def count(self) -> int:
        return self.steps + self.digits

    @property
    def names(self) -> frozenset[str]:
        """The points of the boards that the moves so far may be on."""
        return frozenset().union(*self._boards)

    def add(self, token: Token) -> None:
        last, self.last = self.last, token
        self.begun |= token.kind not in _ASIDES
        if token.kind is Kind.FENCE:
            closes = self.count > 0 or (self.follows_game and not last)
            self.past_fence = closes and not self.past_fence
        elif token.kind in PROSE:
            # After an arrow at White's move, Black's is still to come, and needs no number.
            self.remarked = self.count > 0 and (token.kind, self.since_number) != (Kind.REMARK, 1)
        elif last and self.count and (gap := _line_ends(last, token)):
            self.spacing, self.on_last_line = gap, 0
        if token.kind is Kind.NUMBER:
            self._take_number(token)
        elif token.kind is Kind.STEP and last and last.kind is Kind.DIGITS:
            self._take_number(last)
        if token.kind in STEPS:
            self.steps += token.kind is Kind.STEP
            self.digits += token.kind is Kind.DIGITS
            self.remarked = self.past_fence = False
            self.since_number += 1
            self.on_last_line += 1
            self.last_step = token.text.lower()
            if len(self._boards) > 1:
                fitting = [
                    names for names in self._boards if names.issuperset(names_in(token.text))
                ]
                self._boards = fitting or self._boards

    def _take_number(self, token: Token) -> None:
        self.repeats_numbers |= number_of(token) == self.number
        if number_of(token) != self.number:
            self.number, self.since_number = number_of(token), 0
        self.dotted = token.kind is Kind.NUMBER

    def is_lettered_with(self, phrase: list[Token]) -> bool:
        kinds = [token.kind for token in phrase]
        steps, digits = self.steps + kinds.count(Kind.STEP), self.digits + kinds.count(Kind.DIGITS)
        return self.steps > self.digits or is_lettered(steps, digits)

    def expects(self, token: Token) -> bool:
        """Tell whether this token is the list's next move number."""
        kind = Kind.NUMBER if self.dotted else Kind.DIGITS
        return self.number > 0 and token.kind is kind and number_of(token) == self.number + 1

    def sets_off(self, token: Token) -> bool:
        """Tell whether a fence, a gap or a quoted move parts this token's line from the list."""
        if self.past_fence or not (self.last and self.count):
            return self.past_fence
        return _line_ends(self.last, token) > self.spacing or token.text.lower() == self.last_step

    def reach(self, run: list[Token], *, lettered: bool) -> int:
        """Count the leading tokens that carry on the list: rising numbers, two moves to each."""
        number, since_number, dotted, end = self.number, self.since_number, self.dotted, 0
        for place, token in enumerate(run):
            if token.kind is Kind.NUMBER or (lettered and token.kind is Kind.DIGITS):
                stated = number_of(token)
                may_begin = not self.count and (self.begun or stated == 1)
                onward = stated > number if number else may_begin
                may_resume = since_number == 1 and (end > 0 or self.repeats_numbers)
                resumes = stated == number and may_resume
                if not (onward or resumes) or (dotted and token.kind is Kind.DIGITS):
                    break
                number, since_number, dotted = stated, int(resumes), token.kind is Kind.NUMBER
            elif token.kind in STEPS:
                if number > 1 and since_number >= 2:
                    break
                since_number, end = since_number + 1, place + 1
            elif token.kind is Kind.REMOVAL or 0 < end == place:
                end = place + 1
        return end


def _line_ends(before: Token, token: Token) -> int:
    return token.line - before.line - before.text.count("\n")
