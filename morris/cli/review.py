"""Give a verdict on each move of recorded games, as the page's review does.

A mistake changes the result under best play, in the game without repetition or turn limit.
"""

import argparse
import json
from collections.abc import Sequence

from morris.cli.files import read_records
from morris.cli.options import add_json, add_records
from morris.coach.review import Review
from morris.coach.verdicts import Remark, Verdict, turning_point, win_left_unclaimed
from morris.engine.slices import finished
from morris.game import Game
from morris.notation import write_move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_records(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    for record in read_records(arguments.files, arguments.rules):
        remarks = finished(Review(record.game).run())
        print(as_json(remarks) if arguments.json else as_table(record.game, remarks), flush=True)


def as_json(remarks: Sequence[Remark]) -> str:
    moves = [
        {
            "move": write_move(remark.look.played.move),
            "verdict": remark.verdict,
            "better": write_move(remark.better) if remark.better else None,
            "proven": remark.finding.proven,
        }
        for remark in remarks
    ]
    return json.dumps({"moves": moves})


def as_table(game: Game, remarks: Sequence[Remark]) -> str:
    labels = {
        turning_point(remarks): "the turning point",
        win_left_unclaimed(game, remarks): "still winning when the game was drawn",
    }
    lines = []
    for turn, remark in enumerate(remarks):
        before, after = (result.name.lower() for result in remark.results)
        notes = (
            "proven" if remark.finding.proven else "opinion",
            f"from a {before} to a {after}" if remark.verdict is Verdict.MISTAKE else "",
            f"better was {write_move(remark.better)}" if remark.better else "",
            labels.get(turn),
        )
        lines.append(
            f"{turn + 1:3} {game.positions[turn].turn} {write_move(game.moves[turn]):9}"
            f"{remark.verdict:9}{'; '.join(filter(None, notes))}"
        )
    return "\n".join([*lines, ""])
