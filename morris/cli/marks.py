"""The file of `--marks`, from which a long measurement resumes: a line of JSON for each game."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from morris.cli.files import at, numbered_lines
from morris.tools import ToolError

Key = TypeVar("Key")
Mark = TypeVar("Mark")


def kept_marks(
    path: Path | None, keys: Iterable[Key], make: Callable[[Key], Mark], read: Callable[[Any], Mark]
) -> Iterator[Mark]:
    """Yield each key's marks from the file, or else make them and add them to it."""
    known: dict[Key, Mark] = {}
    for line, text in numbered_lines(str(path)) if path and path.exists() else ():
        with at(str(path), line=line):
            try:
                key, marks = json.loads(text)
                known[key] = read(marks)
            except (ValueError, TypeError, LookupError):
                raise ToolError("this is not a line of marks") from None
    for key in keys:
        if key not in known:
            known[key] = make(key)
            if path:
                with path.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, known[key]]), file=file)
        yield known[key]
