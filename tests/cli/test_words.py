"""Every error code that a command can reach has words, and is raised with what they mention."""

import ast
from functools import cache
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from morris.cli import COMMANDS
from morris.cli.words import WORDS

ROOT = Path(__file__).parents[2]
RAISERS = ("MorrisError", "_unreadable")
# Only the page's own requests can be at fault there, and the page has its own words.
PAGE_ONLY = "morris.api"


@cache
def nodes_of(module):
    path = ROOT / module.replace(".", "/")
    files = [file for file in (path.with_suffix(".py"), path / "__init__.py") if file.is_file()]
    return [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


def reached_from(module):
    modules = [module]
    for importer in modules:
        for node in nodes_of(importer):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("morris"):
                names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
                modules += [name for name in names if name not in modules]
    return [name for name in modules if not name.startswith(PAGE_ONLY)]


def texts_in(node):
    constants = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def raised_in(nodes):
    """Each code, with the names of its details where the source shows them all."""
    for node in nodes:
        if isinstance(node, ast.Call) and ast.unparse(node.func) in RAISERS:
            details = {keyword.arg for keyword in node.keywords} | set(
                ["text"] * len(node.args[1:])
            )
            for code in texts_in(node.args[0]):
                yield code, None if None in details else details
        elif isinstance(node, ast.FunctionDef) and node.name.endswith("_fault"):
            returns = (part for part in ast.walk(node) if isinstance(part, ast.Return))
            yield from ((code, set()) for part in returns for code in texts_in(part))


def unworded(nodes, words):
    def fits(code, details):
        gaps = {name for _, name, *_ in Formatter().parse(words[code]) if name}
        return details is None or gaps <= details

    raised = raised_in(nodes)
    return {code for code, details in raised if code not in words or not fits(code, details)}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_words_for_every_code(command):
    module = f"morris.cli.{command}"
    nodes = [node for name in reached_from(module) for node in nodes_of(name)]
    assert not unworded(nodes, WORDS | getattr(import_module(module), "WORDS", {}))


def test_a_code_without_words_or_details_is_found():
    source = """
raise MorrisError("brand-new")
raise MorrisError("table-missing", path=path)
raise MorrisError("table-foreign", file=path)
"""
    assert unworded(ast.walk(ast.parse(source)), WORDS) == {"brand-new", "table-missing"}


def test_codes_are_found_however_deep_they_are_raised():
    nodes = [node for name in reached_from("morris.cli.probe") for node in nodes_of(name)]
    assert {"table-cut-off", "protected", "not-a-position"} <= unworded(nodes, {})
