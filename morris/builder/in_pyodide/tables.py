"""List where the East Asian codecs' tables lie in memory, as pairs of address and contents."""

import ctypes
import json
from collections.abc import Iterator

MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
OTHER_LAYOUT = "__map_jisx0213_pair"


class Row(ctypes.Structure):
    """`dbcs_index` and `unim_index` of CPython's cjkcodecs.h."""

    _fields_ = (("map", ctypes.c_void_p), ("bottom", ctypes.c_ubyte), ("top", ctypes.c_ubyte))


class Charset(ctypes.Structure):
    """Its `dbcs_map`."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


def rows() -> Iterator[Row]:
    contents_of = ctypes.pythonapi.PyCapsule_GetPointer
    contents_of.restype = ctypes.POINTER(Charset)
    for module in MODULES:
        for name, capsule in vars(__import__(module)).items():
            if name.startswith("__map_") and name != OTHER_LAYOUT:
                charset = contents_of(ctypes.py_object(capsule), b"multibytecodec.map").contents
                for index in filter(None, (charset.encoding, charset.decoding)):
                    yield from (row for row in index.contents if row.map)


def main() -> None:
    found = [
        (row.map, ctypes.string_at(row.map, 2 * (row.top - row.bottom + 1)).hex()) for row in rows()
    ]
    with open("/output", "w") as output:
        json.dump(found, output)


if __name__ == "__main__":
    main()
