"""The requests about stored games: their soundness, their tallies, and the next level."""

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from morris.api import GameJson, Handler, Lenient, play_moves, read_game, write_game
from morris.api.view import Geometry, OutcomeJson, Players, View, geometry_of, outcome_of, view_of
from morris.engine.draws import FIRST_OFFERING_LEVEL
from morris.engine.levels import DEFAULT_LEVEL, LAST_PLAIN_LEVEL, LEVELS, levels_for
from morris.engine.slices import Sliced
from morris.engine.values import Result
from morris.errors import MorrisError
from morris.family import FAMILY
from morris.game import Game
from morris.learn import results
from morris.notation import house_rule_choices
from morris.rules import Outcome, Reason, Rules, Side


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
    dataFiles: dict[str, list[str]]
    millWins: bool
    placesFirst: bool


class Setup(TypedDict):
    """What the page must know before Python has started. The usual variant is first.

    `drawOfferLevel` is the lowest level that offers draws, and `dataFreeLevel` the highest that
    needs no data file. `limits` count moves. `resignation` and `timeForfeit` are by the loser.
    """

    variants: dict[str, Variant]
    levels: list[int]
    defaultLevel: int
    drawOfferLevel: int
    dataFreeLevel: int
    limits: dict[Literal["line", "tree"], int]
    resignation: dict[Side, OutcomeJson]
    timeForfeit: dict[Side, OutcomeJson]
    agreement: OutcomeJson


class Stated(TypedDict):
    """The parts of a stored outcome that are read."""

    result: Lenient[str]
    winner: Lenient[Side]
    reason: Lenient[str]


class Unchecked(GameJson):
    """A game of a backup. The match has an `ending`, and a finished game an `outcome`."""

    outcome: NotRequired[Lenient[Stated]]
    ending: NotRequired[Lenient[Stated]]


class Checked(GameJson):
    outcome: OutcomeJson | None


class Finished(TypedDict):
    """The parts of a finished game that say how it is counted."""

    rules: Lenient[str]
    start: Lenient[str]
    players: Players
    outcome: Stated
    given: NotRequired[Lenient[int]]
    helped: NotRequired[Lenient[bool]]
    standIn: NotRequired[Lenient[bool]]


class Tally(TypedDict):
    variant: str
    level: int
    won: int
    drawn: int
    lost: int


class Tallies(TypedDict):
    """The results by variant and level. `uncounted` says why each game is left out, if it is."""

    levels: list[Tally]
    uncounted: list[Literal["stand-in", "midway"] | None]


class NextLevel(TypedDict):
    """The `level` to offer next, and the one that the player `beat` without help."""

    level: int | None
    beat: int | None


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
        "resignation": _losses(Reason.RESIGNATION),
        "timeForfeit": _losses(Reason.TIME),
        "agreement": outcome_of(Outcome(None, Reason.AGREEMENT)),
    }


def _losses(reason: Reason) -> dict[Side, OutcomeJson]:
    return {side: outcome_of(Outcome(side.opponent, reason)) for side in Side}


def _about(rules: Rules) -> Variant:
    # Imported here, since only the build asks.
    from morris.engine.parts import data_files

    return {
        "name": rules.name,
        "geometry": geometry_of(rules.board),
        "opening": view_of(Game(rules=rules)),
        "levels": list(levels_for(rules)),
        "houseRules": house_rule_choices(rules),
        "dataFiles": {"": data_files(rules), "no-flying": data_files(rules._replace(flying=False))},
        "millWins": rules.mill_wins,
        "placesFirst": rules.places_first,
    }


def repair(game: GameJson) -> GameJson:
    """Return as much of a damaged game as is sound."""
    bare = game | {"moves": []}
    if not _replayed(bare | {"start": None}):
        bare["rules"] = ""
    if not (sound := _replayed(bare)):
        return write_game(read_game(bare | {"start": None}))
    with suppress(MorrisError):
        play_moves(sound, game["moves"])
    return write_game(sound)


def check(games: list[Lenient[Unchecked]]) -> Sliced[list[Checked | None]]:
    """Return each game of a backup with its true outcome, or None if it is illegal."""
    # Imported here, so that the end of a game doesn't wait for the records' readers.
    from morris.records.limits import LONGEST_GAME
    from morris.records.record import Record, termination

    checked: list[Checked | None] = []
    for entry in games:
        if entry and len(entry["moves"]) <= LONGEST_GAME and (game := _replayed(entry)):
            stated = entry.get("outcome") or entry.get("ending")
            tags = termination(stated["reason"] if stated else None)
            outcome = Record(game, tags, result=(stated and stated["result"]) or "*").outcome()
            checked.append({**write_game(game), "outcome": outcome and outcome_of(outcome)})
        else:
            checked.append(None)
        yield None
    return checked


def tally(games: list[Finished]) -> Tallies:
    """Count the player's results against each level."""
    return {
        "levels": [
            {
                "variant": variant,
                "level": level,
                "won": counts[Result.WIN],
                "drawn": counts[Result.DRAW],
                "lost": counts[Result.LOSS],
            }
            for variant in FAMILY
            for level, counts in results.tallies(_games_of(variant, games)).items()
        ],
        "uncounted": [
            None if not game or game.counts else "stand-in" if game.had_stand_in else "midway"
            for game in map(_against_level, games)
        ],
    }


def next_level(ended: Finished, earlier: list[Finished], beaten: list[int]) -> NextLevel:
    """Choose the level to offer after a game of nine men's morris.

    The `earlier` games are newest first, and `beaten` has the levels that were beaten before.
    """
    game = _against_level(ended)
    if not game or _variant_of(ended) != Rules.name:
        return {"level": None, "beat": None}
    games = _games_of(Rules.name, [ended, *earlier])
    has_beaten = game.result is Result.WIN and game.counts and not ended.get("helped")
    is_new = game.level + 1 in LEVELS and game.level + 1 not in beaten
    return {
        "level": game.level + 1 if has_beaten and is_new else results.next_level(games),
        "beat": game.level if has_beaten else None,
    }


def _games_of(variant: str, entries: list[Finished]) -> list[results.LevelGame]:
    games = (_against_level(entry) for entry in entries if _variant_of(entry) == variant)
    return [game for game in games if game]


def _variant_of(entry: Finished) -> str:
    """Return the name of a game's variant, even if one of its house rules is damaged."""
    words = (entry["rules"] or "").split(",")
    return next((word for word in words if word in FAMILY), Rules.name)


def _against_level(entry: Finished) -> results.LevelGame | None:
    """Return a game as the person's result against a level, or None if two people played it."""
    winner = entry["outcome"]["winner"]
    for side, level in entry["players"].items():
        if isinstance(level, int):
            result = Result.LOSS if winner == side else Result.WIN if winner else Result.DRAW
            midway = bool(entry["start"] or entry.get("given"))
            return results.LevelGame(level, result, midway, bool(entry.get("standIn")))
    return None


def _replayed(game: GameJson) -> Game | None:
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
