import io
import sys
from typing import NamedTuple

import pytest

from morris.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def morris(capsys, monkeypatch):
    """Run a command in this process."""

    def run(*argv, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main([str(argument) for argument in argv])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run
