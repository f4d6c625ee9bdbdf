"""What scripts rely on. Nothing listed here may go, or lose an argument."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from morris.engine.levels import choose_move
from morris.errors import MorrisError
from morris.game import DEFAULT_RULES, Game, HouseRules, Outcome, Reason, defeat
from morris.notation import parse_move, parse_position, parse_rules, write_rules
from morris.records import Record, read_records
from morris.rules import START, Phase, Side, legal_moves, perft, steps, threats, why_illegal

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/library.md"

PUBLIC = {
    "board": """
        Point PointSet Symmetry NAMES POINTS EVERY_POINT LINES MILLS MILLS_THROUGH NEIGHBOURS
        SYMMETRIES point_set(points) points_in(pieces) transformed(pieces,symmetry)
        in_mills(pieces) completes_mill(pieces,point)
    """,
    "rules": """
        PIECES FEWEST_PIECES START Side.WHITE Side.BLACK Phase.PLACING Phase.MOVING Phase.FLYING
        Move(source,target,removed) Position(white,black,turn,white_hand,black_hand)
        Position.mover Position.other Position.empty Position.pieces(self,side)
        Position.hand(self,side) Position.count(self,side) Position.phase(self,side,flying)
        removable(pieces) closes_mill(pieces,move) steps(position,flying) play(position,move)
        legal_moves(position,flying) threats(position,side,flying)
        why_illegal(position,move,flying) perft(position,depth,flying)
    """,
    "game": """
        HouseRules(flying,repetitions,turn_limit) DEFAULT_RULES Reason Outcome(winner,reason)
        defeat(position,flying) Game(moves,rules,start) Game.start Game.position Game.turns_left
        Game.times_seen Game.after(self,turns) Game.outcome(self) Game.legal_moves(self)
        Game.play(self,move,past_draw)
    """,
    "notation": """
        parse_point(text) parse_move(text) parse_position(text) parse_start(text) parse_rules(text)
        checked_start(position) write_move(move) write_position(position) write_rules(rules)
        write_result(outcome)
    """,
    "errors": "MorrisError(code,details)",
    "records": """
        Record(game,tags,comments,result,warnings,fault) Record.outcome(self)
        read_records(source,rules) write_pgn(record) write_link(game)
    """,
    "engine.levels": "choose_move(game,level,seed,effort)",
}


@pytest.mark.parametrize("module", PUBLIC)
def test_every_name_keeps_its_arguments_and_new_ones_are_optional(module):
    for name, arguments in re.findall(r"([\w.]+)(?:\((.*?)\))?", PUBLIC[module]):
        found = import_module(f"morris.{module}")
        for part in name.split("."):
            found = getattr(found, part)
        if arguments:
            promised, actual = arguments.split(","), [*inspect.signature(found).parameters.values()]
            assert [each.name for each in actual[: len(promised)]] == promised, name
            assert all(each.default is not each.empty for each in actual[len(promised) :]), name


def test_house_rules_are_a_named_tuple():
    rules = DEFAULT_RULES._replace(flying=False)
    assert rules == HouseRules(flying=False) == (False, 3, 200) != DEFAULT_RULES
    assert rules._asdict() == {"flying": False, "repetitions": 3, "turn_limit": 200}
    assert {rules: "found"}[parse_rules("no-flying")] == "found"
    assert isinstance(rules, HouseRules)
    assert write_rules(Game(rules=rules).rules) == "no-flying"
    assert next(read_records("d6", rules)).game.rules == rules


def test_flying_can_be_switched_off_in_each_function():
    position, flight = parse_position("WWB...BW/.B.....B/........ w 0 0"), parse_move("a7-c5")
    assert position.phase(Side.WHITE, flying=False) is Phase.MOVING
    assert defeat(position, flying=False) == Outcome(Side.BLACK, Reason.BLOCKED)
    assert legal_moves(position, flying=False) == list(steps(position, flying=False)) == []
    assert perft(position, 1, flying=False) == 0 < perft(position, 1)
    assert why_illegal(position, flight, flying=False) == "not-adjacent"
    assert why_illegal(position, flight) is defeat(position) is None
    far = parse_position("WW....B./.....W../BBB..... w 0 0")
    assert threats(far, Side.WHITE, flying=False) == [] != threats(far, Side.WHITE)


def test_a_script_plays_and_catches_errors_by_their_text():
    game = Game()
    game.play(choose_move(game, level=7, seed=0, effort=100))
    assert (game.start, game.after(0).position, Record(game).result) == (START, START, "*")
    with pytest.raises(MorrisError) as caught:
        game.play(game.moves[0])
    assert (caught.value.code, caught.value.details) == ("point-taken", {"turn": 2})
    assert str(MorrisError("any-text", size=3)) == "any-text size=3"


def test_the_docs_name_all_that_is_public():
    documented = set(re.findall(r"`(\w+)", PAGE.read_text(encoding="utf-8")))
    promised = {word for text in PUBLIC.values() for word in re.findall(r"(?:^|\s)(\w+)", text)}
    assert not promised - documented


def test_the_examples_in_the_docs_run(capsys):
    example, related = re.findall(
        r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL
    )
    script = {}
    exec(example, script)
    assert script["record"].game.moves == script["game"].moves
    assert re.fullmatch(r"Ana (1-0|0-1|1/2-1/2) \d+\n", capsys.readouterr().out)
    exec(related, {})
    assert capsys.readouterr().out.startswith("three ......../W b 2 3\n['a3', 'b3', 'c3', ")


def test_the_wheel_says_that_it_is_typed():
    files = WheelBuilder(str(ROOT)).recurse_included_files()
    assert Path("morris/py.typed") in {Path(file.distribution_path) for file in files}
