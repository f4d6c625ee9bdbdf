"""Records in and out of the page, and positions that a player sets up."""

from binascii import a2b_base64, crc32
from typing import NotRequired, TypedDict

from morris.api import Fault, GameJson, Handler, Lenient, error_of, read_game, write_game
from morris.api.nodes import TreeNode, read_nodes, write_nodes
from morris.api.view import OutcomeJson, Players, outcome_of
from morris.engine.slices import Sliced
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.notation import parse_rules
from morris.records import Record, write_link, write_pgn
from morris.records.limits import LONGEST_GAME
from morris.records.reader import games_in, read_game_tokens
from morris.records.record import termination
from morris.records.text import plain_text
from morris.records.tokens import Token
from morris.rules import DEFAULT_RULES, Reason, Rules, Side
from morris.tree import GameTree

GAMES_AT_ONCE = 50


class GameRecord(TypedDict):
    """A game that was read. `known` has the tags that say something, and not PGN's "?".

    `nodes` is None if it has only moves. One with a `fault` may have `offers`. `times` has the
    mover's milliseconds after each move, if the record has any. The `id` is the same wherever
    the game is imported.
    """

    id: str
    game: GameJson
    tags: dict[str, str]
    known: dict[str, str]
    nodes: list[TreeNode] | None
    outcome: OutcomeJson | None
    warnings: list[Fault]
    fault: Fault | None
    times: NotRequired[list[int | None]]
    offers: NotRequired[list["RecordOffer"]]


class RecordOffer(TypedDict):
    """A record read as another game of the family, in which it is legal."""

    name: str
    record: GameRecord


class Unread(TypedDict):
    """The rest of a file, which begins on `line`, after `skip` games."""

    text: str
    line: int
    skip: int


class RecordPage(TypedDict):
    """Some games of a file. `rest` holds the fields of the `more` request that reads the next."""

    records: list[GameRecord]
    rest: Unread | None


class Played(TypedDict):
    """Who played a game on the page, and on which day."""

    players: Players
    date: str
    names: NotRequired[Lenient[dict[Side, str]]]
    clock: NotRequired[Lenient[str]]


class Unwritten(TypedDict):
    """A game to write. With `nodes`, its own moves only say where its result belongs."""

    game: GameJson
    tags: dict[str, str]
    result: str
    reason: NotRequired[Lenient[str]]
    times: NotRequired[Lenient[list[int | None]]]
    nodes: list[Lenient[TreeNode]] | None
    played: NotRequired[Played]


class Written(TypedDict):
    """Games as one PGN file, and a link to each. An illegal game is left out, and has no link."""

    pgn: str
    links: list[str | None]


class CheckedTree(TypedDict):
    nodes: list[TreeNode]
    dropped: int


def read(text: str = "", bytes: str = "") -> Sliced[RecordPage]:
    """Read the first games of a `text`, or of a file's `bytes` in Base64."""
    try:
        source = a2b_base64(bytes, strict_mode=True) or text
    except ValueError:
        raise MorrisError(ErrorCode.BAD_REQUEST, field="bytes") from None
    page = yield from more(plain_text(source), line=1, skip=0)
    if not page["records"]:
        raise MorrisError(ErrorCode.NO_GAME)
    return page


def more(text: str, line: int, skip: int) -> Sliced[RecordPage]:
    """Read the next games of a file."""
    records: list[GameRecord] = []
    for tokens in games_in(text, line, skip):
        before = skip + len(records)
        if tokens and len(records) == GAMES_AT_ONCE:
            rest = Unread(text=text[tokens[0].at :], line=tokens[0].line, skip=before)
            return {"records": records, "rest": rest}
        if tokens:
            records.append((yield from _read_game(tokens, before + 1)))
        yield None
    return {"records": records, "rest": None}


def write(records: list[Lenient[Unwritten]]) -> Sliced[Written]:
    """Write games as PGN and as links. A damaged game must not cost the player the others."""
    texts: list[str] = []
    links: list[str | None] = []
    for entry in records:
        record = (yield from _given(entry)) if entry else None
        texts += [write_pgn(record)] if record else []
        reason = entry.get("reason") if entry else None
        links.append(write_link(record.game, record.result, reason) if record else None)
        yield None
    return {"pgn": "\n".join(texts), "links": links}


def check_tree(game: Game, nodes: list[Lenient[TreeNode]]) -> Sliced[CheckedTree]:
    """Return the legal part of a stored tree, from the start of `game`."""
    tree = yield from read_nodes(game.after(0), nodes)
    return {"nodes": write_nodes(tree), "dropped": max(0, len(nodes) - len(tree.nodes))}


