"""The wheel, made in a folder with an awkward name and nothing cached, and run away from it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from morris.tools.builder.checkout import ROOT, read_tree
from morris.tools.builder.node import NODE_MODULES

SOURCES = ["build.py", "morris", "package.json", "package-lock.json", "pyproject.toml", "site"]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def copy(source, target):
    if source.is_dir():
        shutil.copytree(
            source, target, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
        )
    else:
        shutil.copy(source, target)


@pytest.fixture
def installed(tmp_path):
    # pip itself would take square brackets at the name's end for a list of extras.
    source, target = tmp_path / "morris [x] é (1)", tmp_path / "installed"
    source.mkdir()
    for name in SOURCES:
        copy(ROOT / name, source / name)
    # Just what `npm ci --omit=dev` would fetch.
    for path, package in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and not package.get("dev") and (NODE_MODULES / name).exists():
            copy(NODE_MODULES / name, source / path)
    subprocess.run([*PIP, "wheel", "--no-build-isolation", "-w", tmp_path, source], check=True)
    shutil.rmtree(source)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([*PIP, "install", "--no-index", "--target", target, wheel], check=True)
    return target


def test_a_wheel_holds_the_same_bytes_as_any_build_and_plays_without_node(installed, site, visit):
    assert read_tree(installed / "morris" / "site") == read_tree(site)

    (morris,) = (installed / "bin").glob("morris*")
    with subprocess.Popen(
        [morris, "serve", "--port", "0", "--no-browser"],
        cwd=installed.parent,
        env=os.environ | {"PATH": "", "PYTHONPATH": str(installed)},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            tab = visit(url=server.stdout.readline().strip()).play("d6").wait_moves(2)
            tab.page.close()
        finally:
            server.terminate()
