"""Turns site/, morris/ and Pyodide into plain files for any static host. Not sent to browsers."""

from pathlib import Path

from morris.tools.builder.checkout import ROOT, Files
from morris.tools.builder.layout import assemble
from morris.tools.builder.output import write_build

DIST = ROOT / "dist"


def build(out: Path, base_url: str = "", storage_name: str | None = None) -> Files:
    files = assemble(base_url=base_url, storage_name=storage_name)
    write_build(files, out)
    return files
