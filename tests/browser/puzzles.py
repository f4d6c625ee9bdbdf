"""Working at a puzzle on the page."""

import json

from morris.api.exercise.puzzle import all_puzzles
from morris.learn import puzzle_file
from morris.notation import write_move, write_position
from tests.learn.player import Posed


def says(tab, text):
    return tab.until(f"document.querySelector('#status').textContent.includes({json.dumps(text)})")


def progress(tab):
    return json.loads(tab.stored("learning"))["value"]


def posed(tab):
    """Return the puzzle on the board."""
    tab.wait_for('[data-mode="puzzle"] .puzzle h2').wait("your-turn")
    start = tab.run("({stage}) => stage.scene.game.start")
    return next(e for e in all_puzzles() if write_position(e.position) == start).puzzle()


def open_puzzle(tab, wanted):
    entry = next(filter(wanted, puzzle_file.load()))
    tab.run("({go}, id) => go(`puzzles/${id}`)", entry.id)
    assert posed(tab).id == entry.id
    return entry.puzzle()


def solve(tab):
    puzzle = posed(tab)
    for ply in range(len(tab.moves), puzzle.plies or 1, 2):
        moves = tab.wait_moves(ply).moves
        tab.play(Posed(f"puzzles/{puzzle.id}", {"id": puzzle.id, "moves": moves}).hinted_move())
    return tab.wait_for('[data-mode="puzzle-solved"]')


def miss(tab):
    """Play a wrong move. Its refutation is still being shown."""
    wrong = next(each for each in posed(tab).attempts if each.verdict != "solves")
    return tab.play(write_move(wrong.move)).wait_for('#status[data-tone="wrong"]')
