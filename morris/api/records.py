"""Records in and out of the page, and positions that a player sets up."""

from binascii import a2b_base64
from collections.abc import Generator

from morris.api import Answer, Handler, Request, Slices, error_of, field, read_game, write_game
from morris.api.nodes import read_nodes, write_nodes
from morris.api.view import outcome_of
from morris.board import point_set
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import (
    checked_start,
    parse_point,
    parse_rules,
    write_position,
)
from morris.records import Record, write_link, write_pgn
from morris.records.limits import LONGEST_GAME
from morris.records.reader import games_in, read_game_tokens
from morris.records.text import plain_text
from morris.records.tokens import Token
from morris.rules import DEFAULT_RULES, Position, Reason, Rules, Side
from morris.tree import GameTree

GAMES_AT_ONCE = 50


def read(request: Request) -> Slices:
    """The first games of `text`, or of a file's `bytes` in Base64.

    If there are more, the file comes back as `text`, for the page to hand to `more` in parts.
    """
    text = plain_text(_source(request))
    page = yield from _page(text, line=1, skip=0, is_cut=False)
    if not page["records"]:
        raise MorrisError(ErrorCode.NO_GAME)
    return page | {"text": text if page["next"] else None}


def more(request: Request) -> Slices:
    """The games of a part of a file, which begins on `line`, after `skip` games.

    If it is `cut` short of the file's end and holds too few, none come, and the page sends more.
    """
    text = field(request, "text", str).encode(errors="replace").decode()
    line, skip = field(request, "line", int), field(request, "skip", int)
    return (yield from _page(text, line, skip, is_cut=field(request, "cut", bool)))


def write(request: Request) -> Slices:
    """Several games as one PGN file, and a link to each. An illegal one has null for its link.

    The games of `linked`, if it is given, get only their links, which come last.
    """
    texts: list[str] = []
    links: list[str | None] = []
    entries = field(request, "records", list)
    linked = field(request, "linked", list) if "linked" in request else []
    for place, entry in enumerate([*entries, *linked]):
        record = yield from _given(entry)
        texts += [write_pgn(record)] if record and place < len(entries) else []
        links.append(write_link(record.game, record.result) if record else None)
        yield None
    return {"pgn": "\n".join(texts), "links": links}


def check_tree(request: Request) -> Slices:
    """The legal part of stored `nodes`, under the rules and from the start of `game`."""
    nodes = field(request, "nodes", list)
    tree = yield from read_nodes(_start(request), nodes)
    return {"nodes": write_nodes(tree), "dropped": max(0, len(nodes) - len(tree.nodes))}


def set_up(request: Request) -> Answer:
    """The text of a position that a game may start from."""
    rules = parse_rules(field(request, "rules", str))
    pieces, hands = field(request, "pieces", dict), field(request, "hands", dict)
    white, black = (
        point_set(parse_point(name, rules.board) for name, owner in pieces.items() if owner == side)
        for side in Side
    )
    turn = Side.BLACK if request.get("turn") == Side.BLACK else Side.WHITE
    white_hand, black_hand = (max(0, field(hands, side, int)) for side in Side)
    position = checked_start(
        Position(white, black, turn, white_hand, black_hand, rules.board.grid), rules
    )
    if outcome := rules.outcome([position]):
        is_blocked = outcome.reason is Reason.BLOCKED
        code = ErrorCode.STARTS_SHUT_IN if is_blocked else ErrorCode.GAME_OVER
        raise MorrisError(code, side=turn.value)
    return {"start": None if position == rules.start else write_position(position, rules.board)}


def _page(text: str, line: int, skip: int, *, is_cut: bool) -> Slices:
    games: list[list[Token]] = []
    # A cut can spoil the last game and the end of the one before it, so neither is used.
    wanted = GAMES_AT_ONCE + 1 + 2 * is_cut
    for tokens in games_in(text, line, skip):
        games += [tokens] if tokens else []
        if len(games) == wanted:
            break
        yield None
    if is_cut and len(games) < wanted:
        return {"records": [], "next": {"at": 0, "line": line}}
    records: list[Answer] = []
    for number, tokens in enumerate(games[:GAMES_AT_ONCE], skip + 1):
        records.append((yield from _read_game(tokens, number)))
    if len(games) <= GAMES_AT_ONCE:
        return {"records": records, "next": None}
    first = games[GAMES_AT_ONCE][0]
    # JavaScript counts a string in UTF-16 units.
    at = len(text[: first.at].encode("utf-16-le")) // 2
    return {"records": records, "next": {"at": at, "line": first.line}}


