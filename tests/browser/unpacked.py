"""A build with its downloads whole and unpacked, which saves each new profile about a second.

Its service worker still lists the pieces, so tests of the offline copy need the build itself.
"""

import json
import lzma
import re


def unpacked(files):
    files = dict(files)
    listing = re.search(rb'id="build">(.*?)</script>', files["index.html"])[1]
    build = json.loads(listing)
    for file in [*build["python"].values(), *build["data"].values()]:
        stem = file["url"].rpartition(".")[0]
        count = len(range(0, file["size"], build["piece"]))
        whole = b"".join(files.pop(f"{stem}.{number}.bin") for number in range(count))
        whole = lzma.decompress(whole) if file.pop("xz", None) else whole
        files[f"{stem}.0.bin"], file["size"] = whole, len(whole)
    build["piece"] = 2**30
    files["index.html"] = files["index.html"].replace(listing, json.dumps(build).encode())
    return files
