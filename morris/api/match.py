"""The saved match and the finished ones: what the page may offer, and what it may keep."""

from contextlib import suppress
from typing import Literal, TypedDict

from morris.api import Answer, Handler, Request, Slices, field, read_game, write_game
from morris.api.view import Geometry, OutcomeJson, View, geometry_of, outcome_of, view_of
from morris.engine.draws import FIRST_OFFERING_LEVEL
from morris.engine.levels import DEFAULT_LEVEL, LAST_PLAIN_LEVEL, LEVELS, levels_for
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.family import FAMILY
from morris.game import Game
from morris.learn import results
from morris.notation import house_rule_choices
from morris.rules import Outcome, Reason, Rules, Side

_RESULTS = {Result.WIN: "won", Result.DRAW: "drawn", Result.LOSS: "lost"}


class Variant(TypedDict):
    """A game of the family. `name` is its word in a game's rules.

    `houseRules` has each rule's choices, of which the usual one is "". `dataFiles` are fetched
    once the game is chosen.
    """

    name: str
    geometry: Geometry
    opening: View
    levels: list[int]
    houseRules: dict[str, tuple[str, ...]]
    dataFiles: list[str]
    millWins: bool
    placesFirst: bool


class Setup(TypedDict):
    """What the page must know before Python has started. The usual variant is first.

    `drawOfferLevel` is the lowest level that offers draws, and `dataFreeLevel` the highest that
    needs no data file. `limits` count moves, and `resignation` is by the side that resigns.
    """

    variants: dict[str, Variant]
    levels: list[int]
    defaultLevel: int
    drawOfferLevel: int
    dataFreeLevel: int
    limits: dict[Literal["line", "tree"], int]
    resignation: dict[Side, OutcomeJson]
    agreement: OutcomeJson


def setup() -> Setup:
    """Return the facts that the build puts in the page."""
    from morris.records.limits import LARGEST_TREE, LONGEST_GAME

    return {
        "variants": {name: _about(game()) for name, game in FAMILY.items()},
        "levels": list(LEVELS),
        "defaultLevel": DEFAULT_LEVEL,
        "drawOfferLevel": FIRST_OFFERING_LEVEL,
        "dataFreeLevel": LAST_PLAIN_LEVEL,
        "limits": {"line": LONGEST_GAME, "tree": LARGEST_TREE},
        "resignation": {
            side: outcome_of(Outcome(side.opponent, Reason.RESIGNATION)) for side in Side
        },
        "agreement": outcome_of(Outcome(None, Reason.AGREEMENT)),
    }


def _about(rules: Rules) -> Variant:
    # Imported here, since only the build asks.
    from morris.engine.parts import data_files

    return {
        "name": rules.name,
        "geometry": geometry_of(rules.board),
        "opening": view_of(Game(rules=rules)),
        "levels": list(levels_for(rules)),
        "houseRules": house_rule_choices(rules),
        "dataFiles": data_files(rules),
        "millWins": rules.mill_wins,
        "placesFirst": rules.places_first,
    }


def repair(request: Request) -> Answer:
    """As much of a damaged game as is sound."""
    given = field(request, "game", dict)
    bare = {**given, "moves": []}
    if not _replayed({**bare, "start": None}):
        bare["rules"] = ""
    if not _replayed(bare):
        return {"game": write_game(read_game({**bare, "start": None}))}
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
            games.append({**write_game(game), "outcome": outcome and outcome_of(outcome)})
        else:
            games.append(None)
        yield None
    return {"games": games}


def tally(request: Request) -> Answer:
    """The results by variant and level, and for each game why it is not counted, if it isn't."""
    entries = field(request, "games", list)
    games = [_against_level(entry) for entry in entries]
    return {
        "levels": [
            {"variant": variant, "level": level}
            | {name: counts[result] for result, name in _RESULTS.items()}
            for variant in FAMILY
            for level, counts in results.tallies(_games_of(variant, entries)).items()
        ],
        "uncounted": [
            None if not game or game.counts else "stand-in" if game.had_stand_in else "midway"
            for game in games
        ],
    }


def next_level(request: Request) -> Answer:
    """The level to offer after `ended`, and the one that it beat without help, if it did.

    The `earlier` games are newest first, and `beaten` has the levels that were beaten before.
    Only nine men's morris counts.
    """
    entry = field(request, "ended", dict)
    ended = _against_level(entry)
    if not ended or _variant_of(entry) != Rules.name:
        return {"level": None, "beat": None}
    games = [ended, *_games_of(Rules.name, field(request, "earlier", list))]
    has_beaten = ended.result is Result.WIN and ended.counts and not entry.get("helped")
    is_new = ended.level + 1 in LEVELS and ended.level + 1 not in field(request, "beaten", list)
    return {
        "level": ended.level + 1 if has_beaten and is_new else results.next_level(games),
        "beat": ended.level if has_beaten else None,
    }


def _games_of(variant: str, entries: list[Request]) -> list[results.LevelGame]:
    games = ((_against_level(entry), _variant_of(entry)) for entry in entries)
    return [game for game, name in games if game and name == variant]


def _variant_of(entry: Request) -> str:
    """A damaged house rule doesn't keep a game from being counted."""
    words = str(entry.get("rules")).split(",")
    return next((word for word in words if word in FAMILY), Rules.name)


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
