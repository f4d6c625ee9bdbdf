"""The saved match and the finished ones: what the page may offer, and what it may keep."""

from contextlib import suppress

from morris.api import Answer, Handler, Request, Slices, field, read_game, write_game
from morris.api.view import geometry_of, outcome_of, view_of
from morris.board import STANDARD_BOARD
from morris.engine.draws import FIRST_OFFERING_LEVEL
from morris.engine.levels import DEFAULT_LEVEL, LAST_PLAIN_LEVEL, LEVELS
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.game import Game
from morris.learn import results
from morris.notation import HOUSE_RULE_CHOICES
from morris.rules import Outcome, Reason, Side

_RESULTS = {Result.WIN: "won", Result.DRAW: "drawn", Result.LOSS: "lost"}


def setup(request: Request) -> Answer:
    """All that the page must know before Python has started. The build asks for it."""
    from morris.records.limits import LARGEST_TREE, LONGEST_GAME

    return {
        "geometry": geometry_of(STANDARD_BOARD),
        "opening": view_of(Game()),
        "levels": list(LEVELS),
        "defaultLevel": DEFAULT_LEVEL,
        "drawOfferLevel": FIRST_OFFERING_LEVEL,
        "dataFreeLevel": LAST_PLAIN_LEVEL,
        "limits": {"line": LONGEST_GAME, "tree": LARGEST_TREE},
        "houseRules": HOUSE_RULE_CHOICES,
        "resignation": {
            side: outcome_of(Outcome(side.opponent, Reason.RESIGNATION)) for side in Side
        },
        "agreement": outcome_of(Outcome(None, Reason.AGREEMENT)),
    }


def repair(request: Request) -> Answer:
    """As much of a damaged game as is sound."""
    given = field(request, "game", dict)
    bare = {**given, "moves": []}
    if not _replayed({**bare, "start": None}):
        bare["rules"] = ""
    if not _replayed(bare):
        return {"game": write_game(Game())}
    moves = field(given, "moves", list)
    try:
        game = read_game({**bare, "moves": moves})
    except MorrisError as error:
        game = read_game({**bare, "moves": moves[: int(error.details["turn"]) - 1]})
    return {"game": write_game(game)}


def check(request: Request) -> Slices:
    """Each game of a backup as the rules see it, with its true outcome, or null if illegal."""
    # Imported here, so that the end of a game doesn't wait for the records' readers.
    from morris.records import Record
    from morris.records.limits import LONGEST_GAME

    games: list[Answer | None] = []
    for entry in field(request, "games", list):
        game = _replayed(entry) if len(field(entry, "moves", list)) <= LONGEST_GAME else None
        if game:
            stated = entry.get("outcome") or entry.get("ending")
            result = str(stated.get("result")) if isinstance(stated, dict) else "*"
            outcome = Record(game, result=result).outcome()
            games.append({**write_game(game), "outcome": outcome_of(outcome)})
        else:
            games.append(None)
        yield None
    return {"games": games}


def tally(request: Request) -> Answer:
    """The results at each level, and for each game why it is not counted, if it isn't."""
    games = [_against_level(entry) for entry in field(request, "games", list)]
    return {
        "levels": [
            {"level": level, **{name: counts[result] for result, name in _RESULTS.items()}}
            for level, counts in results.tallies(filter(None, games)).items()
        ],
        "uncounted": [
            None if not game or game.counts else "stand-in" if game.had_stand_in else "midway"
            for game in games
        ],
    }


def next_level(request: Request) -> Answer:
    """The level to offer after `ended`, and the one that it beat without help, if it did.

    The `earlier` games are newest first, and `beaten` has the levels that were beaten before.
    """
    entry = field(request, "ended", dict)
    ended = _against_level(entry)
    if not ended:
        return {"level": None, "beat": None}
    games = [ended, *filter(None, map(_against_level, field(request, "earlier", list)))]
    has_beaten = ended.result is Result.WIN and ended.counts and not entry.get("helped")
    is_new = ended.level + 1 in LEVELS and ended.level + 1 not in field(request, "beaten", list)
    return {
        "level": ended.level + 1 if has_beaten and is_new else results.next_level(games),
        "beat": ended.level if has_beaten else None,
    }


def _against_level(entry: Request) -> results.LevelGame | None:
    players, winner = field(entry, "players", dict), field(entry, "outcome", dict).get("winner")
    for side in Side:
        if isinstance(level := players.get(side), int):
            result = Result.LOSS if winner == side else Result.WIN if winner else Result.DRAW
            midway = bool(entry.get("start") or entry.get("given"))
            return results.LevelGame(level, result, midway, bool(entry.get("standIn")))
    return None


def _replayed(game: object) -> Game | None:
    with suppress(MorrisError):
        return read_game(game)
    return None


HANDLERS: dict[str, Handler] = {
    "setup": setup,
    "repair": repair,
    "check": check,
    "tally": tally,
    "next_level": next_level,
}
