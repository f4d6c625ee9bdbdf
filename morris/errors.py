"""The one kind of error that bad input raises, and its codes."""

from collections import defaultdict
from enum import StrEnum


class ErrorCode(StrEnum):
    """The faults that the page can meet, as well as scripts and commands."""

    # Text forms
    NO_SUCH_POINT = "no-such-point"
    NOT_A_MOVE = "not-a-move"
    NOT_A_POSITION = "not-a-position"
    TOO_MANY_PIECES = "too-many-pieces"
    TOO_FEW_PIECES = "too-few-pieces"
    UNEVEN_HANDS = "uneven-hands"
    UNKNOWN_RULE = "unknown-rule"
    CONFLICTING_RULES = "conflicting-rules"
    TWO_GAMES = "two-games"
    RULE_NOT_IN_GAME = "rule-not-in-game"
    OTHER_BOARD = "other-board"

    # Illegal moves
    GAME_OVER = "game-over"
    HAND_EMPTY = "hand-empty"
    MUST_PLACE = "must-place"
    NOT_YOUR_PIECE = "not-your-piece"
    POINT_TAKEN = "point-taken"
    NOT_ADJACENT = "not-adjacent"
    BARRED_RETURN = "barred-return"
    MUST_REMOVE = "must-remove"
    NO_MILL = "no-mill"
    NOTHING_TO_REMOVE = "nothing-to-remove"
    PROTECTED = "protected"

    # Records
    FILE_TOO_LARGE = "file-too-large"
    GAME_TOO_LONG = "game-too-long"
    VARIATIONS_TOO_DEEP = "variations-too-deep"
    NOT_TEXT = "not-text"
    NO_GAME = "no-game"
    NO_MOVES = "no-moves"
    BROKEN_TAG = "broken-tag"
    UNCLOSED_COMMENT = "unclosed-comment"
    UNCLOSED_VARIATION = "unclosed-variation"
    STRAY_REMOVAL = "stray-removal"
    WRONG_NUMBER = "wrong-number"
    CONFLICTING_RESULTS = "conflicting-results"
    CONFLICTING_TAGS = "conflicting-tags"
    REMOVAL_DUE = "removal-due"
    MISCOUNTED_POSITION = "miscounted-position"
    WRONG_RESULT = "wrong-result"
    FULL_BOARD_WON = "full-board-won"
    UNKNOWN_RESULT = "unknown-result"
    MAY_BE_RING_NAMES = "may-be-ring-names"
    WORDS_SKIPPED = "words-skipped"
    LINK_TOO_LONG = "link-too-long"
    STARTS_SHUT_IN = "starts-shut-in"
    TREE_TOO_LARGE = "tree-too-large"

    # Other games
    OTHER_GAME = "other-game"
    OTHER_RULES = "other-rules"
    FOREIGN_FORMAT = "foreign-format"
    CHESS = "chess"
    MORE_PIECES = "more-pieces"
    TENTH_PIECE = "tenth-piece"
    DIAGONAL = "diagonal"
    MILL_WINS = "mill-wins"

    # The engine
    NO_SUCH_LEVEL = "no-such-level"
    DATA_MISSING = "data-missing"
    DATA_DAMAGED = "data-damaged"

    # Requests
    NO_SUCH_LESSON = "no-such-lesson"
    NO_SUCH_PUZZLE = "no-such-puzzle"
    BAD_REQUEST = "bad-request"


class MorrisError(ValueError):
    """A fault named by a code, which the page and the command line each put into words."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(str(code))
        self.code = code
        self.details = details

    @property
    def cause(self) -> str:
        """The fault in English, or nothing if its code has no words."""
        from morris.words import WORDS  # Imported here, so that the page starts without them.

        return WORDS.get(self.code, "").format_map(defaultdict(lambda: "?", self.details))

    def __str__(self) -> str:
        facts = " ".join([self.code, *(f"{key}={value!r}" for key, value in self.details.items())])
        return f"{self.cause} ({facts})" if self.cause else facts

    def __repr__(self) -> str:
        details = "".join(f", {key}={value!r}" for key, value in self.details.items())
        return f"MorrisError({str(self.code)!r}{details})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MorrisError) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.code)


def check_type(value: object, kind: type | tuple[type, ...], wanted: str) -> None:
    """Raise a `TypeError` that says what is wanted, unless the value is of this kind."""
    if not isinstance(value, kind):
        raise TypeError(f"expected {wanted}, but got {type(value).__name__}: {value!r:.60}")
