import json
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from morris.tools import ToolError
from morris.tools.builder import node
from morris.tools.builder.checkout import ROOT, read_tree
from morris.tools.builder.layout import assemble
from morris.tools.builder.output import LISTING, write_build
from morris.tools.builder.page import with_base_url
from morris.tools.builder.python import browser_sources
from morris.tools.builder.runtime import PYODIDE
from morris.tools.builder.sizes import first_screen_size, gzipped, offline_size


@pytest.fixture(scope="module")
def files(site):
    return read_tree(site)


def test_the_first_screen_is_at_most_55_kb(files):
    assert gzipped([files["index.html"]]) < first_screen_size(files) <= 55_000


def test_the_offline_copy_is_at_most_5_mb(files):
    assert 3_000_000 < offline_size(files) <= 5_000_000


def test_no_code_asks_for_the_names_of_characters_which_the_build_leaves_out():
    asks = re.compile(r"\\N\{|namereplace|unicode.escape|unicodedata")
    assert [path for path, source in browser_sources().items() if asks.search(source)] == []


def test_every_file_that_the_page_and_the_manifest_name_is_built(files):
    links = re.findall(r'(?:href|src)="([^"#]+)"', files["index.html"].decode())
    icons = [icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]]
    assert links
    assert [url for url in links + icons if url not in files] == []


def test_no_file_has_an_extension_that_hosts_mistype_or_refuse(files):
    assert [name for name in files if name.endswith((".mjs", ".zip", ".py", ".gz", ".ts"))] == []


def test_the_licence_notices_are_for_the_pyodide_that_is_built_in(files):
    notices = files["licences.txt"].decode()
    lock = json.loads((node.NODE_MODULES / "pyodide" / "pyodide-lock.json").read_bytes())
    assert f"Pyodide {node.installed_version('pyodide')}\n" in notices
    assert f"github.com/pyodide/pyodide/tree/{node.installed_version('pyodide')}\n" in notices
    for package in ("xz-decompress", "uqr"):
        assert f"{package} {node.installed_version(package)}\n" in notices
    assert f"CPython {lock['info']['python']}\n" in notices


@pytest.mark.parametrize(
    ("trace", "holder"),
    [
        (b"MiniLZ4", "Pierre Curto"),
        (b"StackFrame", "Eric Wendelin"),
        (b"mimalloc", "Daan Leijen"),
        (b"PyInit__random", "Makoto Matsumoto"),
        (b"PyInit__tracemalloc", "Don Owens"),
        (b"PyInit_unicodedata", "Unicode, Inc."),
    ],
)
def test_what_is_inside_pyodide_has_its_notice(files, trace, holder):
    assert any(trace in path.read_bytes() for path in PYODIDE.glob("pyodide.asm.*"))
    assert holder in files["licences.txt"].decode()


def test_every_licence_that_is_named_is_quoted(files):
    notices = files["licences.txt"].decode()
    named = set(re.findall(r"^ +((?:[\w-]+ ){1,2}licence)$", notices, re.MULTILINE))
    quoted = set(re.findall(r"^={79}\n(.+)\n={79}$", notices, re.MULTILINE))
    assert "MIT licence" in named
    assert named <= quoted


def test_a_build_replaces_the_last_one_and_leaves_other_files(tmp_path):
    write_build({"index.html": b"old", "app-1/js/main.js": b""}, tmp_path)
    (tmp_path / "CNAME").write_text("morris.example")
    write_build({"index.html": b"new"}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "CNAME", LISTING}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_a_listing_cannot_lead_a_build_to_files_outside_its_folder(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear…", encoding="utf-8")
    write_build({}, tmp_path / "out")
    (tmp_path / "out" / LISTING).write_text("../letter.txt\n")
    write_build({}, tmp_path / "out")
    assert (tmp_path / "letter.txt").exists()


@pytest.mark.usefixtures("site")
@pytest.mark.parametrize(("out", "cause"), [(".", "no build made it"), ("mine", "not a folder")])
def test_the_build_refuses_a_place_that_it_did_not_make(tmp_path, out, cause):
    (tmp_path / "mine").write_text("mine")
    command = [sys.executable, ROOT / "build.py", "--out", out]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert read_tree(tmp_path) == {"mine": b"mine"}


@pytest.mark.parametrize("script", ["build.py", "tests/run.py"])
def test_without_node_both_commands_say_what_to_install(script, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = subprocess.run([sys.executable, ROOT / script], capture_output=True, text=True)
    assert done.returncode == 2
    assert "Install Node 20 or later" in done.stderr


def test_too_old_a_node_is_named(monkeypatch):
    monkeypatch.setattr(node, "OLDEST_NODE", 999)
    with pytest.raises(ToolError, match=r"needs Node 999 or later, not v\d+"):
        node.install_packages()


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_base_url_makes_the_previews_address_absolute(files, ending):
    page = with_base_url(files["index.html"].decode(), f"https://example.org/a&b{ending}")
    assert '"og:image" content="https://example.org/a&amp;b/icons/preview.jpg"' in page
    assert '"og:url" content="https://example.org/a&amp;b/"' in page


@pytest.mark.parametrize("url", ["example.org", "ftp://example.org", "https://example.org/?a"])
def test_a_base_url_that_is_no_sites_address_is_refused(url):
    with pytest.raises(ToolError):
        with_base_url("", url)


@pytest.mark.parametrize("name", ["", "a:b", "/games", "games/", "/é/", "https://example.org/"])
def test_a_storage_name_that_would_hide_or_mix_saves_is_refused(name):
    with pytest.raises(ToolError, match="is not a storage name"):
        assemble(storage_name=name)


@pytest.mark.parametrize(
    ("machine", "python", "newest"),
    [("x86_64", "3.13", "0.62.1"), ("x86_64", "3.14", "0.63.0b1"), ("arm64", "3.14", "0.68.1")],
)
def test_a_mac_gets_a_numba_that_has_a_wheel_for_it(machine, python, newest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    mac = {"sys_platform": "darwin", "platform_machine": machine, "python_version": python}
    releases = ["0.62.1", "0.63.0b1", "0.63.0", "0.68.1"]
    for need in map(Requirement, project["optional-dependencies"]["solver"]):
        if need.name == "numba" and (not need.marker or need.marker.evaluate(mac)):
            releases = list(need.specifier.filter(releases, prereleases=True))
    assert releases[-1] == newest