def _read_game(tokens: list[Token], number: int, rules: Rules = DEFAULT_RULES) -> Slices:
    """A game with a fault may have `offers`: itself, as each other game in which it is legal."""
    answer: Answer = {}
    for record in read_game_tokens(tokens, number, rules):
        answer = _record(record) if record else answer
        yield None
    fits = answer["fault"]["details"].get("fits", "") if answer["fault"] else ""
    for other in map(parse_rules, fits.split()):
        offer = yield from _read_game(tokens, number, other)
        if offer["fault"]:
            # Its last removal is still due, so that move is left out.
            offer |= {"warnings": [*offer["warnings"], offer["fault"]], "fault": None}
        answer.setdefault("offers", []).append({"name": other.name, "record": offer})
    return answer


def _source(request: Request) -> bytes | str:
    if "bytes" not in request:
        return field(request, "text", str)
    try:
        return a2b_base64(field(request, "bytes", str), strict_mode=True)
    except ValueError:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="bytes") from None


def _given(entry: object) -> Generator[None, None, Record | None]:
    """One damaged game must not cost the player the others."""
    try:
        tags = {name: str(value) for name, value in field(entry, "tags", dict).items()}
        tags |= _tags_of_play(entry)
        result = field(entry, "result", str)
        game = field(entry, "game", dict)
        moves = field(game, "moves", list)
        if isinstance(entry, dict) and entry.get("nodes") is not None:
            nodes = field(entry, "nodes", list)
            tree = yield from read_nodes(_start(entry), nodes)
            if len(tree.nodes) != len(nodes):
                return None
            line = write_game(tree.game())["moves"]
            if result != "*" and line != moves:
                # A variation replaces a move, so a game without one can't keep its result.
                goes_on = moves and line[: len(moves)] == moves
                tree, result = (_ended_after(tree, len(moves)), result) if goes_on else (tree, "*")
            return Record(tree.game(), tags, tree.comments(), result).annotated(tree)
        return Record(read_game(game), tags, result=result) if len(moves) <= LONGEST_GAME else None
    except MorrisError:
        return None


def _ended_after(tree: GameTree, turns: int) -> GameTree:
    """Return a tree whose main line stops there. Later moves follow a copy of its last move."""
    game, last = tree.game(), tree.mainline()[turns]
    ended = GameTree(Game(rules=game.rules, start=game.start))
    ended.nodes[0].comment, places = tree.nodes[0].comment, {0: 0}
    for index, node in enumerate(tree.nodes):
        if node.move:
            places[index] = ended.add_variation(places[node.parent], node.move)
            ended.nodes[-1].comment, ended.nodes[-1].mark = node.comment, node.mark
            if index == last:
                places[index] = ended.add_variation(places[node.parent], node.move)
    return ended


def _start(entry: object) -> Game:
    return read_game(field(entry, "game", dict) | {"moves": []})


def _tags_of_play(entry: object) -> dict[str, str]:
    """Of a game that was `played` on the page, with its `players` and its `date`."""
    if not (isinstance(entry, dict) and entry.get("played")):
        return {}
    played = entry["played"]
    players, date = field(played, "players", dict), field(played, "date", str)
    typed = field(played, "names", dict) if played.get("names") else {}
    names = {
        side.title(): str(typed.get(side) or "Human")
        if players.get(side) == "person"
        else f"AI (level {players.get(side)})"
        for side in Side
    }
    return {"Event": "Casual game", "Date": date.replace("-", ".") or "????.??.??", **names}


def _record(record: Record) -> Answer:
    return {
        "game": write_game(record.game),
        "tags": record.tags,
        # PGN's way to say "unknown" is `?`, `-` or `????.??.??`.
        "known": {name: value for name, value in record.tags.items() if value.strip("?.-")},
        "nodes": _nodes(record),
        "outcome": (outcome := record.outcome()) and outcome_of(outcome),
        "warnings": [error_of(warning) for warning in record.warnings],
        "fault": error_of(record.fault) if record.fault else None,
    }


def _nodes(record: Record) -> list[Answer] | None:
    """None for a bare game, which its moves describe."""
    tree = record.tree()
    says_more = any(node.comment or node.mark or node.variations[1:] for node in tree.nodes)
    return write_nodes(tree) if says_more else None


HANDLERS: dict[str, Handler] = {
    "read": read,
    "more": more,
    "write": write,
    "check_tree": check_tree,
    "set-up": set_up,
}
