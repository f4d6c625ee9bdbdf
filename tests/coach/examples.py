"""Games whose verdicts rest on proofs, and so stay the same whatever the nets have learned."""

from morris.api import read_game

# Three pieces each. White wins in two moves by a7-g4, e4-g7 or e4-a1, and loses by a7-d7.
THREES = "W...W.../.B....B./...W..B. w 0 0"
THROWN_AWAY = "a7-d7 c3-b6 d7-a7 d6-b4xa7"

# White can close a mill on g7 or on e3, and Black has three pieces.
TWO_MILLS = "WW.W..B./W...B.../.B.W.WW. w 0 0"
DAWDLING = "b6-b4 a1-d1 b4-b6 d1-a1"

# Black threatens a mill on f2, and White has none to close.
THREAT = "a7 b2 e4 d2"

# Black wins by d1-d2, and loses by the mill on f6.
LOSING_MILL = "WWWW.B.B/BB.BW..W/B..WBWWB b 0 0"


def written(moves="", start=None, rules=""):
    return {"rules": rules, "start": start, "moves": moves.split()}


def game_of(moves="", start=None, rules=""):
    return read_game(written(moves, start, rules))
