"""From the bytes that people save to text with plain line ends."""

import re

from morris.errors import MorrisError
from morris.records.limits import LARGEST_FILE

_LITTLE_ENDIAN, _BIG_ENDIAN = b"\xff\xfe", b"\xfe\xff"
_LINE_END = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")

# Bytes that are not UTF-8 decode to surrogates, which this table reads as Windows-1252.
# It is spelled out because browsers get a standard library without that codec.
_WINDOWS_1252 = dict(
    enumerate(
        "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ" + bytes(range(0xA0, 0x100)).decode("latin-1"),  # noqa: RUF001
        start=0xDC80,
    )
)


def plain_text(source: bytes | str) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > LARGEST_FILE:
        raise MorrisError("file-too-large", megabytes=LARGEST_FILE >> 20)
    text = _decode(data).rstrip("\0\x1a")
    if "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
        raise MorrisError("not-text")
    return _LINE_END.sub("\n", text)


def _decode(data: bytes) -> str:
    if data.startswith((_LITTLE_ENDIAN + b"\0\0", b"\0\0" + _BIG_ENDIAN)):
        return data.decode("utf-32", errors="replace")
    if mark := _missing_mark(data[:200]):
        data = mark + data
    if data.startswith((_LITTLE_ENDIAN, _BIG_ENDIAN)):
        return data.decode("utf-16", errors="replace")
    return data.decode(errors="surrogateescape").translate(_WINDOWS_1252)


def _missing_mark(head: bytes) -> bytes:
    """UTF-16 without a byte-order mark shows in every second byte being zero."""
    if head.startswith((_LITTLE_ENDIAN, _BIG_ENDIAN)):
        return b""
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(odd - even) <= len(head) // 4:
        return b""
    return _LITTLE_ENDIAN if odd > even else _BIG_ENDIAN
