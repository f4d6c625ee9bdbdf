"""Play a match. Each random opening is played twice, with the colours swapped."""

import argparse

from morris.cli.options import add_number, add_rules
from morris.cli.players import PLAYER_HELP, add_player_options, label, seated
from morris.notation import write_result
from morris.tools.measure.matches import OPENING_PLIES, Played, Score, match, paired_openings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="FIRST", help=PLAYER_HELP)
    parser.add_argument("second", metavar="SECOND", help="likewise")
    add_number(parser, "--games", 20, "how many", most=1_000_000)
    add_number(parser, "--opening", OPENING_PLIES, "random placements that begin each game", 0, 8)
    parser.add_argument("--moves", action="store_true", help="print each game's moves")
    add_player_options(parser)
    add_rules(parser)


def run(arguments: argparse.Namespace) -> None:
    names, score, with_mill = (arguments.first, arguments.second), Score(), 0
    openings = paired_openings(arguments.games, arguments.seed, arguments.rules, arguments.opening)
    with seated(names, arguments) as (first, second):
        for number, played in enumerate(match(first, second, openings), 1):
            score = score.after(played)
            with_mill += _closed_mill(played)
            moves = played.game.moves
            print(
                f"game {number}, first player {played.side}: {write_result(played.outcome)}",
                f"({played.outcome.reason}, {len(moves)} turns)",
                *(moves if arguments.moves else []),
                flush=True,
            )
    print(
        f"{label(names[0])} against {label(names[1])}:",
        f"+{score.wins} ={score.draws} -{score.losses},",
        f"score {score.share:.1%} (standard error {score.error:.1%})",
    )
    if arguments.first == "guided":
        print(f"a mill in {with_mill} of {arguments.games}")


def _closed_mill(played: Played) -> bool:
    """Tell whether the first player had a mill at any time."""
    board = played.game.rules.board
    return any(board.in_mills(position.pieces(played.side)) for position in played.game.positions)
