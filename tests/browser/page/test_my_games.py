"""My games: what is kept, and that nothing is lost when storage goes wrong."""

import json

from morris.records import read_records
from tests.browser.matches import load, saved
from tests.browser.records import (
    archive_text,
    downloaded,
    drop,
    fill_storage,
    kept,
    listed,
    my_games,
    news,
    on_side_board,
    paste,
    pick,
    resigned,
    sample,
    tallies,
    wait_kept,
)
from tests.records.examples import NUMBERED, WON, moves_of


def resign(tab, moves="d6 f4", **fields):
    return load(tab, moves, black=2, **fields).act("resign").act("confirm").wait("over")


def wait_notice(tab, part):
    tab.page.locator("#notice", has_text=part).wait_for()
    return tab


def test_finished_games_are_kept_counted_reopened_and_deleted(phone):
    tab = phone
    wait_kept(load(tab, WON[:-1], black=3).play(WON[-1]), 1)
    wait_kept(resign(tab), 2)
    tab.act("undo").play("b4").wait_moves(4).act("resign").act("confirm").wait("over")
    wait_kept(load(tab, WON[:-1]).play(WON[-1]), 3)
    wait_kept(resign(tab, given=1), 4)

    my_games(tab).axe()
    titles = ["Lost to level 2", "Two players: White won", "Lost to level 2", "Won against level 3"]
    assert listed(tab) == titles
    assert tallies(tab) == {2: [0, 0, 1], 3: [1, 0, 0]}
    assert "4 of at most 500 games" in tab.page.text_content(".games")
    exported = list(read_records(downloaded(tab, "export-games")))
    assert [len(moves_of(record)) for record in exported] == [2, len(WON), 4, len(WON)]
    assert [record.result for record in exported] == ["0-1", "1-0", "0-1", "1-0"]

    tab.act("delete-kept").act("cancel")
    tab.page.locator("[data-action=delete-kept]").first.click()
    wait_kept(tab.act("confirm"), 3)
    tab.wait_for("[data-action=open-kept]:focus")
    assert listed(tab.reload().wait_for("[data-action=back-up]")) == titles[1:]

    assert on_side_board(tab.act("open-kept"), len(WON)).moves == WON
    assert "You won" in tab.status
    tab.act("review").wait_for("#moves b").go("play")

    wait_kept(resign(tab), 4)
    wait_kept(tab.act("delete-game").act("confirm"), 3)
    wait_kept(my_games(tab).act("delete-games").act("confirm"), 0)


