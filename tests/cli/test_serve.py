import argparse
import threading
from http.client import HTTPConnection

import pytest

from morris.cli import serve
from morris.cli.server import SiteServer


@pytest.fixture
def server(tmp_path):
    site = tmp_path / "site"
    (site / "folder").mkdir(parents=True)
    for name in ("index.html", "a.mjs", "a.js", "a.0123456789abcdef.wasm", ".hidden", "../secret"):
        (site / name).write_text(name)
    with SiteServer(site, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path)
    return connection.getresponse()


def test_it_listens_on_this_machine_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("path", "kind", "caching"),
    [
        ("/?lang=fil", "text/html", "no-cache"),
        ("/a.js", "text/javascript", "no-cache"),
        ("/a.mjs", "text/javascript", "no-cache"),
        ("/a.0123456789abcdef.wasm", "application/wasm", "immutable"),
    ],
)
def test_it_sets_its_own_types_and_lets_only_hashed_files_be_kept(server, path, kind, caching):
    response = get(server, path)
    assert response.status == 200
    assert response.headers.get_content_type() == kind
    assert caching in response.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path",
    ["/../secret", "/%2e%2e/secret", "/..%5csecret", "/.hidden", "/folder", "/folder/", "/%00"],
)
def test_it_serves_nothing_but_the_files_of_the_site(server, path):
    assert get(server, path).status == 404


def test_a_busy_port_that_was_asked_for_is_named(server, morris, monkeypatch):
    monkeypatch.setattr(serve, "INSTALLED_SITE", server.site)
    run = morris("serve", "--port", server.port, "--no-browser")
    assert (run.status, run.out) == (2, "")
    assert f"port {server.port} is in use" in run.err


def test_a_busy_usual_port_is_passed_over_with_a_warning(server, monkeypatch, capsys):
    monkeypatch.setattr(serve, "USUAL_PORTS", [server.port])
    monkeypatch.setattr(SiteServer, "serve_forever", lambda self: None)
    serve.serve(server.site, argparse.Namespace(port=None, no_browser=True))
    out, err = capsys.readouterr()
    assert out.startswith("http://127.0.0.1:")
    assert f":{server.port}/" not in out
    assert "Games saved there won't show" in err
