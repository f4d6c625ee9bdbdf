from hypothesis import given

from morris.engine.levels import choose_move
from morris.engine.movegen import movegen_for
from morris.engine.packed import counts, hands, key_of
from morris.engine.values import Result
from morris.family import Morabaraba
from morris.game import Game
from tests.strategies import family_rules, games


def check_successors(rules, position):
    after = [key_of(rules.play(position, move)) for move in rules.legal_moves(position)]
    movegen = movegen_for(rules)
    groups = movegen.successors(key_of(position))
    assert sorted(key for group in groups for key in group) == sorted(after)
    for group in groups:
        assert len({(counts(key), hands(key), movegen.ending(key)) for key in group}) <= 1


@given(games(rules=family_rules()))
def test_successors_and_endings_are_those_of_the_plain_rules(game):
    rules = game.rules
    for position in game.positions[-6:]:
        ending = Result.DRAW if not rules.empty(position) else None
        ending = Result.LOSS if rules.why_lost(position) else ending
        assert movegen_for(rules).ending(key_of(position)) is ending
        if ending is None:
            check_successors(rules, position)


def test_successors_carry_both_sides_barred_steps():
    barred = set()
    for seed in range(30):
        game = Game(rules=Morabaraba())
        while not game.outcome():
            check_successors(game.rules, position := game.position)
            barred.add(
                tuple(bool(position.barred(s)) for s in (position.turn, position.turn.opponent))
            )
            game.play(choose_move(game, 1 + seed % 2, seed))
    assert len(barred) >= 3
