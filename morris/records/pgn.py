"""PGN as Sanmill writes it: its tags in its order, then a numbered pair of turns a line."""

import re

from morris.errors import check_type
from morris.game import Game
from morris.notation import write_result, write_rules
from morris.records.record import Record
from morris.records.sanmill import has_sanmills_points, write_sanmill_position
from morris.records.tokens import TAG
from morris.records.variant import VARIANTS
from morris.rules import Position, Reason, Side
from morris.tree import GameNode, GameTree

_ROSTER = ("Event", "Site", "Date", "Round", "White", "Black")
_UNKNOWN = {"Date": "????.??.??", "Round": "-"}
_OF_THE_GAME = ("Result", "Variant", "PlyCount", "Rules", "FEN", "SetUp")
_SPELLINGS = {name.lower(): name for name in (*_ROSTER, *_OF_THE_GAME, "Termination")}
_SANMILLS_QUIET_TURNS, _IN_MORABARABAS_ENDING = 100, 10
_CLOCK = re.compile(r"\[%clk +([0-9]{1,3}):([0-9]{1,2}):([0-9]{1,2}(?:\.[0-9]+)?) *\] ?")
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")


def parse_tag(text: str) -> tuple[str, str]:
    name, value = TAG.findall(text)[0]
    return _SPELLINGS.get(name.lower(), name), _tidy(re.sub(r'\\(["\\])', r"\1", value))


def parse_comment(text: str) -> str:
    return _tidy_lines(text[1:-1] if text.startswith("{") else text[1:])


def split_clock(comment: str) -> tuple[str, float | None]:
    """Return a comment without its `[%clk 0:04:58]`, and the seconds that this gives."""
    if not (found := _CLOCK.search(comment)):
        return comment, None
    hours, minutes, seconds = map(float, found.groups())
    return _CLOCK.sub("", comment, 1).strip(), round(3600 * hours + 60 * minutes + seconds, 3)


def write_pgn(record: Record | Game) -> str:
    check_type(record, (Record, Game), "a Record or a Game")
    record = Record(record) if isinstance(record, Game) else record
    result, tree = write_result(record.outcome()), record.tree()
    for node in tree.nodes[: len(record.game.moves) + 1]:
        if node.ply in record.clocks:
            node.comment = f"{_clock(record.clocks[node.ply])} {node.comment}"
    tags = [
        f'[{name} "{_escaped(value)}"]'
        for name, value in _tags(record, tree, result).items()
        if name.isascii() and name.isidentifier()
    ]
    return "\n".join([*tags, "", f"{_moves(tree)} {result}".strip(), ""])


def _tags(record: Record, tree: GameTree, result: str) -> dict[str, str]:
    game, board = record.game, record.game.rules.board
    given = {_SPELLINGS.get(name.lower(), name): value for name, value in record.tags.items()}
    if _tidy(given.get("Site", "")) == "PlayOK":
        # That exact name makes Sanmill expect numbered points.
        given["Site"] = "playok.com"
    outcome = record.outcome()
    if record.says_time_forfeit and not (outcome and outcome.reason is Reason.TIME):
        del given["Termination"]
    tags = {name: given.get(name, _UNKNOWN.get(name, "?")) for name in _ROSTER}
    tags["Result"] = result
    is_custom = has_sanmills_points(board) and _outlasts_sanmills_draw(tree)
    tags["Variant"] = "Custom" if is_custom else VARIANTS[game.rules.name]
    tags["PlyCount"] = str(sum(1 + (move.removed is not None) for move in game.moves))
    if rules := write_rules(game.rules):
        tags["Rules"] = rules
    if game.start != game.rules.start:
        tags |= {"FEN": write_sanmill_position(game.start), "SetUp": "1"}
    return tags | {name: value for name, value in given.items() if name not in _OF_THE_GAME}


def _outlasts_sanmills_draw(tree: GameTree) -> bool:
    """Tell whether any line goes on past a draw that Sanmill ties to the game's name."""
    quiet: list[list[Position]] = []  # for each node, those since a placement or a removal
    for node in tree.nodes:
        move, now = node.move, node.position.unbarred()
        is_quiet = move and move.source is not None and move.removed is None
        quiet.append(run := [*quiet[node.parent], now] if is_quiet else [now])
        ending = tree.rules.name == "morabaraba" and 3 in map(now.count, Side)
        most = _IN_MORABARABAS_ENDING if ending else _SANMILLS_QUIET_TURNS
        if node.variations and (len(run) > most or run.count(now) == 3):
            return True
    return False


def _moves(tree: GameTree) -> str:
    """Write the moves, each variation after the move it replaces. Only the main line has breaks."""
    nodes = tree.nodes
    words, depth = [_comment(nodes[0].comment)], 0
    # Brackets and moves that are still to be written, the next one last.
    waiting: list[str | int] = [*nodes[0].variations[:1]]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            words.append(item)
            depth += -1 if item == ")" else 1
            continue
        node = nodes[item]
        first, *others = nodes[node.parent].variations
        words += _before(node, words[-1], depth), f"{node.move}{node.mark}{_comment(node.comment)}"
        waiting += node.variations[:1]
        for other in reversed(others if item == first else []):
            waiting += ")", other, " ("
    return "".join(words)


def _before(node: GameNode, last_word: str, depth: int) -> str:
    """Return the spacing and number before a move. Black's shows only first or by a variation."""
    black = node.position.turn is Side.WHITE
    black_began = black == (node.ply % 2 == 1)
    number = f"{(node.ply + black_began + 1) // 2}{'...' if black else '.'} "
    if last_word == " (":
        return f"{_comment(node.starting_comment)} {number}".lstrip()
    if black and node.ply > 1:
        return f" {number}" if last_word == ")" else " "
    return f" {number}" if depth else f"\n{number}"


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds, 3), 60)
    text = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{rest:06.3f}"
    return f"[%clk {text.rstrip('0').rstrip('.')}]"


def _comment(comment: str) -> str:
    """Write a comment. Its braces become parentheses, since PGN cannot escape them."""
    text = _tidy_lines(comment).replace("{", "(").replace("}", ")")
    return f" {{{text}}}" if text else ""


def _escaped(value: str) -> str:
    """Escape a tag's value, and straighten a curly quote before `]`, which would close the tag."""
    plain = _tidy(value).replace("\\", "\\\\").replace('"', '\\"')
    return re.sub("([\u201c\u201d\u201e]) ?\\]", '\\\\"]', plain)


def _tidy(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def _tidy_lines(text: str) -> str:
    return "\n".join(map(_tidy, text.splitlines())).strip()
