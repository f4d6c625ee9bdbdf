"""Errors as the command line prints them."""

from morris.errors import MorrisError
from morris.family import FAMILY
from morris.notation import HOUSE_RULE_CHOICES, parse_rules
from morris.records.variant import VARIANTS

GAMES = ", ".join(FAMILY)
HOUSE_RULES = ", ".join(word for words in HOUSE_RULE_CHOICES.values() for word in words if word)


def explain(error: MorrisError) -> str:
    """Return an error's place and cause: `games.pgn: line 3, turn 7 (d6): that point is …`."""
    details, cause = error.details, error.cause or str(error)
    if "fits" in details:
        fits = str(details["fits"]).split()
        offers = (f"as {VARIANTS[parse_rules(text).name]} (--rules {text})" for text in fits)
        cause += f"; the whole record is legal {' or '.join(offers)}"
    place = ", ".join(f"{key} {details[key]}" for key in ("game", "line", "turn") if key in details)
    if "move" in details:
        place = f"{place} ({details['move']})".strip()
    return ": ".join(str(part) for part in (details.get("source"), place, cause) if part)


def one_line(text: str) -> str:
    """Escape unprintable characters, which could break the line or control the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
