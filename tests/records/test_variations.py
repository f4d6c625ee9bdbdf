"""Variations, their comments and marks, into a tree and out again."""

import copy
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morris.game import Game
from morris.notation import parse_move, parse_position, parse_rules
from morris.records import Record, write_pgn
from morris.records.limits import LARGEST_TREE, LONGEST_GAME
from morris.tree import MARKS, GameTree
from tests.records.examples import moves_of, only
from tests.strategies import family_rules, games

ANNOTATED = (
    "{Ours} 1. d6! ({Or} 1. d2 {solid} f4 (1... a1?) 2. b4) (1. a7??) 1... f4 {a crossing}"
    " 2. b6 d2?! (2... f6!! 3. b4) 3. f6xd2 (3. f6xf4!?)"
)
COMMENTS = ["", "", "ok", "1. d6 (d2) 1-0", "a ; b )", '[White "Ana"]', "#game=d6 $1 !", "Ni\xf1o"]
OPEN_BOARD = parse_position("W.W.W.W./......../B.B.B.B. w 0 0")
TO_AND_FRO = [*map(parse_move, ["a7-d7", "c5-d5", "d7-a7", "d5-c5"] * (LONGEST_GAME // 4))]


def written(record):
    """The moves of its PGN, on one line."""
    return " ".join(write_pgn(record).partition("\n\n")[2].split()[:-1])


def record_of(tree):
    return Record(tree.game(), comments=tree.comments(), variations=tree)


def contents(tree):
    """Every node, in an order that depends on the tree's shape alone."""
    nodes = [tree.nodes[0]]
    for node in nodes:
        nodes += [tree.nodes[child] for child in node.variations]
    return [(n.move, len(n.variations), n.mark, n.comment, n.starting_comment) for n in nodes]


def add_new_move(tree, parent, random):
    node, rules = tree.nodes[parent], tree.rules
    tried = [tree.nodes[child].move for child in node.variations]
    legal = [] if rules.defeat(node.position) else rules.legal_moves(node.position)
    moves = [move for move in legal if move not in tried]
    return tree.add_variation(parent, random.choice(moves)) if moves else parent


@st.composite
def trees(draw):
    tree, random, at = (
        GameTree(draw(games(rules=family_rules()))),
        Random(draw(st.integers(0, 10**6))),
        0,
    )
    for _ in range(draw(st.integers(0, 60))):
        at = add_new_move(tree, random.choice([at, at, random.randrange(len(tree.nodes))]), random)
    for node in tree.nodes:
        node.comment = random.choice(COMMENTS)
        node.mark = random.choice(["", "", *MARKS]) if node.move else ""
        for child in node.variations[1:]:
            tree.nodes[child].starting_comment = random.choice(COMMENTS)
    return tree


@settings(max_examples=40)
@given(trees())
def test_any_tree_reads_back_the_same(tree):
    read = only(write_pgn(record_of(tree)))
    assert (read.fault, read.warnings) == (None, ())
    assert (read.game.positions, read.comments) == (tree.game().positions, tree.comments())
    assert contents(read.tree()) == contents(tree)


def test_variations_stand_on_the_line_of_the_move_that_they_replace():
    assert write_pgn(only(ANNOTATED)).endswith(
        "\n\n{Ours}\n"
        "1. d6! ({Or} 1. d2 {solid} f4 (1... a1?) 2. b4) (1. a7??) 1... f4 {a crossing}\n"
        "2. b6 d2?! (2... f6!! 3. b4)\n"
        "3. f6xd2 (3. f6xf4!?) *\n"
    )


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("d6 $1 f4$2 b6 $3 d2 $14 $4 a1 {c} $5 a4 $6", "1. d6! f4? 2. b6!! d2?? 3. a1!? {c} a4?!"),
        ("d6 $10 f4 !? b6??? (b4 (a1) $1) $2", "1. d6 f4!? 2. b6?? (2. b4!) (2. a1)"),
        ("d6 f4 b6 d2 f6! xd2 (xf4? f4)", "1. d6 f4 2. b6 d2 3. f6xd2! (3. f6xf4? f4)"),
        ("d6 f4 b6 (f6 d2 b6 (a1) {c} xd2)", "1. d6 f4 2. b6 (2. f6 d2 3. b6xd2 {c} (3. a1))"),
        ("1. 5 14 (1... 20 2. 4 (6)) 2. 4", "1. d6 f4 (1... d2 2. b6 (2. f6)) 2. b6"),
        ("(2,1) (2,3) ((2,5) (2,8)) (2,2)", "1. d6 f4 (1... d2 2. b6) 2. f6"),
        ("1 d6 f4 2 b6 (2 b4 d2 3 a1 1-0)", "1. d6 f4 2. b6 (2. b4 d2 3. a1)"),
        ("d6 (d2 ; a (b\nf4) f4", "1. d6 (1. d2 {a (b} f4) 1... f4"),
        # Sanmill's numbers, which lag after a variation that begins with Black's removal.
        (
            "1. a1 d6 2. a4 b6 3. g1 f6xa1 (3... f6xa4 3. d2 f4 4. b4 (4. g4))",
            "1. a1 d6 2. a4 b6 3. g1 f6xa1 (3... f6xa4 4. d2 f4 5. b4 (5. g4))",
        ),
        # Moves that are there already are followed.
        ("d6 {a} ({b} d6! {c} d2) f4", "1. d6! {a b c} f4 (1... d2)"),
        ("d6 (d2 {a} f4) (d2 {a} b4 {b}) f4", "1. d6 (1. d2 {a} f4 (1... b4 {b})) 1... f4"),
        ("d6 (d2 (d2 b4) f4) (a1)", "1. d6 (1. d2 f4 (1... b4)) (1. a1)"),
        ("d6 f4 (f4 {a})", "1. d6 f4 {a}"),
        # But they never lengthen the game.
        ("d6 f4 (f4 b4) (f4 a1)", "1. d6 f4 (1... f4 2. b4 (2. a1))"),
        ("d6 (d6 f4 b4) f4", "1. d6 f4 (1... f4 2. b4)"),
    ],
)
def test_other_spellings_give_the_same_tree(text, clean):
    for record in (only(text), only(clean)):
        assert (written(record), record.warnings, record.fault) == (clean, (), None)


@pytest.mark.parametrize(
    ("slip", "code"),
    [
        ("d6", "point-taken"),
        ("a1xd6", "no-mill"),
        ("a1-a4", "must-place"),
        ("h9", "no-such-point"),
        ("ff4", "not-a-move"),
        ("oops", "not-a-move"),
        ("7 8", "not-a-move"),
        ("[Rules x", "broken-tag"),
    ],
)
@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_bad_move_costs_only_the_rest_of_its_variation(slip, code, gap):
    variation = f"(1... d2 (1... g7)\n2. {slip} a4 (2... g4) 3. g1)"
    record = only(gap.join(["1. d6 f4", variation, "(1... a7)", "2. b4"]))
    assert written(record) == "1. d6 f4 (1... d2) (1... g7) (1... a7) 2. b4"
    ((found, details),) = [(warning.code, warning.details) for warning in record.warnings]
    assert (found, details["turn"], details["variation"]) == (code, 3, True)
    assert details["line"] == 2 + gap.count("\n")


@pytest.mark.parametrize(
    ("variation", "kept"),
    [("(3. a1)", ""), ("(1... a1)", ""), ("(2... a1 3... a4)", " (2... a1)")],
)
def test_a_number_gives_away_a_variation_that_belongs_elsewhere(variation, kept):
    record = only(f"1. d6 f4 2. b4 d2 {variation}")
    assert written(record) == f"1. d6 f4 2. b4 d2{kept}"
    assert [warning.code for warning in record.warnings] == ["wrong-number"]


@pytest.mark.parametrize("prose", ["(b4 or a1)", "(1... b4 wins)", "(h9)", "({hm})", "[bad]"])
def test_prose_in_brackets_is_quoted_at_any_depth(prose):
    record = only(f"1. d6 f4 {prose} (1... d2\n{prose} 2. a1)")
    assert written(record) == "1. d6 f4 (1... d2 2. a1)"
    assert [each.details for each in record.warnings] == [
        {"text": prose, "line": line} for line in (1, 2)
    ]


def test_a_game_with_a_fault_keeps_the_variations_before_it():
    record = only("d6 (d2) f4 d6! (b4)")
    assert (written(record), record.fault.code) == ("1. d6 (1. d2) 1... f4", "point-taken")


def test_a_record_keeps_its_variations_through_changes():
    record = only(ANNOTATED)
    game = record.game
    for same in (record._replace(tags={"White": "Ana"}), copy.copy(record)):
        assert written(same) == ANNOTATED
    assert written(Record(game)) == "1. d6 f4 2. b6 d2 3. f6xd2"
    first = "1. d6! ({Or} 1. d2 {solid} f4 (1... a1?) 2. b4) (1. a7??)"
    bare = record._replace(comments={})
    assert written(bare._replace(game=game.after(1), comments={1: "x"})) == first.replace(
        "d6!", "d6! {x}"
    )
    assert written(bare._replace(game=only("d6 f4 b6 a1").game)) == f"{first} 1... f4 2. b6 a1"
    assert written(bare._replace(game=Game(TO_AND_FRO[:1], start=OPEN_BOARD))) == "1. a7-d7"
    game.play(parse_move("d2"))
    assert written(record) == f"{ANNOTATED} 3... d2"


def test_other_rules_drop_the_variations_that_they_forbid():
    record = only("W.W.W.../......../B.B.B.B. w 0 0\na7-d7 (a7-b2) (a7-a4)")
    grounded = Game(record.game.moves, parse_rules("no-flying"), record.game.start)
    assert written(record._replace(game=grounded)) == "1. a7-d7 (1. a7-a4)"


def test_the_deepest_tree_reads_back_whole():
    tree, at = GameTree(Game(start=OPEN_BOARD)), 0
    for move in TO_AND_FRO:
        legal = tree.rules.legal_moves(tree.nodes[at].position)
        tree.add_variation(at, next(other for other in legal if other != move))
        at = tree.add_variation(at, move)
    text = write_pgn(record_of(tree))
    assert ")" * LONGEST_GAME in text
    read = pickle.loads(pickle.dumps(only(text)))
    assert (contents(read.tree()), read.warnings) == (contents(tree), ())
    (warning,) = only(text.replace("))", " a7-d7))", 1)).warnings
    assert warning.code == "game-too-long"


def test_past_the_size_limit_the_main_line_is_whole_and_there_is_one_warning():
    line = "a7-d7 c5-d5 d7-a7 d5-c5 " * (LONGEST_GAME // 4 - 1)
    others = "".join(f"({step} {line})" for step in ("e5-e4", "e3-e4", "e3-d3", "c3-c4"))
    record = only(f"W.W.W.W./......../B.B.B.B. w 0 0\ng1-g4 c5-d5 {others} g4-g1 d5-c5 {line}")
    assert len(moves_of(record)) == LONGEST_GAME
    assert len(record.tree().nodes) == LARGEST_TREE + 1
    assert [warning.code for warning in record.warnings] == ["tree-too-large"]
