"""A game as the end of an address: `#game=d6,f4&rules=no-flying&from=…`."""

import re

from morris.game import Game
from morris.notation import write_move, write_position, write_rules
from morris.rules import START

_ESCAPE = re.compile("%([0-9a-fA-F]{2})")


def parse_link(text: str) -> dict[str, str]:
    """The fields of a link, unescaped."""
    fields = (field.partition("=") for field in text.partition("#")[2].split("&"))
    return {
        name: _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value.replace("+", " "))
        for name, _, value in fields
    }


def write_link(game: Game) -> str:
    link = "#game=" + ",".join(map(write_move, game.moves))
    if rules := write_rules(game.rules):
        link += f"&rules={rules}"
    if game.start != START:
        link += "&from=" + write_position(game.start).replace(" ", "%20")
    return link
