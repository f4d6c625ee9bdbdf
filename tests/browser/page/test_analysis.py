"""The analysis board: the value of every move, and the tree."""

import json
from urllib.parse import quote

from morris.records import read_records
from morris.records.limits import LARGEST_TREE
from tests.browser.puzzles import says
from tests.browser.records import PHONE, downloaded, my_games, news, paste, pick, sample
from tests.browser.trees import bushy_tree

ENDING = "WW.W.W../.B.B.B../........ w 0 0"
MIDDLE = "WBWB.WB./BW.W..BW/WB.WBWBB w 0 0"
PGN = "1. d6 {<i>Solid</i>} f4 (1... d2 2. b4! (2. d2 a1) 2... f4) 2. b4 *"


def badges(tab):
    found = tab.wait_for("[data-badge]").page.locator("[data-badge]")
    return dict(found.evaluate_all("all => all.map(({dataset}) => [dataset.badge, dataset.value])"))


def legend(tab):
    """Find and read it in one step, since a redraw may come between two."""
    read = "[...document.querySelectorAll('.legend > span')].map((one) => one.innerText)"
    return {" ".join(one.split()) for one in tab.page.evaluate(read)}


def tree(tab):
    return [" ".join(row.split()) for row in tab.page.locator("#moves li").all_text_contents()]


def analyse(tab, start):
    return tab.follow(f"analyse&game=&from={quote(start)}").wait_for("[data-mode=analysis]")


def test_points_pieces_destinations_and_removals_are_marked_in_turn(tab):
    tab.page.set_viewport_size(PHONE)
    says(tab.go("analyse"), "every move draws. That is proven.")
    assert not tab.page.locator("[data-badge], .legend *").count()
    tab.play("d6").play("f4").wait_address("#analyse&game=d6,f4").wait_for("[data-value=loss]")
    assert [point for point, value in sorted(badges(tab).items()) if value == "loss"] == [
        "d5",
        "d7",
    ]
    assert tab.in_sight("[data-point], #bar button, .standing, .legend > span")
    assert len(legend(tab)) == 3
    assert {"draws", "! sets traps"} < legend(tab)

    analyse(tab, ENDING).wait_for("[data-badge=g4][data-value=win]")
    assert "White can force a win. That is proven." in tab.status
    assert badges(tab).keys() == {"a7", "d7", "g4", "d1"}
    assert badges(tab.tap("g4"))["g7"] == "win"
    assert badges(tab.tap("g7").wait("remove")) == dict.fromkeys(["d6", "f4", "d2"], "win")
    assert legend(tab) == {"1 wins in 1"}
    tab.page.keyboard.press("Escape")
    tab.page.click(".engine summary")
    assert "wins in 1" in tab.axe().page.inner_text("details .values li")
    tab.page.click("details .values button")
    assert tab.wait("over").status.startswith("White wins")

    tab.act("step-back").act("hide-marks")
    assert not tab.page.locator("[data-badge], .engine:visible").count()


def test_an_opinion_that_all_moves_are_equal_waits_for_the_end_of_the_search(tab):
    said = says(tab.go("analyse"), "every move draws").run("""({stage}) => [0.5, 1].map((done) => {
        Object.assign(stage.mode.engine.report, {isProven: false, done});
        stage.refresh();
        return stage.scene.status;
    })""")
    assert said == ["Weighing every move…", "The computer thinks that every move draws."]


def test_the_search_stops_when_the_player_leaves(tab):
    tab.run("""({python}) => {
        const request = python.request;
        window.searches = [];
        window.restore = () => (python.request = request);
        python.request = (op, fields, options) => {
            if (op === "analysis.moves") searches.push(options.signal);
            return request(op, fields, options);
        };
    }""")
    analyse(tab, MIDDLE).wait_for(".values .opinion")
    assert tab.page.evaluate("searches.map(({aborted}) => aborted)") == [False]
    assert tab.go("play").page.evaluate("restore(), searches.every(({aborted}) => aborted)")


