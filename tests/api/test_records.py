import json
from base64 import b64encode
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.api import ask, respond
from morris.errors import MorrisError
from morris.records.limits import LARGEST_TREE
from tests.records.examples import NUMBERED, OPENING


def game(moves):
    return {"rules": "", "start": None, "moves": moves}


def entry(moves, result="*"):
    return {"game": game(moves), "tags": {}, "nodes": None, "result": result}


def line(moves):
    return [{"parent": parent, "move": move} for parent, move in enumerate(moves)]


def set_up(start, rules=""):
    return ask("records.set-up", game={"rules": rules, "start": start, "moves": []})["start"]


def test_a_files_bytes_are_read_with_each_games_fault():
    data = f'[White "Ni\xf1o"]\n{NUMBERED}{{well}} 0-1\nd6 d4'.encode("cp1252")
    good, bad = ask("records.read", bytes=b64encode(data).decode())["records"]
    assert good.pop("id") != bad["id"]
    assert good == {
        "game": game(OPENING),
        "tags": {"White": "Ni\xf1o"},
        "known": {"White": "Ni\xf1o"},
        "nodes": [{}, *line(OPENING[:5]), {"parent": 5, "move": "d2", "comment": "well"}],
        "outcome": {"result": "0-1", "winner": "black", "reason": "resignation"},
        "warnings": [],
        "fault": None,
    }
    assert (bad["game"], bad["fault"]["code"]) == (game(["d6"]), "no-such-point")


GAMES = [
    f'[White "\U0001f600"]\n{NUMBERED}{{a\nb}} 1-0\n',
    "Game of L30\n1. d6 f4 <- here\n",
    "1. a1 g7\n2. d4 ",
    "\n#game=d6,f4 ",
    "\nposition fen ********/O*@*****/******** w p p 1 8 1 8 0 0 0 2\n1. d6 f4 * ",
]


def pages_of(text):
    pages = [ask("records.read", text=text)]
    while rest := pages[-1]["rest"]:
        pages.append(ask("records.more", **rest))
    return [page["records"] for page in pages]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(GAMES), min_size=1, max_size=16).map("".join))
def test_pages_hold_the_same_games_as_one_reading(text):
    whole = ask("records.read", text=text)["records"]
    with patch("morris.api.records.GAMES_AT_ONCE", 2):
        assert [record for page in pages_of(text) for record in page] == whole


def test_a_long_file_comes_fifty_games_at_a_time():
    assert list(map(len, pages_of("d6 *\n" * 500))) == [50] * 10


def test_a_long_text_without_a_game_is_read_in_slices():
    request = {"op": "records.read", "text": "Dear diary\n" * 1000}
    *slices, last = respond(json.dumps(request))
    assert len(slices) >= 5
    assert json.loads(last)["error"]["code"] == "no-game"


def test_variations_are_read_in_slices():
    request = {"op": "records.read", "text": f"d6 (d2 {'(a1 a4 g1 g4)' * 300})"}
    *slices, last = respond(json.dumps(request))
    assert len(slices) >= 6
    assert len(json.loads(last)["answer"]["records"][0]["nodes"]) == 7


def test_what_is_written_reads_back():
    nodes = [{"comment": "hm"}, *line(OPENING)]
    named = entry(OPENING, "1-0") | {"tags": {"White": "Ana"}, "nodes": nodes}
    written = ask("records.write", records=[named, named])
    assert written["links"] == ["#game=d6,f4,b6,d2,f6xd2,d2&result=1-0"] * 2
    _, read = ask("records.read", text=written["pgn"])["records"]
    assert (read["tags"]["White"], read["nodes"]) == ("Ana", nodes)
    assert read["outcome"]["winner"] == "white"


def test_an_illegal_game_does_not_stop_the_others_being_written():
    written = ask("records.write", records=[entry(["d6", "d6"]), "nonsense", entry(["f4"])])
    assert written["links"] == [None, None, "#game=f4"]
    assert written["pgn"].count("[Event") == 1


TREE = [
    {"comment": "Ours"},
    {"parent": 0, "move": "d6", "mark": "!"},
    {"parent": 1, "move": "f4"},
    {"parent": 0, "move": "d2", "comment": "Or this"},
    {"parent": 3, "move": "b4", "mark": "?!"},
]
BAD_NODES = [
    *({"parent": parent, "move": "a1"} for parent in (5, 6, -1, "0", True, None, [])),
    *({"parent": 1, "move": move} for move in ("d6", "h9", 7)),
    "a1",
]


def nodes_in(text):
    return ask("records.read", text=text)["records"][0]["nodes"]


def write_tree(nodes):
    given = {"game": game(["a1"]), "tags": {}, "nodes": nodes, "result": "*"}
    return ask("records.write", records=[given])


def check_tree(nodes):
    return ask("records.check_tree", game=game([]), nodes=nodes)


