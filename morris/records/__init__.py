"""Whole games in and out.

Reading is a pipeline: `text` decodes, `tokens` names each word, `games` splits a file into
games while `remarks` sets prose apart, and `reader` plays each game through the rules. Last,
`variations` plays what `brackets` takes apart into the game's tree.
"""

from morris.records.link import write_link
from morris.records.pgn import write_pgn
from morris.records.reader import read_records
from morris.records.record import Record

__all__ = ["Record", "read_records", "write_link", "write_pgn"]
