"""Give a verdict on each move of recorded games, as the page's review does.

A mistake changes the result under best play, with the game's own draws heeded.
Each side also gets up to three moments to learn from, whether or not they changed the result.
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial

from morris.cli.files import read_records
from morris.cli.options import add_json, add_records
from morris.coach.moments import Moment, find_moments
from morris.coach.review import Review
from morris.coach.verdicts import Annotation, Verdict, turning_point, win_left_unclaimed
from morris.engine.slices import finished
from morris.game import Game
from morris.notation import write_move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_records(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    for record in read_records(arguments.files, arguments.rules):
        game, review = record.game, Review(record.game)
        annotations = finished(review.run())
        moments = finished(find_moments(review.analyst, game, annotations))
        if arguments.json:
            print(as_json(game, annotations, moments), flush=True)
        else:
            print(as_table(game, annotations, moments), flush=True)


def as_json(game: Game, annotations: Sequence[Annotation], moments: Sequence[Moment]) -> str:
    write = partial(write_move, board=game.rules.board)
    moves = [
        {
            "move": write(annotation.analysis.played.move),
            "verdict": annotation.verdict,
            "better": write(annotation.better) if annotation.better else None,
            "proven": annotation.posterior.proven,
        }
        for annotation in annotations
    ]
    told = [
        {"turn": moment.ply + 1, "kind": moment.slip.kind, "better": write(moment.better.move)}
        for moment in moments
    ]
    return json.dumps({"moves": moves, "moments": told})


def as_table(game: Game, annotations: Sequence[Annotation], moments: Sequence[Moment]) -> str:
    write = partial(write_move, board=game.rules.board)
    labels = {
        turning_point(annotations): "the turning point",
        win_left_unclaimed(game, annotations): "the win ended in a draw",
    }
    slips = {
        moment.ply: f"{moment.slip.kind}, unlike {write(moment.better.move)}" for moment in moments
    }
    lines = []
    for ply, annotation in enumerate(annotations):
        before, after = (result.name.lower() for result in annotation.results)
        notes = (
            "proven" if annotation.posterior.proven else "opinion",
            f"from a {before} to a {after}" if annotation.verdict is Verdict.MISTAKE else "",
            f"better was {write(annotation.better)}" if annotation.better else "",
            slips.get(ply),
            labels.get(ply),
        )
        lines.append(
            f"{ply + 1:3} {game.positions[ply].turn} {write(game.moves[ply]):9}"
            f"{annotation.verdict:9}{'; '.join(filter(None, notes))}"
        )
    return "\n".join([*lines, ""])
