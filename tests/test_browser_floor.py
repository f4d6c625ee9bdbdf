"""The check of the oldest browsers can fail. That the site passes it is for the linters to say."""

import json
import re
import subprocess

import pytest

from morris.tools.builder.checkout import ROOT

# Each line of a file, and the feature that it is too new for, if any.
FILES = {
    "styles/a.css": [
        ("a:is(b):focus-visible { height: 1dvh; color: color-mix(in srgb, red, blue) }", None),
        ("/* a:has(b) */ a { content: 'light-dark(red, blue)' }", None),
        ("a:not(:has(b)) {}", "css.selectors.has"),
        ("a { color: light-dark(red, blue) }", "css.types.color.light-dark"),
        ("a { --ink: light-dark(red, blue) }", "css.types.color.light-dark"),
        ("a { color: rgb(from red r g b) }", "css.types.color.rgb.relative_syntax"),
        ("a { width: round(1px, 2px) }", "css.types.round"),
        ("a { & b { color: red } }", "css.selectors.nesting"),
        ("a { .b { color: red } }", "css.selectors.nesting"),
        ("a { b:hover { color: red } }", "css.selectors.nesting"),
        ("a { @media print { color: red } }", "css.selectors.nesting"),
        ("a { field-sizing: content }", "css.properties.field-sizing"),
        ("a { grid-template-rows: subgrid }", "css.properties.grid-template-rows.subgrid"),
        ("a { height: 1lh }", "css.types.length.lh"),
        ("@starting-style { a { color: red } }", "css.at-rules.starting-style"),
        ("@media (scripting: none) {}", "css.at-rules.media.scripting"),
        ("a { scrollbar-width: thin }", None),  # Allowed below.
    ],
    "index.html": [
        ("<!doctype html><dialog inert></dialog>", None),
        ("<div popover></div>", "html.global_attributes.popover"),
        ("<search></search>", "html.elements.search"),
        ("<details name=a></details>", "html.elements.details.name"),
        ("<link rel=modulepreload>", "html.elements.link.rel.modulepreload"),
    ],
    "any/folder/a.js": [
        ("structuredClone([1].findLast(Boolean));", None),
        ("const own = { groupBy() {}, toSorted() {} }; own.groupBy(); own.toSorted();", None),
        ("Object.groupBy([], String);", "javascript.builtins.Object.groupBy"),
        ("Promise.withResolvers();", "javascript.builtins.Promise.withResolvers"),
        ("const { fromAsync } = Array;", "javascript.builtins.Array.fromAsync"),
        ("Object.freeze([1]).toSorted();", "javascript.builtins.Array.toSorted"),
        ("new Uint8Array().toSorted();", "javascript.builtins.TypedArray.toSorted"),
        ("'a'.isWellFormed();", "javascript.builtins.String.isWellFormed"),
        ("new Map().keys().map(String);", "javascript.builtins.Iterator.map"),
        ("new Intl.Segmenter();", "javascript.builtins.Intl.Segmenter"),
        ("URL.canParse('a');", "api.URL.canParse_static"),
        ("requestIdleCallback(String);", "api.Window.requestIdleCallback"),
        ("window.requestIdleCallback(String);", "api.Window.requestIdleCallback"),
        ("globalThis.requestIdleCallback(String);", "api.Window.requestIdleCallback"),
        ("new Highlight();", "api.Highlight"),
        ("document.querySelector('div')?.showPopover();", "api.HTMLElement.showPopover"),
        ("document.body.addEventListener('scrollend', String);", "api.Element.scrollend_event"),
        (
            "document.body.focus({ focusVisible: true });",
            "api.HTMLElement.focus.options_focusVisible_parameter",
        ),
        (
            "navigator.serviceWorker.register('a', { type: 'module' });",
            "api.ServiceWorker.ecmascript_modules",
        ),
        ("document.createElement('search');", "html.elements.search"),
        ("/** @template {keyof HTMLElementTagNameMap} T */", None),
        ("function el(tag, attributes) {}", None),
        ("const modulepreload = 'next'; el('link', { rel: modulepreload });", None),
        ("el('div', { popover: true });", "html.global_attributes.popover"),
    ],
}
ALLOWED = {"css.properties.scrollbar-width": "Harmless.", "api.Navigator.share": "Not used."}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("floor")
    for name, lines in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("\n".join(text for text, _ in lines))
    (folder / "allowed.json").write_text(json.dumps(ALLOWED))
    command = ["node", ROOT / "tests/tools/floor/check.js", ".", "allowed.json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    return done.stdout.replace("\\", "/")


def test_it_finds_what_is_too_new_and_nothing_else(checked):
    for name, lines in FILES.items():
        for number, (text, feature) in enumerate(lines, 1):
            found = re.findall(rf"^{name}:{number}: (\S+)", checked, re.MULTILINE)
            assert feature in found if feature else not found, text


def test_it_names_the_browsers_and_their_versions(checked):
    assert "css.selectors.has is missing in Firefox 114 (from 121)" in checked


def test_an_allowance_that_nothing_needs_fails(checked):
    assert re.findall(r"(\S+) is no longer needed", checked) == ["api.Navigator.share"]
