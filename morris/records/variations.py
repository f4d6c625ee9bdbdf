"""Plays a game's variations into its tree, once the main line is known."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from morris.errors import ErrorCode, MorrisError
from morris.records.brackets import Bracket, take_apart
from morris.records.limits import LARGEST_TREE, LONGEST_GAME
from morris.records.move_list import STEPS
from morris.records.numbering import Numbering, has_ellipsis, number_of
from morris.records.pgn import parse_comment
from morris.records.remarks import is_variation
from morris.records.spelling import Spelling, as_written, not_a_move
from morris.records.tokens import Kind, Token
from morris.rules import Move, Side
from morris.tree import GameTree

_OPENER = Token(Kind.BRACKET, "(", 0, 0)
_QUOTING = (ErrorCode.NOT_A_MOVE, ErrorCode.STRAY_REMOVAL)


class _Turn:
    """Whatever stands in a move's place, with the number before it and what follows it."""

    def __init__(self, step: Token, number: Token | None) -> None:
        self.step, self.number = step, number
        self.removal: Token | None = None
        self.mark = ""
        self.comments: list[str] = []
        self.brackets: list[Bracket] = []


class Variations:
    """Adds to a tree that holds only the main line. A move that is there already is followed."""

    def __init__(self, tree: GameTree, spelling: Spelling, numbering: Numbering) -> None:
        self.tree, self.spelling, self.numbering = tree, spelling, numbering
        self.board, self.names = tree.rules.board, spelling.names(tree.rules.board)
        self.steps = (Kind.STEP,) if spelling.lettered else STEPS
        self.last = len(tree.nodes) - 1
        # A repeated variation may repeat its comments, so these are ordered sets.
        self.comments: dict[int, dict[str, None]] = defaultdict(dict)
        self.starting_comments: dict[int, dict[str, None]] = defaultdict(dict)

    def read(self, brackets: Iterable[tuple[int, Token]]) -> Iterator[MorrisError | Token | None]:
        """Add each variation at its ply. Yield warnings, brackets of prose, and None to pause."""
        try:
            for ply, token in brackets:
                waiting = [(ply, take_apart(token))] if ply <= self.last else []
                while waiting:
                    nested: list[tuple[int, Bracket]] = []
                    yield from self._read_one(*waiting.pop(), nested)
                    waiting += reversed(nested)
        except MorrisError as too_large:
            yield too_large
        self._join_comments()

    def _read_one(
        self, replaced: int, bracket: Bracket, nested: list[tuple[int, Bracket]]
    ) -> Iterator[MorrisError | Token | None]:
        own = [part for part in bracket.parts if isinstance(part, Token)]
        if not is_variation(own, self.names, lettered=self.spelling.lettered):
            yield bracket.token()
            return
        opening, *turns = self._turns(bracket)
        yield from map(Bracket.token, opening.brackets)
        at, numbering = self.tree.nodes[replaced].parent, None
        for place, turn in enumerate(turns):
            try:
                if turn.number and turn.step.kind in self.steps:
                    numbering = numbering or self.numbering.branch()
                    # Sanmill miscounts after a removal, so only the outermost's first is exact.
                    self._check_number(turn.number, at, numbering, not (place or bracket.start))
                move = self._move(turn, at, None if place else replaced)
                at = self._follow(at, move, is_last=place == len(turns) - 1)
            except MorrisError as error:
                error.details.setdefault("line", turn.step.line)
                if error.code == ErrorCode.TREE_TOO_LARGE:
                    raise
                yield self._cut_short(error, turn, self.tree.nodes[at].ply + 1)
                return
            node = self.tree.nodes[at]
            node.mark = node.mark or turn.mark
            if not place:
                self.starting_comments[at] |= dict.fromkeys(opening.comments)
            self.comments[at] |= dict.fromkeys(turn.comments)
            nested += [(at, inner) for inner in turn.brackets]
            yield None

    def _turns(self, bracket: Bracket) -> list[_Turn]:
        """Group a bracket into turns. The first has no move, and holds what precedes the moves."""
        turns, number = [_Turn(_OPENER, None)], None
        for part in bracket.parts:
            turn = turns[-1]
            if isinstance(part, Bracket):
                turn.brackets.append(part)
            elif self.spelling.is_bracket(part):
                turn.brackets.append(take_apart(part))
            elif part.kind is Kind.COMMENT:
                turn.comments += filter(None, [parse_comment(part.text)])
            elif part.kind is Kind.REMOVAL and turn.step.kind in STEPS and not turn.removal:
                turn.removal, number = part, None
            elif self._is_number(part) and not number:
                number = part
            elif part.kind not in (Kind.RESULT, Kind.COLON):
                turns.append(_Turn(part, number))
                number = None
            turns[-1].mark = turns[-1].mark or part.mark
        if number and number.kind is Kind.DIGITS:
            turns.append(_Turn(number, None))
        return turns

    def _is_number(self, token: Token) -> bool:
        is_bare = self.spelling.lettered and token.kind is Kind.DIGITS and token.text.isdigit()
        return is_bare or token.kind is Kind.NUMBER

    def _move(self, turn: _Turn, at: int, replaced: int | None) -> Move:
        step, nodes = turn.step, self.tree.nodes
        if step.kind is Kind.REMOVAL and replaced and (move := nodes[replaced].move):
            # Sanmill takes a removal for a move of its own: `f6xd2 (xf4)`.
            return move._replace(removed=self.spelling.points(step, self.board)[0])
        if step.kind is Kind.FAULT:
            raise MorrisError(step.text)
        if step.kind not in self.steps:
            raise not_a_move(step, nodes[at].ply + 1)
        return self.spelling.move(step, turn.removal, self.board)

    def _check_number(self, number: Token, at: int, numbering: Numbering, exact: bool) -> None:
        """Refuse a move number that shows a lost move, or a line meant to branch off elsewhere."""
        start, node = self.tree.nodes[0].position, self.tree.nodes[at]
        if has_ellipsis(number) and node.position.turn is Side.WHITE:
            raise MorrisError(ErrorCode.WRONG_NUMBER, number=number_of(number))
        removals = sum(start.count(side) - node.position.count(side) for side in Side)
        numbering.check(number, node.ply, removals, exact=exact)

    def _follow(self, at: int, move: Move, *, is_last: bool) -> int:
        nodes = self.tree.nodes
        for child in nodes[at].variations:
            # Moves after the game's last would lengthen the game, so they follow a copy of it.
            if nodes[child].move == move and (is_last or child != self.last):
                return child
        if nodes[at].ply == LONGEST_GAME:
            raise MorrisError(ErrorCode.GAME_TOO_LONG, longest=LONGEST_GAME)
        if len(nodes) > LARGEST_TREE:
            raise MorrisError(ErrorCode.TREE_TOO_LARGE, largest=LARGEST_TREE)
        return self.tree.add_variation(at, move)

    def _cut_short(self, error: MorrisError, turn: _Turn, number: int) -> MorrisError:
        details = error.details | {"turn": number, "variation": True}
        if turn.step.kind in (*STEPS, Kind.REMOVAL) and error.code not in _QUOTING:
            details["move"] = as_written(turn.step, turn.removal)
        return MorrisError(error.code, **details)

    def _join_comments(self) -> None:
        nodes = self.tree.nodes
        for index, after in self.comments.items():
            node, before = nodes[index], self.starting_comments[index]
            if nodes[node.parent].variations[0] == index:
                # No variation begins with this move, so nothing can stand before it.
                after, before = before | after, {}
            node.starting_comment = " ".join(before)
            node.comment = " ".join({node.comment: None} | after).strip()
