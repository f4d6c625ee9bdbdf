"""Whatever a hint, a warning or a review says is true of the board.

MORRIS_CLAIM_GAMES=3 checks three whole games under each of the rules, where CI checks a sample.
"""

import os
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest

from morris.api import ask, read_game, write_game
from morris.board import points_in
from morris.coach import hints
from morris.coach.choices import Choice
from morris.coach.facts import faults
from morris.coach.reasons import reasons
from morris.coach.slips import slip_between
from morris.engine.analysis import Analyst
from morris.family import FAMILY
from morris.game import Game
from morris.notation import parse_move, parse_rules, write_move, write_position, write_rules
from tests.api.test_coach import merged, messages
from tests.coach.claims import CHECKERS, Claim, Turn
from tests.coach.examples import game_of
from tests.learn.player import Posed
from tests.locales import read_words

WORDS = read_words("en", "coach")
GAMES = int(os.environ.get("MORRIS_CLAIM_GAMES", "0"))
RULES = ["", "no-flying", "repetition-2 no-mill-40", *list(FAMILY)[1:]]
OF_RESULTS = {
    "coach.matter.wins",
    *(f"coach.fact.{code}" for code in ("loses", "seems-to-lose", "repeats", "runs-out")),
}
"""No look at the board can check these."""


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    """A sentence must be true of whichever move a search chooses."""
    rate, nodes = Analyst.rate, 400 if GAMES else 50
    monkeypatch.setattr(Analyst, "rate", lambda own, at, _, *a, **k: rate(own, at, nodes, *a, **k))
    monkeypatch.setattr(hints, "HINT_NODES", nodes)


def seeded_game(rules, seed):
    """Play a game in which each side mostly closes a mill if it can, or else allows none."""
    rng, game = Random(f"{rules} {seed}"), Game(rules=parse_rules(rules))
    while (moves := game.legal_moves()) and len(game.moves) < 90:
        turns = [Turn(game.rules, game.position, move) for move in moves]
        closing = [turn for turn in turns if turn.closes]
        safe = [turn for turn in turns if not turn.mills(turn.after, turn.other)]
        game.play(rng.choice((rng.random() < 0.85 and (closing or safe)) or turns).move)
    return game


def turns_of(game, texts):
    trial, turns = game.after(len(game.moves)), []
    for text in texts:
        before = trial.position
        trial.play(parse_move(text, game.rules.board))
        outcome = trial.outcome()
        draws = bool(outcome and not outcome.winner)
        turns.append(Turn(game.rules, before, trial.moves[-1], draws))
    return turns


def claim_of(game, line, points=(), better=None):
    turn, *later = turns_of(game, line)
    marked = set(map(game.rules.board.names.index, points))
    return Claim(turn, marked, tuple(later), better and turns_of(game, [better])[0])


def facts(game, line, found, group="fact"):
    return [
        (f"coach.{group}.{fact['code']}", claim_of(game, line, fact["points"])) for fact in found
    ]


def choice(game, view):
    return facts(game, view["line"], view["merits"] + view.get("faults", []))


def slip(game, played, found, better):
    key = f"coach.slip.{found['code']}"
    claim = claim_of(game, [played], found["points"], better)
    return [(key, claim), (f"{key}.better", claim)]


def hint_claims(game, rng):
    """Ask for a hint, for one on a removal, and for the warning before a move."""
    board, asked = game.rules.board, write_game(game)
    hint = ask("coach.hint", game=asked)
    advised = hint["advised"]
    assert not said_twice(advised), (asked, advised)
    # A clue tells what to look for on the board, whatever the draw rules make of it.
    afresh = Game(rules=game.rules, start=game.position)
    yield from facts(afresh, [advised["move"]], hint["matters"], "matter")
    yield from choice(game, advised)
    moves = [write_move(move, board) for move in game.legal_moves()]
    if steps := [move.partition("x")[0] for move in moves if "x" in move]:
        removal = ask("coach.hint", game=asked, step=rng.choice(steps))
        yield from choice(game, removal["advised"])
        if removal["regrets"]:
            mill = removal["advised"]["move"]
            yield "coach.hint.take-back", claim_of(game, [mill], better=advised["move"])
    move = rng.choice(moves)
    if warning := ask("coach.warning", game=asked, move=move):
        yield from facts(game, [move], [warning])


