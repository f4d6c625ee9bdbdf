import json

from tests.records.examples import NUMBERED, OPENING, WON
from tests.strategies import FAMILY_CASES, RULE_CASES


def test_known_games_from_many_files(morris, tmp_path):
    files = [tmp_path / f"{number}.txt" for number in range(len(RULE_CASES))]
    for file, case in zip(files, RULE_CASES, strict=True):
        file.write_text(" ".join(case["moves"]))
    run = morris("replay", *files, "--json")
    assert (run.status, run.err) == (0, "")
    assert list(map(json.loads, run.out.splitlines())) == [
        {key: value for key, value in case.items() if key != "about"} for case in RULE_CASES
    ]


def test_known_games_of_the_family(morris):
    text = "".join(
        f'[Rules "{case["rules"]}"] {" ".join(case["moves"])}\n' for case in FAMILY_CASES
    )
    games = map(json.loads, morris("replay", "-", "--json", stdin=text).out.splitlines())
    for game, case in zip(games, FAMILY_CASES, strict=True):
        assert game.items() <= case.items()
    run = morris("replay", "-", stdin=text)
    assert (run.status, run.out.count("\nTurns: ")) == (0, len(FAMILY_CASES))


def test_a_small_board_is_offered_and_then_drawn(morris):
    text = "b2 a3 c3 b1 a1"
    assert morris("replay", "-", "--rules", "turns-100", stdin=text).err == (
        "morris: standard input: line 1, turn 2 (a3): the board has no point 'a3';"
        " the whole record is legal as Three Men's Morris (--rules three,turns-100)\n"
    )
    assert morris("replay", "-", "--rules", "three,turns-100", stdin=text).out == (
        "3  B---.---W\n"
        "   | \\ | / |\n"
        "2  .---W---.\n"
        "   | / | \\ |\n"
        "1  W---B---.\n"
        "   a   b   c\n\n"
        "Game: Three Men's Morris\nHouse rules: turns-100\nTurns: 5, the last a1\n"
        "In hand: White 0, Black 1\nPosition: B.W..BW./W b 0 1\nWhite wins with a mill (1-0)\n\n"
    )


def test_a_resigned_game_has_no_legal_moves(morris):
    game = json.loads(morris("replay", "-", "--json", stdin=f"{NUMBERED}0-1").out)
    assert game["moves"] == OPENING
    assert (game["legal"], game["result"], game["reason"]) == ([], "0-1", "resignation")


def test_house_rules(morris):
    text = "W.W.W.W./......../B.B.B.B. w 0 0\na7-d7 c5-d5 d7-a7 d5-c5"
    run = morris("replay", "--rules", "repetition-2", "--json", "-", stdin=text)
    assert json.loads(run.out)["reason"] == "repetition"


def test_a_board_for_people_shows_names_as_text(morris):
    run = morris("replay", "-", stdin=f'[White "Ana\x1b[2J\u202e"] {" ".join(WON)}')
    assert run.out.startswith("7  W-----------W-----------W\n")
    assert "White wins: Black is down to two pieces (1-0)" in run.out
    assert "Players: Ana [2J\\u202e - ?" in run.out


def test_pgn_converts_another_programs_record(morris):
    assert morris("replay", "-", "--pgn", stdin="1. 5 14 1-0").out.endswith("\n1. d6 f4 1-0\n\n")


def test_pgn_keeps_variations_and_json_gives_the_main_line(morris):
    text = "1. d6 (1. d2! {solid}\n1... d2 2. b4) f4"
    run = morris("replay", "-", "--pgn", stdin=text)
    assert (run.status, run.out.splitlines()[-2]) == (0, "1. d6 (1. d2! {solid}) 1... f4 *")
    assert run.err == (
        "morris: warning: standard input: line 2, turn 2 (d2): that point is already occupied;"
        " the rest of that variation was left out\n"
    )
    assert json.loads(morris("replay", "-", "--json", stdin=text).out)["moves"] == ["d6", "f4"]


def test_an_illegal_move_is_named_with_its_place_and_reason(morris):
    run = morris("replay", "-", "--json", stdin="d6 *\n1. d6 f4\n2. f4")
    assert (run.status, len(run.out.splitlines())) == (2, 1)
    assert run.err == (
        "morris: standard input: game 2, line 3, turn 3 (f4): that point is already occupied\n"
    )


def test_a_wrong_result_is_only_a_warning(morris):
    run = morris("replay", "-", "--json", stdin=" ".join([*WON, "0-1"]))
    assert (run.status, json.loads(run.out)["result"]) == (0, "1-0")
    assert "warning" in run.err
