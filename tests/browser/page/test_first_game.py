"""The first screen, the guided game, and the opponent's face."""

import pytest

from tests.browser.matches import MILL_DUE, choose, load, saved, shortest_game, start_game
from tests.locales import LANGUAGES, read_words


def offered(tab):
    found = tab.page.locator(".game [data-action]:visible")
    return set(found.evaluate_all("all => all.map(({dataset}) => dataset.action)"))


def says(tab, words):
    tab.page.locator("#status", has_text=words).wait_for()
    return tab


def marks(tab):
    return tab.page.locator("#board .advice > *").count()


def test_an_empty_board_names_the_game_and_offers_the_guide_in_place_of_resigning(phone):
    tab = load(phone, black=2)
    assert tab.status.startswith("Nine Men's Morris Three in a row takes a piece.")
    assert tab.in_sight("#board, #status, [data-action=guide-me]")
    assert not offered(tab) & {"resign", "delete-game"}
    assert offered(tab.play("d6").wait_moves(2)) >= {"resign", "delete-game"}
    assert "guide-me" in offered(load(tab, "d6", white=2))
    assert "guide-me" not in offered(load(tab)) | offered(load(tab, black=2, rules="six"))


def test_the_guide_marks_a_move_counts_as_help_and_ends_at_a_tap(tab):
    says(load(tab, black=2).act("guide-me"), "Tap d6, at the arrow")
    assert marks(tab) == 1
    says(tab.play("d6").wait_moves(2), "at the arrow").act("undo")
    assert saved(says(tab, "Tap d6, at the arrow"))["helped"]

    says(load(tab, "d6 a1 b6", white=2), "White is about to close a mill. Block it!")
    says(load(tab, MILL_DUE, black=2), "You can close a mill. Tap f6, at the arrow.")
    says(tab.tap("f6"), "Take f2, at the arrow.").act("step-back")
    assert not marks(tab)
    says(tab.act("step-last"), "Take f2").tap("f2").wait_moves(10)
    assert saved(tab)["helped"]

    says(start_game(tab), "at the arrow").act("stop-guide").settle()
    assert not marks(tab)
    assert "helped" not in saved(tab.play("d6").wait_moves(2).settle().play("a1"))


def test_a_first_loss_offers_the_guide_and_a_win_ends_it(tab):
    load(tab, "d6 f4", black=2).act("resign").act("confirm").wait("over")
    assert tab.page.get_attribute("#status img", "src").endswith("level-2.svg")
    says(tab.act("guide-me"), "at the arrow")
    *moves, last = shortest_game("ends: 1-0 two-pieces")
    says(load(tab, moves, black=2), "You can win!").play(last).wait("over")
    assert tab.status == "You won! Neighbour is down to two pieces."
    assert "guide-me" in offered(tab.act("play-again"))
    load(tab, "d6 f4", black=2).act("resign").act("confirm").wait_for("[data-action=play-easier]")
    assert "guide-me" not in offered(tab)


def test_the_guide_holds_nothing_up_while_python_loads_and_outlasts_a_reload(visit, host):
    host.fault("pyodide", "held")
    tab = visit(wait=False).wait("your-turn").act("guide-me")
    says(says(tab, "Try for three in a row").reload(wait=False), "Try for three in a row")
    assert tab.play("d6").pieces["d6"] == "white"
    host.mend()
    says(tab, "at the arrow")


def test_the_rules_picture_a_mill_as_the_board_draws_it(tab):
    load(tab, "d6 a1 b6 g4 f6xg4").wait_for("#board .mill").wait_for(".guide .mill")
    colours = "all => [...new Set(all.map((path) => getComputedStyle(path).stroke))]"
    board, rules = (tab.page.locator(f"{part} path.mill") for part in ("#board", ".guide"))
    assert rules.evaluate_all(colours) == board.evaluate_all(colours)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tip_and_ending_fits_the_status_line_of_a_phone(phone, language):
    words = read_words(language, "page") | read_words(language, "tips")
    values = dict.fromkeys(("source", "target", "removed"), "d6") | {"other": words["side.black"]}

    def joined(codes, ways):
        sentences = (f"{words[f'tip.{code}']} {words[way]}" for code in codes for way in ways)
        return [sentence.format(**values) for sentence in sentences]

    steps = ["win", "mill", "block", "two-threats", "sure-mill", "threat", "crossing", "safe"]
    tips = joined(steps, ["tip.do.place", "tip.do.move"])
    tips += joined(["win", "take", "take-threat"], ["tip.do.take"])
    tips += joined(["free", "too-late"], [key for key in words if key.startswith("tip.how.")])
    tips += [f"{words['turn.aim']}\n{words['turn.first']}"]
    titles = [text for key, text in words.items() if key.startswith("tip.") and "title" in key]
    names = [words[f"level.{level}.name"] for level in range(1, 8)]
    losses = [words["end.lost"].format(rival=name) for name in names]
    wins = [words["end.blocked"].format(loser=name) for name in names]
    too_long = """([titles, texts]) => {
        const status = document.querySelector("#status");
        const height = status.offsetHeight;
        return titles.flatMap((title) => texts.map((text) => [title, text])).filter((pair) => {
            pair.forEach((part, index) => (status.children[index].textContent = part));
            return status.offsetHeight > height;
        });
    }"""
    tab = load(choose(phone.speak(language), guided=True), black=2).settle()
    assert not tab.page.evaluate(too_long, [titles, tips])
    load(tab, "d6 f4", black=2).act("resign").act("confirm").wait("over")
    assert not tab.page.evaluate(too_long, [losses, wins])
