"""Both courses, on the built site."""

from tests.browser.matches import load
from tests.browser.puzzles import progress, says
from tests.learn.player import Posed, slip_of

SMALL_PHONE = {"width": 320, "height": 568}

# The tasks of each lesson. Where Black has a choice, the move that closes a mill is looked up.
COURSE = {
    "placing": ["a7", "d7"],
    "mill": ["d6xg4"],
    "protection": ["g1xe3", "b4xe4"],
    "blocking": ["f2", "d6"],
    "sliding": ["a4-a7", "f4-f2xa1"],
    "reopening": ["b6-b4", "b4-b6xd7"],
    "two-threats": ["f6", None],
    "flying": ["c3-g7", "a1-e3xb6"],
    "shutting-in": ["d2-d1"],
}


def shown(tab):
    return tab.run("({stage}) => ({...stage.scene, actions: null})")


def posed(tab, name):
    return tab.wait_for(f'[href="#learn/{name}"][aria-current]').wait("your-turn")


def open_lesson(tab, name):
    return posed(tab.follow(f"learn/{name}"), name)


def look(tab):
    """Return the verdict that the status line wears, and the button that leads."""
    leading = tab.page.locator("#bar .primary").all_inner_texts()
    return tab.page.get_attribute("#status", "data-tone"), *leading


def all_in_sight(tab):
    return tab.in_sight("#board, #status, #bar button, .lesson .idea")


def press(tab, action):
    """By keyboard, which need not wait out a double tap."""
    tab.page.press(f'[data-action="{action}"]', "Enter")
    return tab


def follow_the_arrows(tab):
    while tab.wait("your-turn", "over").state != "over":
        count = len(tab.moves)
        if not shown(tab).get("arrows"):
            press(tab, "hint").until("morris.stage.scene.arrows?.length")
        tab.play(shown(tab)["arrows"][0]["move"])
        tab.until(f"morris.stage.scene.ply > {count}")
    return tab


def test_a_newcomer_takes_the_first_course_in_filipino_and_is_led_to_the_second(phone):
    tab = load(phone, black=2).speak("fil").act("offer-lessons")
    assert "tatluhan" in posed(tab, "placing").page.inner_text(".lesson")
    for name, moves in COURSE.items():
        posed(tab, name)
        for number, move in enumerate(moves):
            if number:
                press(tab, "continue")
            legal = shown(tab.wait("your-turn"))["view"]["legal"]
            assert all_in_sight(tab), name
            tab.play(move or next(each for each in legal if "x" in each)).wait("over")
        if name != "shutting-in":
            press(tab, "continue")
    assert (progress(tab)["lessons"], progress(tab)["graduated"]) == (list(COURSE), True)
    tab.wait_for(".lesson :text('susunod na kurso')")
    assert all_in_sight(tab)
    posed(
        press(tab.axe(), "second-course").wait_address("#learn/crossing-points"), "crossing-points"
    )


def test_a_study_shows_its_idea_refutes_a_slip_and_survives_a_reload(tab):
    open_lesson(tab.resize(SMALL_PHONE), "three-each")
    assert shown(tab)["arrows"]
    assert tab.axe().in_sight("#board, #status, #bar button")
    follow_the_arrows(tab)

    start = says(press(tab, "continue"), "2 of 4").wait("your-turn").pieces
    assert says(tab.reload(), "2 of 4").wait("your-turn").pieces == start
    scene = shown(tab)
    assert not scene.get("arrows")
    answers = Posed("learn/three-each", {"number": 1}).verdicts().items()
    wrong, answer = next(each for each in answers if slip_of(each[1]) == "loses-piece")
    says(tab.play(wrong), f"Black replies {answer['line'][0]}").wait("your-turn")
    assert tab.pieces == start

    assert len(follow_the_arrows(tab).moves) == 3
    follow_the_arrows(press(tab, "continue").wait("your-turn"))
    press(tab, "continue").wait("your-turn")
    follow_the_arrows(tab).axe()
    assert (progress(tab)["lessons"], progress(tab)["graduated"]) == (["three-each"], False)
    assert "finished" not in tab.wait_for(".course .done").page.inner_text(".lesson")
    press(tab, "play-level").wait_for('[data-place="play"][aria-current]')
    assert shown(tab)["players"] == {"white": "person", "black": 4}

    says(tab.follow("learn/castling"), "no such lesson")
    press(tab, "all-lessons").wait_address("#learn")


def test_wrong_right_and_finished_each_have_a_look_that_goes_with_its_words(phone):
    tab = open_lesson(phone, "protection")
    assert look(tab) == (None,)
    assert look(says(tab.play("a7"), "two marked pieces").wait("your-turn")) == ("wrong",)
    assert look(tab.tap("g1").wait("remove")) == (None,)
    assert not tab.page.locator("#board .advice *").count()
    assert look(tab.tap("e3").wait("over")) == ("right", "Continue")
    says(press(tab, "continue").wait("your-turn").play("a1"), "two marked").wait("your-turn")
    assert look(says(press(tab, "hint"), "Play b4")) == (None,)
    assert look(tab.play("b4xe4").wait("over")) == ("finished", "Next lesson")
    assert look(tab.go("play").wait("your-turn")) == (None,)


def test_a_lesson_by_keyboard_explains_a_slip_and_leaves_the_match_alone(tab):
    tab.page.emulate_media(color_scheme="dark")
    load(tab, black=2).play("d6").wait_moves(2)
    match = tab.moves
    open_lesson(tab, "blocking")
    start, keys = tab.pieces, tab.page.keyboard

    tab.point("a7").focus()
    keys.press("Enter")
    says(tab, "Then Black closes a mill on f2").wait("your-turn").axe()
    assert tab.pieces == start
    assert tab.status.endswith(". Black is one piece away from a mill. Block it!")
    assert "Black takes the piece on a7" in tab.page.text_content("#announcer")

    tab.point("f2").focus()
    keys.press("Enter")
    says(tab, "Blocked!").wait_for('[data-action="continue"]:focus')
    keys.press("Enter")
    says(tab, "another mill").wait_for("#board :focus")

    # Leaving while a slip is being shown must stop the show.
    tab.play("g7").go("play").wait("your-turn")
    assert (tab.moves, tab.stored("learning")) == (match, "")

    open_lesson(tab, "protection").tap("g1").wait("remove").tap("d6")
    assert "in a mill" in tab.status