def said_twice(advised):
    """Return the points that a hint's reasons name again, having no others to add."""
    named, again = {advised["move"].partition("x")[0][-2:]}, []
    for fact in advised["merits"][:2]:
        if "{points}" in WORDS[f"coach.fact.{fact['code']}"]:
            again += fact["points"] if named.issuperset(fact["points"]) else []
            named.update(fact["points"])
    return again


def review_claims(whole, rng):
    """Review a game, try each fault and moment again, and pose each moment for practice."""
    sent = messages("coach.review", game=write_game(whole))
    remarks = merged(sent)
    moments = {ply: remark for ply, remark in remarks.items() if remark["isMoment"]}

    def any_move(game):
        return write_move(rng.choice(game.legal_moves()), game.rules.board)

    for ply, remark in remarks.items():
        game, played = whole.after(ply), remark["move"]
        basis = "proven" if remark["proven"] else "opinion"
        assert f"coach.claim.{remark['claim']}.{basis}" in WORDS
        yield from choice(game, remark)
        if remark["forced"]:
            yield "coach.fact.only-move", claim_of(game, [played])
        if instead := remark["better"]:
            yield from choice(game, instead)
            yield "coach.review.preferred", claim_of(game, [played], better=instead["move"])
        if remark["symbol"] and not remark["slip"] and not remark["unclaimed"]:
            if not remark["faults"]:
                yield "coach.review.deep", claim_of(game, [played])
            yield from tried_claims(game, remark, any_move(game))
        if praise := remark["praise"]:
            yield from facts(game, remark["line"], [praise])

    posed = [(whole.after(ply), moment) for ply, moment in moments.items()]
    for stored in filter(None, (moment["practice"] for moment in moments.values())):
        game = game_of(start=stored["position"], rules=stored["rules"])
        state = Posed("learn/moments", moments=[stored | {"solved": False}]).visit["state"]
        posed.append((game, state["mistake"]))
    for game, moment in posed:
        played, better = moment["move"], moment["better"]["move"]
        if moment["slip"]:
            yield from slip(game, played, moment["slip"], better)
        yield from choice(game, moment["better"])
        yield "coach.review.better", claim_of(game, [played], better=better)
        yield from tried_claims(game, moment, any_move(game))


def tried_claims(game, mistake, move):
    """Try a move in place of a mistake, and gather what is said for it or against it."""
    if not mistake["better"]:
        return
    posed = Posed("retry", {"mistake": mistake | {"game": write_game(game)}})
    verdict = posed.judge(move)
    if answer := verdict["state"]["answer"]:
        yield from choice(game, answer)
    advice = posed.at(verdict["state"]).advice if answer else verdict["advice"]
    for words in advice["status"]:
        line, better = answer["line"] if answer else [move], mistake["better"]["move"]
        if words["key"].startswith(("coach.fact.", "coach.slip.")) and not words["key"].endswith(
            ".better"
        ):
            yield words["key"], claim_of(game, line, words["values"]["points"], better)


def unsearched_claims(game, rng):
    """Gather what would be said of moves that no search chose, which reaches the rarer claims."""
    rules, position, moves = game.rules, game.position, game.legal_moves()
    sample = rng.sample(moves, min(len(moves), 6))
    turns = {move: Turn(rules, position, move) for move in sample}
    choices = {move: Choice(rules, position, move) for move in sample}
    for move, turn in turns.items():
        for code, points in reasons(rules, position, move) + faults(rules, position, move):
            yield f"coach.fact.{code}", Claim(turn, set(points_in(points)))
        for better in sample:
            if found := slip_between(choices[move], choices[better]):
                claim = Claim(turn, set(points_in(found.points)), (), turns[better])
                yield from ((f"coach.slip.{found.kind}{part}", claim) for part in ("", ".better"))


def in_words(key, claim):
    """Write a claim as key, rules, position, line, points and better move."""
    rules = claim.turn.rules
    line, points = [claim.turn, *claim.line], sorted(claim.points)
    fields = [
        key.removeprefix("coach."),
        write_rules(rules),
        write_position(claim.turn.before, rules.board),
        " ".join(write_move(turn.move, rules.board) for turn in line),
        " ".join(rules.board.names[point] for point in points),
        write_move(claim.better.move, rules.board) if claim.better else "",
    ]
    return "|".join(fields)


def from_words(text):
    key, rules, start, line, points, better = text.split("|")
    game = game_of(start=start, rules=rules)
    return f"coach.{key}", claim_of(game, line.split(), points.split(), better)


