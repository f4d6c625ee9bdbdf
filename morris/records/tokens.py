"""The words of a record, each with its kind and its place."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from morris.errors import ErrorCode
from morris.records.limits import DEEPEST_VARIATION
from morris.tree import MARKS


class Kind(StrEnum):
    TAG = auto()
    COMMENT = auto()
    POSITION = auto()
    LINK = auto()
    NUMBER = auto()  # 12. or 12... or 12)
    STEP = auto()  # d6, a1-a4, GoldToken's "Place to d6", or older Sanmill's (2,3)->(2,4)
    DIGITS = auto()  # 5 or 23-24: a step at PlayOK, or else a move number without its dot
    REMOVAL = auto()  # xa1, x22, GoldToken's ", take a1", or older Sanmill's -(2,6)
    RESULT = auto()
    BRACKET = auto()  # a variation, or a remark in brackets
    REMARK = auto()  # an arrow that points at a move, and the rest of its line
    FENCE = auto()  # the ``` around a block of code
    FOREIGN = auto()  # a position or a move in a form that we don't read
    COLON = auto()
    WORD = auto()
    PROSE = auto()  # a title or a remark
    DOUBT = auto()  # prose that holds a move
    FAULT = auto()  # its text is an error code, and nothing after it can be read


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    at: int
    mark: str = ""  # the `!` or `$1` that follows it


DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212\u2192-"
_DASH = f"(?:->|[{DASHES}])"
_TIMES = "[x\u00d7\u2715]"
# Latin, Greek and Cyrillic. A word in another script may touch a move, as it needs no space.
_LETTERS = "a-wyz\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f"
_POINT = rf"[{_LETTERS}][0-9]{{1,2}}+"
_RING_POINT = r"\([0-9], ?[0-9]\)"
_NUMBERED = "[0-9]{1,3}+"
_BLANK = r"[^\S\n]"
_END = rf"(?![\dx{_LETTERS}]|{_DASH}(?!/x|[a-z]{{3}}))"
_NO_FRACTION = r"(?!/[0-9]++(?![.)]))"
_STEP_END = rf"(?:{_END}|(?={_TIMES}\s*+[^\W\d_]?[0-9]))"
_HALF = r"(?:1/2|½|0\.5)"
_DATE_OR_TIME = r"[0-9]++(?:(?:-[0-9]++){2}|(?:\.[0-9]++){2}|(?:/[0-9]++){2}|(?::[0-9]{2})++)"
_RING = r"[*@.…\w]{4,12}+"
_SMALL_BOARD = "[.…wb]{4,12}+/[.…wb]{1,12}+"
_QUOTE = '["\u201c\u201d\u201e]'
_INVISIBLE = "\u200b-\u200f\u202a-\u202e\u2060\ufeff"
_COMMAS = ",\u3001\uff0c"
_STOPS = rf"""\s{_COMMAS};:\uff1a|!?(){{}}\[\]"`{_INVISIBLE}"""
CLOSERS = "])\uff09\u3011"
_OPENERS, _CLOSERS = r"\[(\uff08\u3010", re.escape(CLOSERS)
_IN_ASIDE = rf"[^{_OPENERS}{_CLOSERS}{{;:#%\n]"
_LINK_START = r"(?:#|%23)(?:[^\s#]{0,200}&)?game(?:=|%3d)"

FOREIGN_FORMATS = {
    "Malom": r"(?:(?:-1|0|1), ?){25}[0-9]",
    "Sanmill": r"r[0-9] s[0-9]{3} t[0-9]{2}",
    "NMM_LLM": r"[.…wb]{8,30}+ ?\| ?[wb] ?\|",
    "Muhle-Intelligence": r"[wb]:w(?:[a-g][1-7],? ?)*+:b(?:[a-g][1-7],? ?)*+(?!\w)",
    "WPI CS4341": r"[a-h][1-7][ ,\t]++[a-g][1-7][ ,\t]++r0\b(?:[\s,.)0-9]++[a-hr][0-7]\b)*+",
}
# In any form, a board is 24 marks or digits, of which one at least is a piece.
BOARD = re.compile(
    r"(?<![-.*\w])(?=(?:[-.*_0][,/| ]{0,2}){0,23}+[wbox@12])"
    r"(?:(?:[-.*_0wbox@][,/| ]{0,2}){23}[-.*_0wbox@]|[012]{24}|(?:[012][, ]++){23}[012])"
    r"(?![-.*\w])",
    re.IGNORECASE,
)
_POSITION = (
    rf"(?=[^/]{{0,11}}[*@.]|[wbo]{{8}}/)(?:{_RING}/{_RING}/{_RING}|{_SMALL_BOARD}){_BLANK}++[wb]\b"
    rf"(?:(?:{_BLANK}++(?:[a-z]\b|\?)){{2}}(?:{_BLANK}++(?:-?[0-9]++(?![.)])|[a-z]++:\S++))*+"
    rf"|(?:{_BLANK}++[0-9]++){{0,2}})"
)
_FEN_LABEL = rf"""fen{_BLANK}*+[:=](?:{_BLANK}|["`])*+|fen[\s:="`]++(?=\S{{8}})(?=\S*?[\d/|])"""
_FOREIGN = "|".join(FOREIGN_FORMATS.values())

