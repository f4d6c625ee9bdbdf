"""Safari's limit on the history, chat apps' browsers, and what is first chosen offline."""

import json

import pytest

from tests.browser.matches import load, start_game
from tests.browser.records import archive_text, kept, my_games, news, resigned

# WebKit throws this from both methods, until its span of time has passed.
LIMIT_HISTORY = """() => {
    window.refusals = 0;
    history.pushState = history.replaceState = () => {
        refusals++;
        throw new DOMException("Attempt to use history more than 100 times", "SecurityError");
    };
}"""
# An Android WebView ignores a download from a blob, and has neither clipboard nor share sheet.
CHAT_APP = """() => {
    HTMLAnchorElement.prototype.click = () => {};
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.oncopy = ({target}) => (window.copied = target.value);
}"""
# Chromium says that it can share any file, and then refuses all but a few types.
SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({files: [file]}) => {
        if (!file.name.endsWith(".txt") || file.type !== "text/plain") {
            throw new DOMException("Permission denied", "NotAllowedError");
        }
        window.shared = await file.text();
    };
}"""
MEND = """() => {
    for (const name of ["pushState", "replaceState"]) delete history[name];
    for (const name of ["share", "canShare"]) delete navigator[name];
    delete navigator.clipboard.writeText;
    delete HTMLAnchorElement.prototype.click;
    document.oncopy = null;
}"""


@pytest.fixture
def tab(tab):
    yield tab
    tab.page.evaluate(MEND)


def test_the_address_recovers_from_a_refusal_and_back_still_works(tab):
    tab.page.evaluate(LIMIT_HISTORY)
    tab.go("analyse").play("d6").wait("your-turn").until("refusals > 1")
    tab.page.evaluate(MEND)
    tab.play("f4").wait_address("#analyse&game=d6,f4")

    tab.page.evaluate(LIMIT_HISTORY)
    tab.play("b4").wait("your-turn").until("refusals").page.evaluate(MEND)
    tab.wait_address("#analyse&game=d6,f4,b4").back().wait_for("[data-mode=match]")


def test_where_no_file_is_saved_a_backup_goes_out_and_comes_back_as_text(tab):
    tab.store("games", archive_text([resigned(1)])).page.evaluate(CHAT_APP)
    assert "may save nothing" in news(my_games(tab).act("back-up"), "was asked to save")
    assert not tab.page.locator("[data-action=send-backup]").count()
    news(tab.act("copy-backup"), "Copied")

    tab.axe().store("games", archive_text([]))
    tab.page.fill(".games textarea", f"\n {tab.page.evaluate('copied')}\n")
    news(tab.act("restore-text"), "1 game was added")
    assert kept(tab) == [resigned(1)]


def test_a_backup_is_handed_to_the_share_sheet_as_a_type_that_it_takes(tab):
    tab.store("games", archive_text([resigned(1)])).page.evaluate(SHARE_SHEET)
    my_games(tab).page.click("summary:has-text('No file')")
    shared = tab.act("send-backup").until("window.shared").page.evaluate("shared")
    assert json.loads(shared)["games"] == [resigned(1)]


def test_a_game_or_a_language_first_chosen_offline_says_once_to_connect(visit):
    tab = visit(service_workers="allow").wait_offline().allow_errors("Failed to load resource")
    tab.profile.context.set_offline(True)
    start_game(tab, variant="lasker", level=3).wait_for("#notice p").act("hint")
    tab.until("!document.querySelector('#status').textContent.includes('…')")
    assert tab.notice.count("Connect to the internet once") == 1
    assert ".bin" not in tab.notice
    assert "Not ready" in tab.page.text_content("#readiness")
    assert "Not ready" in tab.act("menu").page.inner_text("dialog")
    tab.page.click("[data-language=de]")
    tab.wait_for("#notice :text('That language could not be loaded. Connect')")

    assert not load(tab, "d6 f4", black=3).notice
    start_game(tab, variant="lasker").wait_for("#notice p")
    tab.profile.context.set_offline(False)
    assert "Ready to play offline" in tab.wait_for("#notice[hidden]").act("menu").page.inner_text(
        "dialog"
    )
