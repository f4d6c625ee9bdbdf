"""Reading the files that a command is given. A file named `-` is standard input."""

import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from morris import records
from morris.cli.words import explain, one_line
from morris.errors import MorrisError
from morris.records.limits import LARGEST_FILE
from morris.rules import Rules


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise OSError(errno.EBADF, "it is closed", title("-"))
    return sys.stdin.buffer


def opened(name: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(standard_input()) if name == "-" else Path(name).open("rb")


def title(name: str) -> str:
    return "standard input" if name == "-" else name


@contextmanager
def at(name: str, **place: int) -> Iterator[None]:
    """Add the file's name, and perhaps a `line`, to any error that is raised in the block."""
    try:
        yield
    except MorrisError as error:
        error.details = {"source": title(name), **place, **error.details}
        raise


def numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, with its number, as soon as it arrives."""
    with opened(name) as file:
        for number, line in enumerate(file, 1):
            if text := line.decode("utf-8-sig", errors="replace").strip():
                yield number, text


def read_records(names: Iterable[str], rules: Rules) -> Iterator[records.Record]:
    """Yield the games of these files. Print their warnings, and raise the first fault."""
    for name in names:
        with opened(name) as file:
            data = file.read(LARGEST_FILE + 1)
        with at(name):
            for record in records.read_records(data, rules):
                if record.fault:
                    raise record.fault
                for warning in record.warnings:
                    warning.details["source"] = title(name)
                    text = one_line(explain(warning))
                    if "variation" in warning.details:
                        text += "; the rest of that variation was left out"
                    print(f"morris: warning: {text}", file=sys.stderr)
                yield record