def test_a_tree_comes_and_goes_as_nodes():
    assert nodes_in("{Ours} d6! ({Or} d2 {this} b4 $6) f4") == TREE
    written = write_tree(TREE)
    assert (written["links"], nodes_in(written["pgn"])) == (["#game=d6,f4"], TREE)
    assert (write_tree(None)["links"], nodes_in("d6 f4")) == (["#game=a1"], None)
    assert check_tree(TREE) == {"nodes": TREE, "dropped": 0}


@pytest.mark.parametrize("bad", BAD_NODES)
def test_a_bad_node_is_dropped_with_all_that_follows_from_it(bad):
    nodes = [*TREE, bad, {"parent": 5, "move": "g7"}, {"parent": 2, "move": "g1"}]
    nodes.append({"parent": 7, "move": "a4", "comment": 3, "mark": ["!"]})
    kept = [*TREE, {"parent": 2, "move": "g1"}, {"parent": 5, "move": "a4"}]
    assert check_tree(nodes) == {"nodes": kept, "dropped": 2}
    assert write_tree(nodes) == {"pgn": "", "links": [None]}


def test_too_many_nodes_are_checked_in_slices_and_keep_their_main_line():
    nodes = [*TREE, *[{"parent": 0, "move": "a1"}] * LARGEST_TREE, {"parent": 2, "move": "g1"}]
    request = {"op": "records.check_tree", "game": game([]), "nodes": nodes}
    *slices, last = respond(json.dumps(request))
    checked = json.loads(last)["answer"]
    assert len(slices) >= 10
    assert (checked["nodes"][LARGEST_TREE:], checked["dropped"]) == (nodes[-1:], 5)
    assert write_tree(nodes)["links"] == [None]


@pytest.mark.parametrize(
    ("turns", "result", "moves"),
    [
        (2, "0-1", "1. d6 f4 {Gave up} (1... f4 2. b6) 0-1"),
        (3, "0-1", "1. d6 f4 {Gave up}\n2. b6 0-1"),
        (2, "*", "1. d6 f4 {Gave up}\n2. b6 *"),
        (0, "0-1", "1. d6 f4 {Gave up}\n2. b6 *"),
    ],
)
def test_moves_after_the_result_are_a_variation(turns, result, moves):
    nodes = [{}, *line(OPENING[:3])]
    nodes[2]["comment"] = "Gave up"
    written = ask("records.write", records=[entry(OPENING[:turns], result) | {"nodes": nodes}])
    assert written["pgn"].endswith(f"\n\n{moves}\n")


def test_a_record_of_another_game_comes_with_its_offers():
    (record,) = ask("records.read", text="a7 d7 b6 d6 c5xd7 {so} (c5xd6) 1-0")["records"]
    assert (record["fault"]["code"], len(record["game"]["moves"])) == ("diagonal", 4)
    assert [offer["name"] for offer in record["offers"]] == ["twelve", "morabaraba"]
    offered = record["offers"][1]["record"]
    assert (offered["game"]["rules"], offered["outcome"]["result"]) == ("morabaraba", "1-0")
    assert [node["move"] for node in offered["nodes"][-2:]] == ["c5xd7", "c5xd6"]


def test_a_position_is_set_up():
    assert set_up("......../W b 2 3", "three") == "......../W b 2 3"
    assert set_up("......../......../........ w 12 12", "twelve") is None
    assert set_up("WWB...BW/.B....../........ b 1 2") == "WWB...BW/.B....../........ b 1 2"
    assert set_up("......../......../........ w 9 9") is None


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["......../......../........ w 2 2"], "too-few-pieces"),
        (["WWB...BW/.B....../........ w 7 7"], "too-many-pieces"),
        (["WWB...BW/.B....../........ w 1 2"], "uneven-hands"),
        (["....WWWB/B b 0 1", "three"], "game-over"),
        (["..B.WWWB/B w 0 0", "three"], "game-over"),
        (["WWB...BW/.B.....B/........ w 0 0", "no-flying"], "starts-shut-in"),
    ],
)
def test_a_position_outside_the_limits_is_refused(arguments, code):
    with pytest.raises(MorrisError, match=code):
        set_up(*arguments)


def test_a_game_that_was_played_here_gets_its_tags_and_unknown_ones_are_not_shown():
    played = {"players": {"white": 3, "black": "person"}, "date": "2026-01-31"}
    entry = {"game": game(["d6"]), "tags": {}, "result": "*", "played": played}
    (record,) = ask("records.read", text=ask("records.write", records=[entry])["pgn"])["records"]
    assert (record["tags"]["Site"], "Site" in record["known"]) == ("?", False)
    named = [record["known"][name] for name in ("Date", "White", "Black")]
    assert named == ["2026.01.31", "AI (level 3)", "Human"]
