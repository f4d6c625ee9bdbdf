"""Where things are in a checkout, and the forms that built files take."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SITE = ROOT / "site"
BUILDER = Path(__file__).resolve().parent

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_tree(folder: Path) -> Files:
    """Read the files under a folder, in a fixed order, without hidden ones and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(content: bytes) -> str:
    """Return the start of the SHA-256, which the page and its worker check downloads against."""
    return hashlib.sha256(content).hexdigest()[:16]


def digest_all(files: Files) -> str:
    return digest(repr([(name, digest(files[name])) for name in sorted(files)]).encode())
