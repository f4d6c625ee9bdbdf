"""Which game of the family a record is of, by its `Variant` and `Rules` tags."""

import re
from collections.abc import Mapping

from morris.errors import ErrorCode, MorrisError
from morris.family import FAMILY
from morris.notation import parse_rules
from morris.rules import Rules

VARIANTS = {
    "nine": "Nine Men's Morris",
    "three": "Three Men's Morris",
    "six": "Six Men's Morris",
    "lasker": "Lasker Morris",
    "twelve": "Twelve Men's Morris",
    "morabaraba": "Morabaraba",
}
"""The games' names in a `Variant` tag: Sanmill's, but for the small boards, which it lacks."""

_DIGITS = {"3": "three", "6": "six", "9": "nine", "12": "twelve"}
_ALIASES = _DIGITS | {"standard9mm": "nine", "tapatan": "three"}
_NOT_OF_THE_NAME = re.compile(r"(?:m[ae]n\W?s?)?[\W_]*+morris|[\W_]++")
_OTHER_GAMES = re.compile(
    r"\b(?:three|five|six|seven|ten|eleven|twelve|[3567]|1[012])\W?m[ae]n"
    r"|morabaraba|lasker|filja|dooz|russian.mill|cham.gonu|(?:zhi|san).qi|mul.mulan|nerenchi"
    r"|chess|checkers|draughts",
    re.IGNORECASE,
)


def named_rules(tags: Mapping[str, str], lines: Mapping[str, int], usual: Rules) -> Rules | None:
    """Return the rules that the tags name, or None. The house rules default to `usual`'s."""
    tag = "Variant"
    try:
        variant = _parse_variant(tags.get(tag, ""))
        if (tag := "Rules") in tags:
            return _parse_rules_tag(tags[tag], variant)
    except MorrisError as error:
        error.details["line"] = lines[tag]
        raise
    return as_game(variant, usual) if variant else None


def as_game(name: str, rules: Rules) -> Rules:
    """Return the named game's rules, with those of these house rules that apply to it."""
    game = FAMILY[name]
    return game(*rules._replace(no_mill=None) if game.mill_wins else rules)


def _parse_variant(text: str) -> str | None:
    """Return a `Variant` tag's key in `FAMILY`, or None for an unknown name such as `Custom`."""
    word = _NOT_OF_THE_NAME.sub("", text.lower())
    if (word := _ALIASES.get(word, word)) in FAMILY:
        return word
    if _OTHER_GAMES.search(text):
        raise MorrisError(ErrorCode.OTHER_GAME, name=text[:60])
    return None


def _parse_rules_tag(text: str, variant: str | None) -> Rules:
    """Read a `Rules` tag. If it has only house rules, the `Variant` tag gives the game."""
    rules = parse_rules(text)
    if not variant or variant == rules.name:
        return rules
    if FAMILY.keys() & text.lower().replace(",", " ").split():
        raise MorrisError(ErrorCode.CONFLICTING_TAGS, variant=VARIANTS[variant], rules=text[:60])
    return parse_rules(f"{variant},{text}")
