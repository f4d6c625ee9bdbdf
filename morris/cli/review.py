"""Give a verdict on each move of recorded games, as the page's review does.

A mistake changes the result under best play, with the game's own draws heeded.
Each side also gets up to three moments to learn from, whether or not they changed the result.
"""

from morris.cli.files import read_records
from morris.cli.options import JSON, RECORDS, RULES, Arguments, as_json
from morris.coach.verdicts import Verdict
from morris.game import Game
from morris.reports import GameReview, review

JSON_KEYS = ("move", "verdict", "better", "proven")

OPTIONS = [RECORDS, RULES, JSON]


def run(arguments: Arguments) -> None:
    for record in read_records(arguments.files, arguments.rules):
        found = review(record.game)
        moves = [{key: getattr(move, key) for key in JSON_KEYS} for move in found.moves]
        fields = {"moves": moves, "moments": found.moments}
        print(as_json(fields) if arguments.json else as_table(record.game, found))


def as_table(game: Game, found: GameReview) -> str:
    labels = {
        found.turning_point: "the turning point",
        found.unclaimed_win: "the win ended in a draw",
    }
    slips = {turn: f"{kind}, unlike {better}" for turn, kind, better in found.moments}
    lines = []
    for turn, (move, verdict, better, proven, before, after) in enumerate(found.moves, 1):
        notes = (
            "proven" if proven else "opinion",
            f"from a {before} to a {after}" if verdict is Verdict.MISTAKE else "",
            f"better was {better}" if better else "",
            slips.get(turn),
            labels.get(turn),
        )
        side = game.positions[turn - 1].turn
        lines.append(f"{turn:3} {side} {move!s:9}{verdict:9}{'; '.join(filter(None, notes))}")
    return "\n".join([*lines, ""])
