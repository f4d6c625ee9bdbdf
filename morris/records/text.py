"""Decodes a saved file into text with plain line ends."""

import codecs
import json
import re

from morris.errors import ErrorCode, MorrisError
from morris.records.limits import LARGEST_FILE

# The build gives browsers the codecs that the source names.
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_LINE_END = re.compile("\r{1,2}\n|[\r\x85\u2028\u2029]")


def plain_text(source: bytes | str) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > LARGEST_FILE:
        raise MorrisError(ErrorCode.FILE_TOO_LARGE, megabytes=LARGEST_FILE >> 20)
    text = _decode(data).rstrip("\0\x1a")
    if "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
        raise MorrisError(ErrorCode.NOT_TEXT)
    return _LINE_END.sub("\n", text)


def _decode(data: bytes) -> str:
    # The library needs a byte-order mark or ASCII, and a record may begin with neither.
    for sample in (data, data[-4:]) if b"\0" in data.rstrip(b"\0") else (data,):
        if (encoding := json.detect_encoding(sample)) in _WIDE:
            return data.decode(encoding, errors="replace")
    return data.decode(errors="morris.cp1252")


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("morris.cp1252", _as_cp1252)
