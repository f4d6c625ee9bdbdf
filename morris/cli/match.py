"""Play a match. Each random opening is played twice, with the colours swapped."""

from morris.cli.options import RULES, Arguments, number, option, switch
from morris.cli.players import PLAYER_HELP, PLAYER_OPTIONS, seated
from morris.notation import write_result
from morris.tools.measure.matches import OPENING_PLIES, Score, match, paired_openings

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
    score, with_mill = Score(), 0
    openings = paired_openings(arguments.games, arguments.seed, arguments.rules, arguments.opening)
    with seated([arguments.first, arguments.second], arguments) as (first, second):
        for count, played in enumerate(match(first, second, openings), 1):
            score = score.after(played)
            game, side, outcome = played
            with_mill += any(game.rules.board.in_mills(at.pieces(side)) for at in game.positions)
            ending = f"{write_result(outcome)} ({outcome.reason}, {len(game.moves)} turns)"
            moves = game.moves if arguments.moves else []
            print(f"game {count}, first player {side}: {ending}", *moves)
    print(
        f"{first.name} against {second.name}: +{score.wins} ={score.draws} -{score.losses},",
        f"score {score.share:.1%} (standard error {score.error:.1%})",
    )
    if arguments.first == "guided":
        print(f"a mill in {with_mill} of {arguments.games}")