TAG = re.compile(
    rf"""\[\s*+(\w++)\s*+{_QUOTE}((?>\\["\\]|[^\n]|\n(?!\[))*?){_QUOTE}{_BLANK}*+\n?\]"""
)
_BROKEN_TAG = rf"\[\s*+(?:\w++\s*+{_QUOTE}|fen\b|(?:rules|result|variant)\s)"

# The first pattern that fits wins. Names in lower case are not kinds of token.
_PATTERNS = {
    "take": rf",{_BLANK}?take{_BLANK}{_POINT}{_END}",
    "blank": rf"[\s{_INVISIBLE}]++|[{_COMMAS}|]|/(?!/)|place{_BLANK}to{_BLANK}(?={_POINT})",
    "TAG": TAG.pattern,
    "broken_tag": _BROKEN_TAG,
    "COMMENT": r"\{[^}]*+\}",
    "open_comment": r"\{",
    # A link in the comment that opens a variation is only text.
    "LINK": (
        rf"(?:(?<!\S)(?!\(\{{)\S{{0,300}}?)?{_LINK_START}"
        r"(?:(?![,;]https?:)[^\s\u3000-\U0010ffff]| [wb] 1?[0-9] [0-9])*+"
    ),
    "POSITION": _POSITION,
    "FOREIGN": (
        rf"{_FOREIGN}|{BOARD.pattern}"
        rf"|(?:{_FEN_LABEL})(?![*]*?(?:{_POSITION}|{_FOREIGN}))[^\n]{{0,99}}?[\d/|][^\n]*+"
    ),
    "FENCE": "`{3,}+|~{3,}+",
    # A result or a link at the end of its line may still count.
    "REMARK": (
        rf"(?:<[={DASHES}]|[←⇐⟵⬅]|//)"
        rf"(?![^\n]{{0,300}}(?:{_LINK_START}|(?:1.0|0.1|{_HALF}| \*){_BLANK}*+(?![^\n])))[^\n]*+"
    ),
    "bullet": rf"\*{{2,}}+|(?<![^\n])\*(?={_BLANK}++\S)",
    # A half that begins a sentence, as in "1/2 of my pieces are stuck", is no draw.
    "fraction": rf"(?<![^\n])(?:1/2|½)(?=(?:{_BLANK}++[^\W\d_]++){{3}})",
    "RESULT": (
        rf"(?:1{_BLANK}?{_DASH}{_BLANK}?0|0{_BLANK}?{_DASH}{_BLANK}?1"
        rf"|(?<![-+]){_HALF}(?:{_BLANK}?{_DASH}{_BLANK}?{_HALF})?|\*){_END}(?!/\S)"
    ),
    "prose": rf"https?://(?:(?!{_LINK_START})\S)++|{_DATE_OR_TIME}(?![^\W_])|:-?[()]",
    "NUMBER": rf"[0-9]{{1,4}}+(?:\)|[.…](?:{_BLANK}?[.…])*+)",
    "STEP": (
        rf"{_POINT}(?:(?:{_BLANK}*+{_DASH}\s*+)?{_POINT})?{_STEP_END}"
        rf"|{_RING_POINT}(?:\s*+->\s*+{_RING_POINT})?"
    ),
    "DIGITS": rf"{_NUMBERED}(?:{_BLANK}*+{_DASH}\s*+{_NUMBERED})?{_STEP_END}{_NO_FRACTION}",
    "REMOVAL": rf"{_TIMES}\s*+(?:{_POINT}|{_NUMBERED}){_STEP_END}|-{_RING_POINT}",
    "semicolon": ";",
    "BRACKET": (
        rf"[{_OPENERS}](?={_IN_ASIDE}*?[^\W\d_x]{{2}}){_IN_ASIDE}++(?:[{_CLOSERS}]|(?=\s*+\Z))"
    ),
    "around_link": rf"\((?=[^(){{]{{0,500}}?{_LINK_START})",
    "variation": r"\(",
    "COLON": "[:\uff1a]",
    "mark": rf"""\$[0-9]++|[!?.…+#=>•_"'`\u2018\u2019\u201c\u201d\[\]{DASHES}]""",
    "WORD": rf"(?:(?!{_LINK_START})[^{_STOPS}])++|.",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()), re.IGNORECASE
)
_KINDS = {**Kind.__members__, "prose": Kind.WORD, "fraction": Kind.WORD}
_KINDS |= {"take": Kind.REMOVAL, "variation": Kind.BRACKET}
_FAULTS = {"broken_tag": ErrorCode.BROKEN_TAG, "open_comment": ErrorCode.UNCLOSED_COMMENT}
_IN_VARIATION = re.compile(rf"{_RING_POINT}|[();]|\{{[^}}]*+\}}?")
_MARK = re.compile(
    rf"{_BLANK}*+(?P<signs>[!?]{{1,2}})|(?:\s*+\$[0-9]++)*?\s*+\$(?P<glyph>[1-6])(?![0-9])"
)
_MOVES = ("STEP", "DIGITS", "REMOVAL", "take")
_MOVE_AHEAD = re.compile(rf"[^\n]*?\b{_POINT}\b|[^\n]*?;\s*+[0-9]", re.IGNORECASE)


