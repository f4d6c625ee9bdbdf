"""The sheets to print, as PDFs."""

import re

from tests.locales import LANGUAGES

SHEETS = {"board&rules=morabaraba": 1, "rules": 1, "puzzles&grade=1&seed=7": 2}


def pages(tab, paper):
    return len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format=paper)))


def test_each_sheet_fills_one_page_in_every_language(tab):
    tab.act("sheets").wait_for("[data-sheet=board]")
    for address, count in SHEETS.items():
        tab.follow(f"print/{address}").wait_for(f"[data-sheet={address.partition('&')[0]}]")
        for language in LANGUAGES:
            tab.speak(language)
            assert pages(tab, "Letter") == count, (address, language)
        assert pages(tab, "A4") == count, address
    assert tab.page.locator("[data-sheet=puzzles] .qr-code").count() == 6
    tab.speak("en").follow("print/puzzles&grade=9&theme=mill&seed=3")
    tab.wait_address("#print/puzzles&theme=mill&seed=3")
    assert "left out: grade" in tab.notice
    tab.page.select_option("[name=grade]", "2")
    tab.until("location.hash.includes('grade=2&theme=mill')").wait_for("[name=grade]:focus")


def test_a_printed_analysis_has_its_moves_and_comments_and_no_buttons(tab):
    nodes = [{}, {"parent": 0, "move": "d6", "mark": "!", "comment": "<i>Good</i>"}]
    game = {"rules": "", "start": None, "moves": ["d6"]}
    tab.run("({analyse}, one) => analyse(one)", {"game": game, "outcome": None, "nodes": nodes})
    tab.until("morris.sheets.arrived")
    tab.page.emulate_media(media="print")
    try:
        sheet = tab.page.locator("[data-sheet=game]")
        sheet.wait_for()
        assert all(words in sheet.inner_text() for words in ("<i>Good</i>", "Before 1. d6!"))
        assert not tab.page.locator("button:visible").count()
        assert "not finished" not in sheet.inner_text()
    finally:
        tab.page.emulate_media(media="null")


def test_a_review_that_is_printed_before_its_end_says_so(tab):
    tab.follow("analyse/review&game=d6,f4,d2,b4,a7,g1,d7,a1,d5xa1,d1,c3,a1xc3").act("review-stop")
    tab.until("morris.sheets.arrived").page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert "not finished" in tab.page.text_content("[data-sheet=game]")
