import json

ENDING = "WW.W.W../.B.B.B../........ w 0 0"


def test_each_game_gets_a_line_with_every_move_the_best_first(morris):
    texts = f'[FEN "{ENDING}"]\n*\n\n[FEN "{ENDING}"]\n1. g4-g7xd6 1-0'
    open_game, finished = map(
        json.loads, morris("analyse", "-", "--json", stdin=texts).out.splitlines()
    )
    legal = json.loads(morris("replay", "-", "--json", stdin=ENDING).out)["legal"]
    assert (open_game["position"], sorted(each["move"] for each in open_game["moves"])) == (
        ENDING,
        sorted(legal),
    )
    best = open_game["moves"][0]
    assert best == {
        "move": best["move"],
        "value": "win",
        "proven": True,
        "plies": 1,
        "line": [best["move"]],
    }
    assert finished["moves"] == []


def test_the_table_tells_a_proof_from_an_opinion(morris):
    assert "win   proven   in 1 plies" in morris("analyse", "-", stdin=ENDING).out
    table = morris("analyse", "-", "--rules", "morabaraba", "--positions", 500, stdin="d6 f4").out
    assert table.count("opinion") == 22
