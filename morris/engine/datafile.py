"""The files of `morris/data/`: a signature, a format version, then a zlib stream."""

import os
import zlib

from morris.errors import ErrorCode, MorrisError

DATA_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data")
SIGNATURE = b"morris"


def packed_data(contents: bytes, version: int) -> bytes:
    """Return a data file's bytes. Huffman coding alone is tried too, as weights seldom repeat."""
    streams = []
    for strategy in (zlib.Z_DEFAULT_STRATEGY, zlib.Z_HUFFMAN_ONLY):
        packer = zlib.compressobj(9, strategy=strategy)
        streams.append(packer.compress(contents) + packer.flush())
    return SIGNATURE + bytes([version]) + min(streams, key=len)


def read_data(name: str, version: int) -> bytes:
    """Read and inflate a data file. Raise an error if it is missing, changed or cut off."""
    try:
        with open(f"{DATA_FOLDER}/{name}", "rb") as file:
            header, stream = file.read(len(SIGNATURE) + 1), file.read()
    except OSError:
        raise MorrisError(ErrorCode.DATA_MISSING, file=name) from None
    if header != SIGNATURE + bytes([version]):
        raise MorrisError(ErrorCode.DATA_DAMAGED, file=name)
    try:
        return zlib.decompress(stream)
    except zlib.error:
        raise MorrisError(ErrorCode.DATA_DAMAGED, file=name) from None