def tokens(text: str, line: int = 1) -> Iterator[Token]:
    at, listing = 0, False
    while found := _TOKEN.match(text, at):
        name, end = str(found.lastgroup), found.end()
        fault = _FAULTS.get(name)
        if name == "variation":
            end, fault = _past_variation(text, end)
        if fault:
            yield Token(Kind.FAULT, fault, line, at)
            return
        if name in _KINDS:
            mark = mark_at(text, end, glyphs_only=name not in _MOVES)
            yield Token(_KINDS[name], text[at:end], line, at, mark)
        elif name == "semicolon" and not (listing := _separates(text, end, listing=listing)):
            end = _next("\n", text, end)
            yield Token(Kind.COMMENT, text[at:end], line, at)
        if breaks := text.count("\n", at, end):
            line, listing = line + breaks, False
        at = end


def mark_at(text: str, at: int, *, glyphs_only: bool) -> str:
    """Return the mark (such as `!?`) at this place, or "". A glyph (`$5`) may follow a comment."""
    found = _MARK.match(text, at)
    if found and found["glyph"]:
        return MARKS[int(found["glyph"]) - 1]
    return found["signs"] if found and not glyphs_only else ""


def parentheses(text: str, at: int) -> Iterator[re.Match[str]]:
    """Yield the parentheses from this place on that are neither in a comment nor around a point."""
    while found := _IN_VARIATION.search(text, at):
        sign, at = found[0], found.end()
        if sign in "()":
            yield found
        elif sign == ";" and not _separates(text, at):
            at = _next("\n", text, at)


def is_lettered(steps: int, digits: int) -> bool:
    """Tell whether a game names its points by letter, so that bare digits are move numbers."""
    return 0 < 2 * steps >= digits


def _next(pattern: str, text: str, at: int) -> int:
    return found.start() if (found := re.compile(pattern).search(text, at)) else len(text)


def _separates(text: str, at: int, *, listing: bool = False) -> bool:
    """Tell whether the semicolon before this place stands between moves, or opens a comment.

    It separates if no plain word follows it, or if it is one in a list that goes on with moves.
    """
    end = _next("[;\n]", text, at)
    before = text[at - 2 : at - 1]
    if before in ("", "\n", "\ufeff") and text[end : end + 1] != ";":
        return False
    ahead = [found for found in _TOKEN.finditer(text, at, end) if found[0] != ")"]
    if not any(found.lastgroup in ("WORD", "REMARK", "prose", "open_comment") for found in ahead):
        return True
    if listing:
        return _MOVE_AHEAD.match(text, at, at + 500) is not None
    return before.isalnum() and ahead[0].lastgroup == "STEP"


def _past_variation(text: str, at: int) -> tuple[int, ErrorCode | None]:
    """Return where the variation that is open at this place ends, or why it can't be read."""
    depth = 1
    for found in parentheses(text, at):
        depth += 1 if found[0] == "(" else -1
        if not 0 < depth <= DEEPEST_VARIATION:
            return found.end(), ErrorCode.VARIATIONS_TOO_DEEP if depth else None
    return len(text), ErrorCode.UNCLOSED_VARIATION