@pytest.mark.parametrize("rules", RULES)
def test_nothing_false_is_said_of_seeded_games(rules):
    counts, false = Counter(), []
    for seed in range(GAMES or 1):
        whole, rng = seeded_game(rules, seed), Random(seed)
        plies = range(len(whole.moves))
        plies = plies if GAMES else rng.sample(plies, min(len(plies), 5))
        ending = Game(whole.moves[-8:], whole.rules, whole.positions[-9:][0])
        claims = list(review_claims(whole if GAMES else read_game(write_game(ending)), rng))
        for game in map(whole.after, plies):
            claims += [*hint_claims(game, rng), *unsearched_claims(game, rng)]
        for key, claim in claims:
            if key not in OF_RESULTS:
                counts[key] += 1
                if not CHECKERS[key](claim):
                    false.append(in_words(key, claim))
    print(f"{counts.total()} claims of {len(counts)} kinds")
    assert counts
    assert not false, "\n".join(false)


def test_every_sentence_about_the_board_has_a_checker():
    groups = ("coach.matter.", "coach.fact.", "coach.slip.")
    sentences = {key for key in WORDS if key.startswith(groups) and not key.endswith(".title")}
    assert sentences - OF_RESULTS <= set(CHECKERS) <= set(WORDS)


@pytest.mark.parametrize("key", CHECKERS)
def test_a_checker_accepts_a_true_claim_and_rejects_it_of_another_move_or_board(key):
    examples = read_examples()
    true = examples.get(key) or examples[key.removesuffix(".better")]
    assert CHECKERS[key](true)
    moves = true.turn.choices
    others = [
        *(true._replace(turn=turn) for turn in moves),
        *(true._replace(better=turn) for turn in moves),
        *(true._replace(turn=each.turn) for each in examples.values()),
    ]
    assert not all(map(CHECKERS[key], others))


@cache
def read_examples():
    text = Path(__file__).with_name("true_claims.txt").read_text(encoding="utf-8")
    return dict(map(from_words, text.splitlines()))


@pytest.mark.parametrize(
    "text",
    [
        "fact.guarding||W....W.B/WWBB..BB/.BB.W.WB w 0 0|d1-g1 c4-c5xc3||",
        "fact.guarding||W....W.B/WWBB..BB/.BB.W.WB w 0 0|d1-g1||",
        "fact.blocks-mill||.W....BB/.....W.B/W.BW.... w 5 5|c4 a7xc4||",
        "fact.opens-mill||......../......../BBWWW.B. w 0 0|e3-b4||",
        "fact.safe-opening||..W...WW/WWWBW.../...WBWB. w 0 0|d6-d7||",
        "fact.running-mill||.BW.W.BB/.B.WWB../WB.BWB.B b 0 0|d7-a7xg1 g7-g4 a1-d1xg4|a7 d7|",
        "fact.frees-piece||..W...../WW....BB/B..W..B. w 0 0|d6-d5|b6|",
        "fact.keeps-free||......../.W....B./B.W.W.BB b 0 0|c3-d3||",
        "fact.hems-in||..W...../.W....B./B.W...BB w 0 0|e5-d3|c3|",
        "fact.patience||......../.....W../W.B..... b 7 8|d5||",
        "fact.prepares-force||B.W..WBB/.B.WWB.W/WB.BWB.B b 0 0|d5-e5|d7|",
        "fact.prepares-mill||.BW.WB.B/.B.WWB../WB.B.B.B w 0 0|g1-g4|g4 f4|",
        "fact.holds-blocks|lasker|.....B../......W./....BWW. b 7 8|d1-g1|e3|",
    ],
)
def test_a_reason_that_the_board_contradicts_is_not_given(text):
    key, claim = from_words(text)
    assert not CHECKERS[key](claim)
    line = [turn.move for turn in (claim.turn, *claim.line)]
    for code, points in reasons(claim.turn.rules, claim.turn.before, *line):
        assert CHECKERS[f"coach.fact.{code}"](claim._replace(points=set(points_in(points))))


def test_no_sentence_speaks_of_the_answer_or_proves_a_doubt():
    sentences = [str(words) for key, words in WORDS.items() if key.startswith("coach.")]
    assert not [words for words in sentences if "answer" in words]
    assert not [key for key in WORDS if key.endswith("doubtful.proven")]
