"""Work on the analysis board is never lost, and a game is the same game by every way in."""

import json

from morris.records import read_records
from tests.browser.matches import load
from tests.browser.records import downloaded, listed, my_games, on_side_board, paste, sample

RESIGNED = "1. d6 f4 2. d2 b4 3. g4 d7 0-1"
ADDRESS = "game=d6,f4,d2,b4,g4,d7&result=0-1"


def comment(tab, text):
    tab.act("annotate").page.fill("dialog textarea", text)
    return tab.act("save-comment")


def tree(tab):
    return tab.wait_for("[data-mode=analysis]").page.locator("#moves li").all_text_contents()


def shared(tab):
    """The link and the PGN."""
    tab.act("share-game").wait_for("dialog textarea")
    texts = [tab.page.input_value(f"dialog {field}") for field in ("input[readonly]", "textarea")]
    tab.act("close")
    return texts[0].partition("#")[2], texts[1]


def analyses(tab):
    return json.loads(tab.stored("analyses") or '{"value": []}')["value"]


def resign(tab, moves="d6 f4 d2 b4 g4 d7", **fields):
    return load(tab, moves, **{"black": 2} | fields).act("resign").act("confirm").wait("over")


def test_work_outlasts_many_other_pages_and_the_tab(visit):
    tab = on_side_board(paste(visit(), RESIGNED), 6)
    comment(tab.act("step-back").play("a1").wait("your-turn"), "First line\nSecond line")
    rows = tree(tab)
    assert rows[-1] == "3… a1First line\nSecond line"
    for level in range(9):
        tab.follow(f"learn/lesson-{level}").wait_for("[data-mode=lesson]")
    assert tree(tab.go("analyse")) == rows

    later = tab.another("#analyse")
    assert (tree(later), later.pieces["a1"]) == (rows, "black")
    tab.act("annotate").page.fill("dialog textarea", "Last words")
    tab.page.goto("about:blank")
    later.wait_for("#moves :text('Last words')")
    assert tree(later.go("play").go("analyse"))[-1] == "3… a1Last words"
    assert len(analyses(later)) == 1


def test_edits_to_a_kept_analysis_stay_whatever_is_opened_next(tab):
    resign(tab, "a1 g7").store("analyses", sample("analyses.v1.json"))
    on_side_board(my_games(tab).act("open-analysis"), 3).play("g1").wait("your-turn")
    rows = tree(comment(tab, "Mine"))
    assert tab.page.inner_text("[data-action=keep-analysis]") == "Kept in My games"
    assert tree(on_side_board(my_games(tab).act("open-analysis"), 4)) == rows
    on_side_board(my_games(tab).act("open-kept"), 2)
    assert tree(on_side_board(my_games(tab).act("open-analysis"), 4)) == rows
    assert len(analyses(tab)) == 1


def test_back_shows_an_analysis_as_it_is_now(tab):
    tab.go("analyse").play("d6").play("f4").wait("your-turn")
    tab.go("play").wait_moves(0)
    rows = tree(comment(on_side_board(tab.follow("game=d6,f4"), 2), "Later"))
    tab.back().wait_address("").wait_for("[data-mode=match]")
    tab.back().wait_address("#analyse&game=d6,f4")
    assert tree(tab.wait_for("#moves .comment")) == rows
    tab.play("b4").wait("your-turn").act("delete-line").act("undo-edit")
    assert [entry["game"]["moves"] for entry in analyses(tab)] == [["d6", "f4", "b4"]]

    tab.act("step-back").act("step-back").act("delete-line")
    assert analyses(tab) == []


def test_a_comment_is_kept_though_its_dialog_is_closed_by_back(tab):
    tab.go("analyse").play("d6").act("annotate").page.fill("dialog textarea", "Typed")
    assert tree(tab.back().wait_for("#moves .comment")) == ["d6", "Typed"]
    assert tree(tab.act("undo-edit")) == ["d6"]


