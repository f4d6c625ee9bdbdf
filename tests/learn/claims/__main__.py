"""Check what every puzzle says, of which the tests take a sample. The argument is the horizon."""

import sys

from morris.learn.puzzle_file import load
from morris.notation import write_move, write_position
from tests.learn.claims import board, puzzles

count = false = 0
for entry in load():
    for key, said in puzzles.claims(entry.id, horizon=int(sys.argv[1])):
        count += 1
        if not puzzles.CHECKS[key](said):
            false += 1
            print(entry.id, key, write_position(said.turn.before), write_move(said.turn.move))
    for remembered in (board.turns, board.wins_within, board.mill_points):
        remembered.cache_clear()
print(f"{false} of {count} claims are false.")
sys.exit(bool(false))