def pgn(moves, **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def keep_all(tab, text):
    """Paste a text from the page's own button, and return the report."""
    tab.page.click(".games [data-action=open-game]")
    return news(paste(tab, text).act("keep-all"), "added")


def own_sides(tab):
    players = (game["players"] for game in kept(tab) if "imported" in game)
    return ["".join(side[0] for side in both if both[side] == "person") for both in players]


PIECES_FIT = """[...document.querySelectorAll(".small-board circle")].every(
    ({cx, r}) => cx.baseVal.value - r.baseVal.value >= 10
)"""
CLUB = [
    pgn("1. d6 {Solid} f4 (1... d2) 2. b4 1-0", White="Ana", Black="Zoë", Date="2026.03.11"),
    pgn("1. d6 f4 2. b4 1-0", White="<b>Ben", Black="Ana", Date="2026.3.12"),
    pgn("1. b2 a2 *", White="Ana", Black="Cy", Date="2026.02.31", Rules="three"),
    pgn("1. d6 d6 0-1", White="Ana"),
    pgn("1. a1 g7 (1... a1) 1/2-1/2"),
]


def test_a_file_is_kept_in_one_step_without_doubles_and_asks_for_the_name(phone):
    tab = my_games(wait_kept(resign(phone), 1))
    exported = downloaded(tab, "export-games")
    assert keep_all(tab, "".join([*CLUB, CLUB[1], exported])).startswith(
        "4 games were added. 2 were already here. 1 game has a fault, and was left out. "
        "1 game was not taken exactly as written."
    )
    assert listed(tab) == [
        "Ana \u2013 Cy: no result",
        "Two players: a draw",
        "Lost to level 2",
        "<b>Ben \u2013 Ana: <b>Ben won",
        "Ana \u2013 Zoë: Ana won",
    ]
    dates = [text.split(" · ")[-2] for text in tab.page.locator(".lines .muted").all_inner_texts()]
    assert dates[:2] + dates[3:] == ["2026.02.31", "No date", "Mar 12, 2026", "Mar 11, 2026"]
    assert tab.wait_for("[name=own]").in_sight(".record-news.bad, [data-action=no-name]")
    causes = tab.axe().act("warnings").page.locator("dialog li").all_inner_texts()
    assert [cause[:13] for cause in causes] == ["Game 4. It wa", "Game 5. Line "]

    tab.act("close").page.get_by_label("Zoë", exact=True).check()
    assert own_sides(tab) == ["", "", "", "b"]
    assert own_sides(tab.act("no-name")) == [""] * 4
    tab.page.click(".own-names summary")
    tab.page.locator("[name=own]").first.check()
    assert own_sides(tab.act("names-chosen")) == ["w", "", "b", "w"]

    again = downloaded(tab, "export-games") + CLUB[1].replace("f4", "f4 {New}")
    assert "0 games were added. 6 were already here. 1 game was not" in keep_all(tab, again)
    keep_all(tab, pgn(f"{NUMBERED} 0-1", White="Di", Black="Ana", Date="2020-01-01"))
    assert (own_sides(tab)[-1], tab.page.inner_text(".own-names")) == ("b", "Your name: Ana")
    assert tallies(tab) == {2: [0, 0, 1]}
    assert tab.in_sight("[href='#games/work-on']")

    def find(name="", result="", game=""):
        tab.page.fill("[role=search] input", name)
        tab.page.select_option("[name=result]", result)
        tab.page.select_option("[name=game]", game)
        return [title.split(":")[0] for title in listed(tab)]

    assert find(result="lost") == ["Lost to level 2", "<b>Ben \u2013 Ana"]
    assert find("ana", game="three") == ["Ana \u2013 Cy"]
    assert tab.wait_for(".small-board circle").page.evaluate(PIECES_FIT)
    assert find("zoe", "won") == ["Ana \u2013 Zoë"]
    tab.until("document.querySelectorAll('.small-board circle').length === 3")
    on_side_board(tab.act("open-kept"), 3).wait_for("#moves .variation")
    assert (tab.page.inner_text("#moves .comment"), tab.status[:7]) == ("Solid", "You won")
    tab.tap("a1").wait("your-turn").back().wait_for("[data-mode=games]")
    assert (len(listed(tab)), tab.page.input_value("[role=search] input")) == (2, "zoe")
    assert "a1" in on_side_board(tab.act("open-kept"), 3).page.inner_text("#moves")

    games, backup = kept(tab), downloaded(my_games(tab), "back-up")
    tab.store("games.aside.1", tab.stored("games")[:-9])
    wait_kept(tab.act("delete-kept").act("confirm"), 5)
    assert [name in tab.stored("games.aside.1") for name in ("Di", "Zoë")] == [False, True]
    wait_kept(tab.act("delete-games").act("confirm"), 0)
    news(pick(tab, "restore", backup), "6 games were added")
    assert kept(tab) == games


def test_a_finished_game_that_was_opened_is_kept_as_a_game(tab):
    on_side_board(paste(tab, CLUB[0]), 3).act("keep-analysis").wait_for("[name=own]")
    assert (news(tab, "added"), tab.stored("analyses")) == ("1 game was added.", "")
    assert kept(tab)[0]["imported"]["nodes"][1]["comment"] == "Solid"


def test_a_second_file_asks_about_its_own_names_and_unseats_nobody(phone):
    keep_all(my_games(phone), CLUB[0])
    phone.page.get_by_label("Ana", exact=True).check()
    drop(phone.act("names-chosen"), pgn("1. a1 g7 1-0", White="Di", Black="Ed")).act("keep-all")
    question = phone.wait_for(".own-names :text('Di')").page.locator(
        ".own-names :is(summary, label)"
    )
    assert question.all_inner_texts() == ["Which name is yours?", "Di", "Ed"]
    assert own_sides(phone.act("no-name").wait_for(":text('Your name: Ana')")) == ["", "w"]


def test_a_name_is_the_same_in_any_case(phone):
    keep_all(my_games(phone), CLUB[0] + pgn("1. a1 g7 1-0", White="ZOË", Date="2020.01.01"))
    assert phone.page.locator(".own-names label").all_inner_texts() == ["Zoë", "Ana"]
    phone.page.get_by_label("Zoë", exact=True).check()
    drop(phone.act("names-chosen"), pgn("1. b2 *", White="zoë", Date="2019.01.01")).act("keep-all")
    assert own_sides(wait_kept(phone, 3)) == ["b", "w", "w"]
    assert phone.page.inner_text(".own-names") == "Your name: Zoë"


def test_an_import_leaves_room_for_the_games_that_are_played_here(tab):
    my_games(tab.store("games", archive_text([resigned(number) for number in range(449)])))
    assert keep_all(tab, CLUB[0] + CLUB[1]) == (
        "1 game was added. 1 could not be added to My games. "
        "Of its 500 places, the last 50 are for games that you play here."
    )
    wait_kept(resign(tab.go("play")), 451)


def test_back_leaves_a_pasted_game_that_ended_on_the_board(tab):
    # Other rules make it a game whose end the page has not yet seen.
    paste(my_games(tab), pgn(" ".join([*WON, "1-0"]), White="Ana", Rules="turns-400"))
    on_side_board(tab, len(WON)).back().wait_address("#games")


def test_back_returns_to_a_long_list_as_it_was(phone):
    games = [pgn("1. d6 f4 *", Round=number) for number in range(60)]
    tab = paste(phone, "".join(games)).act("more-games").wait_for("h2:has-text('are 60')")

    def open_and_return(row):
        row.scroll_into_view_if_needed()
        place = row.bounding_box()
        on_side_board(tab.click(row), 2).back()
        row.wait_for()
        tab.settle()
        assert row.bounding_box() == place

    open_and_return(tab.page.locator("[data-action=open-listed]").nth(55))
    news(tab.act("keep-all"), "60 games were added")
    assert not tab.page.locator(":is(.own-names, [href='#games/work-on']):visible").count()
    open_and_return(tab.act("more-games").page.locator("[data-kept-game]").nth(30))
    tab.wait_for("li:nth-child(31) [data-kept-game]:focus")


def test_format_1_opens_whole_and_follows_another_tab(visit):
    text = sample("games.v1.json")
    games = json.loads(text)["value"]["games"]
    tab = my_games(visit("?lang=fil", storage={"games": text}))
    assert listed(tab) == [
        "Tabla sa antas 1",
        "Talo sa antas 7",
        "Dalawahan: panalo ang Puti",
        "Panalo sa antas 3",
    ]
    assert tallies(tab.axe()) == {3: [1, 0, 0], 7: [0, 0, 1]}
    exported = read_records(downloaded(tab, "export-games"))
    assert [moves_of(record) for record in exported] == [game["moves"] for game in games]
    assert tab.stored("games") == text

    other = tab.another()
    wait_kept(load(other, "d6").act("resign").act("confirm"), 5)
    tab.until("document.querySelectorAll('.record-list li').length === 5")
    assert kept(tab)[1:] == games


def test_a_full_archive_or_storage_drops_nothing_and_lets_the_match_save(visit):
    games = [resigned(number) for number in reversed(range(500))]
    tab = visit(storage={"games": archive_text(games)})
    wait_notice(resign(tab, "a1 g7"), "not added to My games. It is full, at 500 games")
    assert (kept(tab), saved(tab)["ending"]["result"]) == (games, "0-1")

    tab.act("see-games").act("more-games")
    tab.until("document.querySelectorAll('[data-kept-game]').length === 40")
    tab.act("delete-kept").act("confirm").wait_for("[data-kept-game]:focus")
    assert (len(kept(tab)), kept(tab)[0]["moves"]) == (500, ["a1", "g7"])

    fill_storage(tab.go("play").store("games", archive_text(games[:2])), spare=20_000)
    wait_notice(resign(tab, "b2 f6"), "storage is nearly full")
    assert (kept(tab), saved(tab)["ending"]["result"]) == (games[:2], "0-1")


def test_a_damaged_archive_is_recovered_and_a_newer_one_left_untouched(visit):
    games = [resigned(3), resigned(2, ["d6", "f4", "d6", "a1"]), resigned(1)]
    cut_short = archive_text(games)[:-40]
    tab = wait_notice(visit(storage={"games": cut_short}), "2 games were recovered")
    assert kept(tab) == games[:2]
    assert downloaded(tab.act("see-games"), "save-damaged-games") == cut_short

    assert len(list(read_records(downloaded(tab, "export-games")))) == 1
    news(tab, "1 damaged game was left out")
    on_side_board(tab.act("open-kept"), 2)
    assert "damaged at turn 3" in tab.notice

    wait_kept(my_games(tab).act("delete-kept").act("confirm"), 1)
    aside = tab.stored("games.aside.1")
    assert [game["id"] in aside for game in games] == [True, False, True]

    newer = archive_text([{"shape": "unknown"}], version=99)
    wait_notice(resign(tab.go("play").store("games", newer)), "from a newer version")
    assert "left untouched" in my_games(tab).page.text_content(".games .warning")
    assert tab.stored("games") == newer


def test_without_storage_games_last_for_the_visit_and_can_be_backed_up(visit):
    blocked = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Denied", "SecurityError"); },
    })"""
    tab = visit(script=blocked).play("d6").wait_moves(2).act("resign").act("confirm").wait("over")
    assert listed(my_games(tab)) == ["Lost to level 2"]
    assert "only until you leave" in tab.page.text_content(".games .warning")
    assert len(json.loads(downloaded(tab, "back-up"))["games"]) == 1
