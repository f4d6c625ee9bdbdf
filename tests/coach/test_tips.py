"""Each tip of a guided game is true of the board, and following them wins."""

from functools import cache

import pytest

from morris.api import ask, write_game
from morris.errors import MorrisError
from morris.notation import parse_move
from morris.rules import Phase
from morris.tools.measure.matches import match, paired_openings
from morris.tools.measure.players import Level
from morris.tools.measure.pupil import Guided
from tests.coach.claims import Turn
from tests.coach.examples import game_of
from tests.coach.test_claims import seeded_game
from tests.locales import read_words


def unblockable(turn):
    return turn.threats and turn.is_sure()


def stops_mill(turn):
    untaken = Turn(turn.rules, turn.before, turn.move._replace(removed=None))
    return untaken.allows and not turn.allows


def cannot_block(turn):
    dangers = turn.mills(turn.before, turn.other)
    return dangers and all(dangers <= each.mills(each.after, each.other) for each in turn.choices)


CHECKERS = {
    "win": lambda turn: turn.win,
    "mill": lambda turn: turn.closes,
    "block": lambda turn: turn.move.target in turn.mills(turn.before, turn.other),
    "too-late": cannot_block,
    "two-threats": lambda turn: len(turn.threats) > 1 and unblockable(turn),
    "sure-mill": unblockable,
    "threat": lambda turn: turn.threats,
    "crossing": lambda turn: len(turn.neighbours(turn.move.target)) == 4,
    "safe": lambda turn: not turn.allows and any(each.allows for each in turn.choices),
    "take": lambda turn: turn.closes,
    "take-threat": stops_mill,
}


@cache
def guided_games():
    return list(match(Guided(), Level(2), paired_openings(12, plies=0)))


@cache
def claims():
    """Return each tip's code and turn, in games that follow the guide and games that don't."""
    games = [played.game for played in guided_games()[:4]]
    games += [seeded_game(rules, 0) for rules in ("", "no-flying", "repetition-2 no-mill-40")]
    found = []
    for game in (whole.after(ply) for whole in games for ply in range(len(whole.moves))):
        moves = game.legal_moves()
        for step in {None, *(str(move).partition("x")[0] for move in moves if "x" in str(move))}:
            tip = ask("coach.tip", game=write_game(game), step=step)
            move = parse_move(tip["move"]) if tip["move"] else moves[0]
            assert move in moves
            assert not step or str(move).startswith(f"{step}x")
            found.append((tip["code"], Turn(game.rules, game.position, move)))
    return found


@pytest.mark.parametrize("code", CHECKERS)
def test_a_tip_is_true_where_it_is_given_and_not_everywhere(code):
    given = [turn for told, turn in claims() if told == code]
    assert given
    assert not [(str(turn.before), turn.move) for turn in given if not CHECKERS[code](turn)]
    assert not all(CHECKERS[code](turn) for _, turn in claims())


def test_every_tip_has_words_and_a_checker():
    keys = {key.removeprefix("tip.") for key in read_words("en", "tips") if key.count(".") == 1}
    assert keys == {code for code, _ in claims()} == {*CHECKERS, "free"}


def test_a_player_who_follows_the_guide_beats_level_2_two_times_in_three():
    assert sum(played.outcome.winner is played.side for played in guided_games()) >= 8


def test_sliding_and_flying_are_announced_on_their_first_turn_alone():
    whole = guided_games()[0].game
    news = {}
    for ply in range(len(whole.moves)):
        if phase := ask("coach.tip", game=write_game(whole.after(ply)))["newPhase"]:
            news[ply] = phase
    flies = next(ply for ply, at in enumerate(whole.positions) if at.count(at.turn) == 3)
    assert news == {18: Phase.MOVING, 19: Phase.MOVING, flies: Phase.FLYING}


def test_a_step_that_closes_no_mill_is_refused():
    with pytest.raises(MorrisError, match="step"):
        ask("coach.tip", game=write_game(game_of()), step="d6")
