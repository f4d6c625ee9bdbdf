"""Play a match. Each random opening is played twice, with the colours swapped."""

from morris.cli.options import RULES, Arguments, number, option, switch
from morris.cli.players import PLAYER_HELP, PLAYER_OPTIONS, label, seated
from morris.notation import write_result
from morris.tools.measure.matches import OPENING_PLIES, Played, Score, match, paired_openings

OPTIONS = [
    option("first", PLAYER_HELP, "FIRST"),
    option("second", "likewise", "SECOND"),
    number("--games", "how many", 20, most=1_000_000),
    number("--opening", "random placements that begin each game", OPENING_PLIES, least=0, most=8),
    switch("--moves", "print each game's moves"),
    *PLAYER_OPTIONS,
    RULES,
]


def run(arguments: Arguments) -> None:
    names, score, with_mill = (arguments.first, arguments.second), Score(), 0
    openings = paired_openings(arguments.games, arguments.seed, arguments.rules, arguments.opening)
    with seated(names, arguments) as (first, second):
        for count, played in enumerate(match(first, second, openings), 1):
            score = score.after(played)
            with_mill += _closed_mill(played)
            moves = played.game.moves
            print(
                f"game {count}, first player {played.side}: {write_result(played.outcome)}",
                f"({played.outcome.reason}, {len(moves)} turns)",
                *(moves if arguments.moves else []),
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