def test_a_result_belongs_to_the_move_at_which_the_game_ended(tab):
    on_side_board(paste(tab, RESIGNED), 6).act("step-back").play("a1").wait("your-turn")
    tab.act("promote").wait_address("#game=d6,f4,d2,b4,g4,a1")
    assert shared(tab)[1].endswith("a1 (3... d7) *\n")
    on_side_board(my_games(tab).act("open-analysis"), 6).page.click("#moves button:has-text('d7')")
    assert "White resigned" in tab.wait("over").status
    tab.act("promote").wait_address(f"#{ADDRESS}")

    tab.wait("over").tap("a4").play("d5").wait_moves(8)
    assert tree(tab)[-3:] == ["d7", "3… a1", "4. a4d5"]
    link, pgn = shared(tab)
    assert link == ADDRESS
    assert pgn.endswith("3. g4 d7 (3... d7 4. a4 d5) (3... a1) 0-1\n")
    (record,) = read_records(pgn)
    assert (len(record.game.moves), record.result, record.warnings) == (6, "0-1", ())


def test_a_game_is_the_same_by_every_way_in(tab):
    link, pgn = shared(resign(tab, "d6 f4 d2 b4 g4", white=2, black="person"))
    assert link.endswith("&result=1-0")
    assert '[White "AI (level 2)"]' in pgn

    def moves_and_players(texts):
        return texts[0], [line for line in texts[1].splitlines() if "Date" not in line]

    expected = moves_and_players((link, pgn))
    tab.go("analyse").wait_address(f"#analyse&{link}").wait_for("[data-mode=analysis]")
    assert tab.wait("your-turn").status.startswith("Black resigned")
    assert moves_and_players(shared(tab)) == expected
    rows = tree(comment(tab, "Too early"))

    assert tree(on_side_board(my_games(tab).act("open-kept"), 5)) == rows
    load(tab.go("play")).run("({visits}) => visits.erase()")
    assert tree(tab.follow(link).wait_for("#moves .comment")) == rows
    assert tab.page.inner_text(".seat.near .name") == "You"

    tab.act("review").wait_for("[data-action=review-other-side]")
    assert "White" in tab.page.text_content("[data-action=review-other-side]")
    assert tree(tab.go("analyse")) == rows


def test_analyse_follows_the_game_as_it_goes_on_and_then_the_next_one(tab):
    comment(load(tab, "d6 f4").go("analyse").wait_for("[data-mode=analysis]"), "So far")
    tab.go("play").play("b4").wait("your-turn")
    assert tree(tab.go("analyse")) == ["d6", "f4", "So far", "b4"]
    assert tree(load(tab.go("play"), "a1").go("analyse")) == ["a1"]
    assert listed(my_games(tab)) == ["d6 f4"]


def test_a_deleted_game_is_gone_from_analyse_too(tab):
    def is_anywhere(text):
        return text in tab.page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    comment(load(tab, "d6 f4").go("analyse").play("e3").wait("your-turn"), "Secret")
    tab.go("play").act("delete-game")
    assert "analysis" in tab.page.inner_text("dialog .warning")
    assert tree(tab.act("confirm").go("analyse")) == []
    assert not is_anywhere("Secret")

    comment(resign(tab.go("play")).go("analyse").wait_for("[data-mode=analysis]"), "Secret")
    my_games(tab).act("delete-kept").act("confirm")
    tab.until("!document.querySelector('[data-kept-game]')")
    assert "Secret" not in downloaded(tab, "back-up")
    assert not is_anywhere("Secret")
    assert (tab.go("play").moves, tab.stored("match")) == ([], None)


def test_a_promoted_line_stays_so(tab):
    resign(tab, "d6 f4 b6 d2").go("analyse").wait_for("[data-mode=analysis]")
    rows = tree(tab.act("step-back").act("step-back").play("a1").wait("your-turn").act("promote"))
    assert tree(on_side_board(my_games(tab).act("open-kept"), 4)) == rows
    assert "You resigned" in tab.status
    assert shared(tab)[1].endswith(" *\n")
    assert tree(comment(tab, "Here"))[:3] == ["d6", "f4", "a1"]


def test_two_people_keep_their_names_in_my_games(tab):
    resign(tab, "d6 f4", black="person", names={"white": "Ana", "black": "<b>Ben"})
    resign(tab, "d6", black="person", names={"white": "", "black": "Ben"})
    comment(tab.go("analyse").wait_for("[data-mode=analysis]"), "Why?")
    assert listed(my_games(tab)) == [
        "White \u2013 Ben: White won",
        "White \u2013 Ben: White won",
        "Ana \u2013 <b>Ben: <b>Ben won",
    ]