def set_up(game: Game) -> GameJson:
    """Return a game that starts from a player's position, or raise why none can."""
    if outcome := game.outcome():
        is_blocked = outcome.reason is Reason.BLOCKED
        code = ErrorCode.STARTS_SHUT_IN if is_blocked else ErrorCode.GAME_OVER
        raise MorrisError(code, side=game.position.turn.value)
    return write_game(game)


def _read_game(
    tokens: list[Token], number: int, rules: Rules = DEFAULT_RULES
) -> Sliced[GameRecord]:
    """Read one game. If it has a fault, offer it as each other game in which it is legal."""
    for record in read_game_tokens(tokens, number, rules):
        if record:
            answer = _record(record)
        yield None
    fits = answer["fault"]["details"].get("fits", "") if answer["fault"] else ""
    for other in map(parse_rules, str(fits).split()):
        offer = yield from _read_game(tokens, number, other)
        if offer["fault"]:
            # Its last removal is still due, so that move is left out.
            offer |= {"warnings": [*offer["warnings"], offer["fault"]], "fault": None}
        answer.setdefault("offers", []).append({"name": other.name, "record": offer})
    return answer


def _given(entry: Unwritten) -> Sliced[Record | None]:
    """Return a game of the page's as a record, or None if it is illegal."""
    tags = entry["tags"] | (_tags_of_play(entry["played"]) if "played" in entry else {})
    game, result, nodes = entry["game"], entry["result"], entry["nodes"]
    moves, times = game["moves"], entry.get("times") or []
    tags = termination(entry.get("reason")) | tags
    # In whole seconds, as the clock shows them.
    clocks = {ply: -(-ms // 1000) for ply, ms in enumerate(times, 1) if ms is not None}
    try:
        if nodes is None:
            if len(moves) > LONGEST_GAME:
                return None
            return Record(read_game(game), tags, result=result, clocks=clocks)
        tree = yield from read_nodes(read_game(game | {"moves": []}), nodes)
    except MorrisError:
        return None
    if len(tree.nodes) != len(nodes):
        return None
    line = write_game(tree.game())["moves"]
    if line[: len(moves)] != moves:
        result, clocks = "*", {}
    elif result != "*" and line != moves and not _end_after(tree, len(moves)):
        result = "*"
    return Record(tree.game(), tags, tree.comments(), result, variations=tree, clocks=clocks)


def _end_after(tree: GameTree, turns: int) -> bool:
    """Stop the main line there, unless no move is left. Later ones follow a copy of the last."""
    last = tree.nodes[tree.mainline()[turns]]
    if last.move:
        copy = tree.nodes[tree.add_variation(last.parent, last.move)]
        copy.comment, copy.mark, last.comment, last.mark = last.comment, last.mark, "", ""
        siblings = tree.nodes[last.parent].variations
        siblings.insert(0, siblings.pop())
    return bool(last.move)


def _tags_of_play(played: Played) -> dict[str, str]:
    players, date, typed = played["players"], played["date"], played.get("names") or {}
    names = {
        side.title(): (typed.get(side) or "Human")
        if players.get(side) == "person"
        else f"AI (level {players.get(side)})"
        for side in Side
    }
    tags = {"Event": "Casual game", "Date": date.replace("-", ".") or "????.??.??", **names}
    return tags | ({"TimeControl": clock} if (clock := played.get("clock")) else {})


def _record(record: Record) -> GameRecord:
    tree, outcome = record.tree(), record.outcome()
    says_more = any(node.comment or node.mark or node.variations[1:] for node in tree.nodes)
    # PGN's way to say "unknown" is `?`, `-` or `????.??.??`.
    known = {name: value for name, value in record.tags.items() if value.strip("?.-")}
    game = write_game(record.game)
    facts = [game, *map(known.get, ("White", "Black", "Date", "Time", "Round"))]
    answer: GameRecord = {
        "id": f"{crc32(ascii(facts).encode()):08x}",
        "game": game,
        "tags": dict(record.tags),
        "known": known,
        "nodes": write_nodes(tree) if says_more else None,
        "outcome": outcome and outcome_of(outcome),
        "warnings": [error_of(warning) for warning in record.warnings],
        "fault": error_of(record.fault) if record.fault else None,
    }
    if record.clocks:
        seconds = map(record.clocks.get, range(1, len(record.game.moves) + 1))
        answer["times"] = [None if left is None else round(1000 * left) for left in seconds]
    return answer


HANDLERS: dict[str, Handler] = {
    "read": read,
    "more": more,
    "write": write,
    "check_tree": check_tree,
    "set-up": set_up,
}
