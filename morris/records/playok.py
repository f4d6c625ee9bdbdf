"""PlayOK's points, numbered 1 to 24 in reading order."""

from morris.board import NAMES, POINTS, Point
from morris.errors import ErrorCode, MorrisError

_READING_ORDER = sorted(POINTS, key=lambda point: (-int(NAMES[point][1]), NAMES[point][0]))


def parse_numbered_point(text: str) -> Point:
    if not 1 <= int(text) <= len(POINTS):
        raise MorrisError(ErrorCode.NO_SUCH_POINT, text=text)
    return _READING_ORDER[int(text) - 1]
