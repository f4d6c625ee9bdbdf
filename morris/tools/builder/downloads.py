"""The files that the page fetches itself, in pieces, so that a dropped line loses little."""

import lzma
from pathlib import PurePosixPath
from typing import NamedTuple

from morris.tools.builder.checkout import Files, digest
from morris.tools.builder.node import cached

PIECE_SIZE = 2**17
# Preset 9e saves only 500 bytes more. The page's unpacker knows no check but CRC32.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]


class Download(NamedTuple):
    url: str
    """Where the page keeps the whole file, unpacked. A host has only its pieces."""
    pieces: Files
    listing: dict[str, object]
    """The page's entry for the file: a `BuiltFile` of site/js/lib/types.js."""


def in_pieces(name: str, content: bytes, *, xz: bool = False) -> Download:
    """Split a file into pieces. They all end in .bin, for hosts that are wary of archives."""
    key = digest(content) + digest(repr(XZ).encode())
    sent = cached("xz", key, lambda: packed(content)) if xz else content
    path = PurePosixPath(name)
    stem = path.with_suffix(f".{digest(sent)}")
    pieces = {
        f"{stem}.{number}.bin": sent[at : at + PIECE_SIZE]
        for number, at in enumerate(range(0, len(sent), PIECE_SIZE))
    }
    url = f"{stem}{path.suffix}"
    listing = {"url": url, "size": len(sent), "hash": digest(content)}
    return Download(url, pieces, listing | ({"xz": 1} if xz else {}))


def packed(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=XZ)
