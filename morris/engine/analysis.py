"""Multi-PV analysis, which the levels, hints and review share."""

from typing import NamedTuple

from morris.engine.draw_rules import Claim, game_after, has_time_to_beat, move_claim
from morris.engine.evaluation import LOGIT, WIN_THRESHOLD, chances
from morris.engine.packed import key_of
from morris.engine.parts import Parts, parts_for
from morris.engine.search import WIN, RootMove, mate_score, proven_value
from morris.engine.slices import Sliced
from morris.engine.tablebase import unbeaten
from morris.engine.values import Result, Value
from morris.game import Game
from morris.rules import Move, Position, Reason, Rules

LONGEST_LINE = 12
PATCH_BONUS = 6 * LOGIT
"""Enough to outweigh the nets, but not a draw by repetition or by a count of turns."""


def patch_bonus(move: Value | None, position: Value | None) -> int:
    """Favour the quickest win and shun a known loss, since the search does not read the patch."""
    if not move or (move.result is Result.WIN and move != position):
        return 0
    return PATCH_BONUS * move.result


class Rating(NamedTuple):
    """A move, for the side that makes it."""

    move: Move
    score: int
    expectation: float
    """The score to expect, from 0 for a loss to 1 for a win."""
    chances: tuple[float, float, float]
    """The chances of a loss, a draw and a win under best play."""
    claim: Claim | None
    """The value, if a table or a search reached the end. A search's plies are an upper bound."""
    line: tuple[Move, ...]
    """The principal variation, which begins with the move."""

    @property
    def value(self) -> Value | None:
        """The value, only where it is proven."""
        return self.claim.proof if self.claim else None


class Analyst:
    """Rates moves at a game's last position, or at a bare position, to which no draw rule applies.

    It keeps its transposition table from one position to the next, so each search helps the others.
    """

    def __init__(self, rules: Rules, parts: Parts | None = None) -> None:
        parts = parts or parts_for(rules)
        self.rules, self.tablebase = rules, parts.tablebase
        self.search, self._evaluator = parts.search_type(parts[:3]), parts.evaluator

    def rate(
        self,
        at: Game | Position,
        node_limit: int,
        multipv: int = 1,
        including: Move | None = None,
        among: list[Move] | None = None,
    ) -> Sliced[list[Rating]]:
        """Rate the best `multipv` moves in order, and then `including`, all at one depth."""
        game, position = (at, at.position) if isinstance(at, Game) else (None, at)
        self.search.heed(game)
        self.search.static_weight = self._evaluator.static_weight(key_of(position))
        moves = among or self.rules.legal_moves(position)
        extra = [including] if including else []
        known = self.tablebase.move_values(position, moves + extra)
        claims = {move: game and move_claim(game, move) for move in moves}
        contenders = unbeaten(moves, known | {m: each.value for m, each in claims.items() if each})
        # A move that the tablebase shows to be worse is searched only to fill the list.
        searched = (contenders if multipv <= max(1, len(contenders)) else moves) + extra
        root_moves = [
            RootMove(move, self.rules.play(position, move)) for move in dict.fromkeys(searched)
        ]
        own, limit = self.tablebase.value(position), self.search.nodes + node_limit
        for each in root_moves:
            each.full_window = each.move == including
            each.root_bonus = patch_bonus(known.get(each.move), own)
            each.root_bonus -= 0 if each.move in contenders else WIN
        for info in self.search.search_root(key_of(position), root_moves, multipv):
            yield
            # At depth 2 the first iteration is complete.
            if info.nodes >= limit and info.depth >= 2:
                break
        return [self.rating(at, move, score, known.get(move)) for move, score in info.scores]

    def rating(self, at: Game | Position, move: Move, score: int, known: Value | None) -> Rating:
        value = proven_value(score)
        if known and (known.plies is not None or not value):
            value, score = known, _clamped(score, known)
        line = self._principal_variation(at.position if isinstance(at, Game) else at, move)
        claim = value and Claim(value)
        if isinstance(at, Game):
            score, claim, line = _under_draw_rules(at, score, value, line)
        loss, draw, win = chances(score)
        if claim:
            loss, draw, win = (float(claim.value.result is result) for result in Result)
        return Rating(move, score, win + draw / 2, (loss, draw, win), claim, line)

    def _principal_variation(self, position: Position, move: Move | None) -> tuple[Move, ...]:
        line: dict[Position, Move] = {}
        while move and position not in line and len(line) < LONGEST_LINE:
            line[position] = move
            position = self.rules.play(position, move)
            move = self._expected_move(position)
        return tuple(line.values())

    def _expected_move(self, position: Position) -> Move | None:
        moves = self.rules.legal_moves(position)
        if after := self.search.best_child(key_of(position)):
            return next(move for move in moves if key_of(self.rules.play(position, move)) == after)
        value = self.tablebase.value(position)
        if not value or not value.plies:
            return None
        known = self.tablebase.move_values(position, moves)
        return next((move for move in known if known[move] == value), None)


def _under_draw_rules(
    game: Game, score: int, value: Value | None, line: tuple[Move, ...]
) -> tuple[int, Claim | None, tuple[Move, ...]]:
    """Return a move's score, claim and line, as the game's own draws leave them."""
    claim = move_claim(game, line[0], value)
    after = end = game_after(game, line[0])
    for reply in line[1:]:
        end = end if end.outcome() else game_after(end, reply)
    if claim and not claim.is_proven and end.outcome() == (None, Reason.NO_MILL):
        claim = Claim(Value(Result.DRAW), is_proven=False)
    if claim:
        is_cut_short = value and value.result is not claim.value.result
        score = 0 if is_cut_short else _clamped(score, Value(claim.value.result))
    elif not has_time_to_beat(after, after.position.turn if score > 0 else game.position.turn):
        score = LOGIT * score // (LOGIT + abs(score))
    return score, claim, tuple(end.moves[len(game.moves) :])


def _clamped(score: int, value: Value) -> int:
    """Return the score nearest to this one that agrees with a known value."""
    if value.result is Result.DRAW:
        return max(1 - WIN_THRESHOLD, min(WIN_THRESHOLD - 1, score))
    if value.plies is not None:
        return mate_score(value)
    return value.result * max(WIN_THRESHOLD, value.result * score)
