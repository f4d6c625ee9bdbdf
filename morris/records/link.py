"""A game as the end of an address: `#game=d6,f4&rules=no-flying&from=…&result=0-1&reason=time`."""

import re

from morris.errors import check_type
from morris.game import Game
from morris.notation import write_rules
from morris.records.record import DECLARED, Record
from morris.records.tokens import DASHES
from morris.rules import Reason

_ESCAPES = re.compile("(?:%[0-9a-fA-F]{2})+")
# What a chat leaves behind a value: from the first punctuation on, unless a move follows that.
_TRAILING = re.compile(
    rf"(?:(?<=[0-9])|(?<=[a-z]{{2}}))(?![!-~]{{0,99}} ?[a-gA-G][1-7])(?!,)"
    rf"[^0-9A-Za-z\s/\u00d7{DASHES}].*|^[\W_]+$|[,/]$",
    re.DOTALL,
)
_DRAW = "1/2-1/2"


def parse_link(text: str) -> dict[str, str]:
    """Return a link's fields, without the punctuation and escapes that a chat app has added."""
    # A redirect escapes the whole link once more, and Markdown gives it twice.
    plain = _unescaped(_unescaped(text)).replace("+", " ").replace("&amp;", "&")
    copies = [copy for copy in reversed(plain.split("#")) if re.search("(?i)game=", copy)]
    fullest = max(copies, key=lambda copy: copy.count(",") + copy.count("&"), default="")
    parts = (part.partition("=") for part in fullest.split("&"))
    fields = {name.lower(): _TRAILING.sub("", value) for name, _, value in parts}
    if fields.get("result", "").lower() == "draw":
        fields["result"] = _DRAW
    return {"game": ""} | fields


def write_link(game: Game, result: str = "*", reason: str | None = None) -> str:
    """Return a game's link. It names a result that the board does not show, and a loss on time."""
    check_type(game, Game, "a Game")
    link = "#game=" + ",".join(map(str, game.moves))
    if rules := write_rules(game.rules):
        link += f"&rules={rules}"
    if game.start != game.rules.start:
        link += "&from=" + str(game.start).replace(" ", "%20")
    if result in DECLARED and Record(game, result=result).outcome() != game.outcome():
        link += "&result=" + ("draw" if result == _DRAW else result)
        link += "&reason=time" if reason == Reason.TIME and result != _DRAW else ""
    return link


def _unescaped(text: str) -> str:
    """Decode percent escapes without `urllib`, which would add to every first visit's download."""
    return _ESCAPES.sub(
        lambda found: bytes.fromhex(found[0].replace("%", "")).decode(errors="replace"), text
    )
