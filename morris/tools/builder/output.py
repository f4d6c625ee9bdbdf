"""Writes a build into a folder, and never removes a file that a build did not put there."""

from contextlib import suppress
from pathlib import Path

from morris.tools import ToolError
from morris.tools.builder.checkout import Files, write_tree

LISTING = ".morris-build"


def write_build(files: Files, out: Path) -> None:
    old = _earlier_build(out)
    # Listed before they are written, so that a build that is cut off can be run again.
    write_tree(out, _listing({*old, *files}) | files)
    for name in old - files.keys():
        (out / name).unlink()
        with suppress(OSError):  # Stops at the first folder that still holds something.
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
    write_tree(out, _listing(set(files)))


def _earlier_build(out: Path) -> set[str]:
    """List the files that an earlier build left in the folder. Refuse any other used folder."""
    if (out / LISTING).is_file():
        listed = set((out / LISTING).read_text(encoding="utf-8").splitlines())
        found = (path for path in out.rglob("*") if path.is_file())
        return listed & {path.relative_to(out).as_posix() for path in found}
    if out.exists() and not out.is_dir():
        raise ToolError(f"{out} is not a folder.")
    if out.exists() and any(out.iterdir()):
        raise ToolError(f"{out} is not empty, and no build made it. Choose another --out.")
    return set()


def _listing(names: set[str]) -> Files:
    return {LISTING: "".join(f"{name}\n" for name in sorted(names)).encode()}
