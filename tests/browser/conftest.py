"""The built site in a real browser. Any page error, or request to another origin, fails a test."""

import pytest
from playwright.sync_api import sync_playwright

from morris.tools.builder.checkout import read_tree
from morris.tools.builder.output import write_build
from tests.browser.chromium import launch
from tests.browser.host import Host
from tests.browser.tab import Profile
from tests.browser.unpacked import unpacked


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # Most pages are closed before the optimising of Python's WebAssembly has paid for itself.
        chromium = launch(playwright, "--js-flags=--wasm-tiering-budget=2000000000")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def quick_site(site, tmp_path_factory):
    out = tmp_path_factory.mktemp("quick")
    write_build(unpacked(read_tree(site)), out)
    return out


@pytest.fixture
def host(request, site, quick_site):
    """Tests that are marked `as_built` get Python in pieces, and as xz."""
    host = Host(site if request.node.get_closest_marker("as_built") else quick_site)
    yield host
    host.stop()


@pytest.fixture
def visit(browser, host):
    """Open the site in a fresh profile. `storage` is raw text by name; `script` runs first."""
    profiles = []

    def visit(suffix="", *, wait=True, storage=None, script=None, url=None, **options):
        profile = Profile(browser, **options)
        profiles.append(profile)
        tab = profile.tab(url or host.url)
        if storage:
            tab.page.goto(tab.url + "manifest.webmanifest")
            for name, text in storage.items():
                tab.store(name, text)
        if script:
            profile.context.add_init_script(script)
        return tab.open(suffix, wait=wait)

    yield visit
    for profile in profiles:
        profile.context.close()
    assert not [error for profile in profiles for error in profile.unexpected_errors()]