def test_a_search_that_failed_starts_again_when_the_network_returns(tab):
    tab.run("""({python}) => {
        const {request} = python;
        window.restore = () => (python.request = request);
        python.request = (op, ...rest) =>
            op === "analysis.moves" ? Promise.reject({code: "game-missing"}) : request(op, ...rest);
    }""")
    analyse(tab, ENDING).wait_for("#notice :text('Connect to the internet')")
    tab.page.evaluate("restore(), dispatchEvent(new Event('online'))")
    assert "Connect" not in says(tab, "White can force a win").notice


def test_a_tree_is_read_changed_and_written(tab):
    paste(tab, PGN).wait_for("#moves .variation")
    assert tree(tab) == ["d6", "<i>Solid</i>", "f4", "1… d22. b4!f4", "b4"]
    assert "That point is taken" in tab.wait_for("#notice p").notice

    tab.page.click("#moves .variation button:has-text('b4')")
    tab.play("g7").wait("your-turn").act("annotate").page.fill("dialog textarea", "My {idea}")
    tab.page.check("[name=mark][value='!?']")
    tab.axe().act("save-comment").act("promote").axe()
    promoted = tree(tab)
    assert tab.moves == ["d6", "d2", "b4", "g7"]
    assert promoted == [
        "d6",
        "<i>Solid</i>",
        "d2",
        "1… f42. b4",
        "b4!",
        "g7!?",
        "My {idea}",
        "2… f4",
    ]

    tab.act("step-back").act("delete-line")
    assert "3 moves were deleted" in tab.notice
    assert tree(tab.act("undo-edit")) == promoted

    pgn = downloaded(tab.act("share-game"), "download-pgn")
    (record,) = read_records(pgn)
    assert (len(record.tree().nodes), record.comments[4]) == (8, "My (idea)")


def test_back_returns_to_an_analysis_that_went_on_after_a_dialog(tab):
    tab.go("analyse").play("d6").act("menu").act("close").play("f4").wait("your-turn")
    paste(tab, "a7 e5 g1").wait_address("#game=a7,e5,g1").until("!document.querySelector('dialog')")
    assert tab.back().wait_address("#analyse&game=d6,f4").wait_moves(2).moves == ["d6", "f4"]


def test_an_analysis_is_kept_in_my_games_and_in_a_backup(tab):
    paste(tab, PGN).wait_for("#moves .variation").act("keep-analysis")
    tab.act("step-back").play("a1").wait("your-turn").act("keep-analysis")
    rows, backup = tree(tab), downloaded(my_games(tab), "back-up")
    assert len(json.loads(backup)["stored"]["analyses"]["value"]) == 1
    assert "No games yet" not in tab.page.inner_text(".games")

    tab.axe().act("delete-analysis").act("confirm").until(
        "!document.querySelector('[data-kept-game]')"
    )
    news(pick(tab, "restore", backup), "added")
    assert tree(tab.act("open-analysis").wait_for("[data-mode=analysis]")) == rows


def test_a_stored_analysis_opens_whole_and_a_damaged_one_as_far_as_it_is_legal(tab):
    text = sample("analyses.v1.json")
    my_games(tab.store("analyses", text)).act("open-analysis").wait_for("#moves .variation")
    assert tree(tab) == ["d6", "<i>Solid</i>", "f4", "1… d22. b4!f4", "b4"]
    my_games(tab.store("analyses", text.replace('"move":"d2"', '"move":"d6"'))).act("open-analysis")
    assert "3 moves were left out" in tab.wait_for("#notice p").notice


def test_a_full_tree_takes_no_more_moves(tab):
    record = {"game": {"rules": "", "start": None, "moves": []}, "nodes": bushy_tree(LARGEST_TREE)}
    tab.run("({analyse}, record) => analyse(record)", record)
    tab.run("({stage}) => ['a1', 'a4', 'a7', 'b2'].map((move) => stage.mode.play(move))")
    assert "at most 5000 moves" in tab.notice


def test_the_board_turns_mirrors_and_is_saved_as_a_picture(tab):
    def left_of(point):
        return round(tab.point(point).bounding_box()["x"])

    left, right = left_of("a7"), left_of("g7")
    analyse(tab, ENDING).act("turn-board")
    assert (left_of("a7"), left_of("a1")) == (right, left)
    tab.act("mirror-board")
    assert (left_of("a7"), left_of("a1")) == (left, right)
    with tab.page.expect_download() as download:
        tab.act("save-picture")
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 100_000
