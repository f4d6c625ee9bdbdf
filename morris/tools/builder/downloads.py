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
    hash: str
    xz: bool

    def listing(self) -> dict[str, object]:
        """Return the page's entry for this file: a `BuiltFile` of site/js/lib/types.js."""
        size = sum(map(len, self.pieces.values()))
        return {"url": self.url, "size": size, "hash": self.hash} | ({"xz": 1} if self.xz else {})


def in_pieces(name: str, content: bytes, *, xz: bool = False) -> Download:
    """Split a file into pieces. They all end in .bin, for hosts that are wary of archives."""
    sent = _packed_once(content) if xz else content
    path = PurePosixPath(name)
    stem = path.with_suffix(f".{digest(sent)}")
    pieces = {
        f"{stem}.{number}.bin": sent[at : at + PIECE_SIZE]
        for number, at in enumerate(range(0, len(sent), PIECE_SIZE))
    }
    return Download(f"{stem}{path.suffix}", pieces, digest(content), xz)


def packed(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=XZ)


def _packed_once(content: bytes) -> bytes:
    key = digest(content) + digest(repr(XZ).encode())
    return cached("xz", key, lambda: packed(content))
