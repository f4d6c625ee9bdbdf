"""Plays the tokens of each game through the rules."""

from collections.abc import Generator, Iterator

from morris.errors import ErrorCode, MorrisError, check_type
from morris.family import FAMILY
from morris.game import Game
from morris.notation import as_rules, checked_start, parse_rules, write_result, write_rules
from morris.records.brackets import tokens_in
from morris.records.games import split_games
from morris.records.limits import DEEPEST_VARIATION, LONGEST_GAME
from morris.records.link import parse_link
from morris.records.numbering import Numbering, number_of
from morris.records.other_games import cause_in_words, cause_on_board, other_setting
from morris.records.pgn import parse_comment, parse_tag, split_clock
from morris.records.record import Record, is_final, termination
from morris.records.remarks import POINT_OR_BOARD, is_variation
from morris.records.sanmill import parse_any_position
from morris.records.spelling import LONGEST_QUOTE, Spelling, as_written, not_a_move
from morris.records.text import plain_text
from morris.records.tokens import BOARD, Kind, Token, tokens
from morris.records.variant import as_game, named_rules
from morris.records.variations import Variations
from morris.rules import DEFAULT_RULES, Position, Rules

_LONGEST_REMARK = 120
_MOST_WARNINGS = 10
_MOST_WARNINGS_OF_MOVES = 100
_MOVES_TO_A_PAUSE = 200
_MARKED = (Kind.STEP, Kind.DIGITS, Kind.REMOVAL, Kind.COMMENT, Kind.BRACKET)
_PAST_A_LIMIT = (ErrorCode.GAME_TOO_LONG, ErrorCode.VARIATIONS_TOO_DEEP)


def read_records(source: bytes | str, rules: Rules | str = DEFAULT_RULES) -> Iterator[Record]:
    """Yield each game of a file, in any known format. `rules` hold where a game names none.

    A game with a fault comes as far as it could be read. If it is legal as other games of the
    family, the fault's `fits` has their rules. A file with no game in it raises.
    """
    check_type(source, (bytes, bytearray, str), "a record's text or bytes")
    number, rules = 0, as_rules(rules)
    for number, game in enumerate(filter(None, games_in(plain_text(source), rules=rules)), 1):
        yield from filter(None, read_game_tokens(game, number, rules))
    if not number:
        raise MorrisError(ErrorCode.NO_GAME)


def games_in(
    text: str, line: int = 1, skip: int = 0, rules: Rules = DEFAULT_RULES
) -> Iterator[list[Token] | None]:
    """Yield each game's tokens, and None for a pause. The text may begin after `skip` games."""
    for game in split_games(text, line, follows_game=skip > 0):
        yield from _apart_from_position(game, rules) if game else [None]


def read_game_tokens(
    game: list[Token], number: int, rules: Rules = DEFAULT_RULES
) -> Iterator[Record | None]:
    """Read one game, yielding None at each pause and then its record."""
    reader = _Reader(game, rules)
    record = yield from reader.record()
    if record.fault and (fits := (yield from reader.other_games())):
        record.fault.details["fits"] = " ".join(write_rules(one) or one.name for one in fits)
    for error in (*record.warnings, record.fault):
        if error and number > 1:
            error.details["game"] = number
    yield record


def _apart_from_position(game: list[Token], rules: Rules) -> Iterator[list[Token] | None]:
    """Yield the game, split in two if its moves start from the empty board, not its position."""
    kinds = [token.kind for token in game]
    if Kind.POSITION in kinds and Kind.NUMBER in kinds[kinds.index(Kind.POSITION) :]:
        cut = kinds.index(Kind.NUMBER, kinds.index(Kind.POSITION))
        joined = _Reader(game, rules)
        if joined.fault and not (yield from joined.other_games()):
            apart = _Reader(game[cut:], rules)
            if len(apart.game.moves) > len(joined.game.moves) + bool(apart.fault):
                yield from (game[:cut], game[cut:])
                return
    yield game


class _Reader:
    """A game's main line, which is read at once, as far as its first `fault`."""

    def __init__(self, game: list[Token], rules: Rules) -> None:
        self.tokens = game
        self.game = Game(rules=rules)
        self.names_its_game = False
        self.tags: dict[str, str] = {}
        self.comments: dict[int, list[str]] = {}
        self.clocks: dict[int, float] = {}
        self.marks: dict[int, str] = {}
        self.variations: list[tuple[int, Token]] = []
        self.result: Token | None = None
        self.warnings: list[MorrisError] = []
        self.numbering = Numbering(self.game)
        self.removals = 0
        # A step waits for the next one, since its removal may stand alone.
        self.step: Token | None = None
        self.previous, self.has_ended = game[0]._replace(kind=Kind.WORD), False
        # Prose is skipped above and under the moves. Among them, it may be a mistyped one.
        self.prose: list[Token] = []
        self.spelling = Spelling(game)
        self.dotted = any(token.kind is Kind.NUMBER for token in game)
        self.fault = None
        try:
            self._take_header()
            for token in game:
                self._take(token)
            self._finish()
        except MorrisError as error:
            self.fault = cause_in_words(game, self.tags, self.game.rules) or error
            self.fault.details["line"] = error.details.get("line", self.previous.line)

    def record(self) -> Generator[None, None, Record]:
        """Add the marks and variations. The main line has first claim on the tree's size."""
        comments, tree = {ply: " ".join(texts) for ply, texts in self.comments.items()}, None
        if self.marks or self.variations:
            tree = Record(self.game, comments=comments).tree()
            for node in tree.nodes[1:]:
                node.mark = self.marks.get(node.ply, "")
            variations = Variations(tree, self.spelling, self.numbering)
            for count, left_out in enumerate(variations.read(self.variations), 1):
                if isinstance(left_out, Token):
                    self._skip(left_out)
                elif left_out and (
                    len(self.warnings) < _MOST_WARNINGS_OF_MOVES
                    or left_out.code == ErrorCode.TREE_TOO_LARGE
                ):
                    self.warnings.append(left_out)
                if count % _MOVES_TO_A_PAUSE == 0:
                    yield None
            comments |= tree.comments()
        result = self.result.text if self.result and not self.fault else "*"
        clocks = {ply: left for ply, left in self.clocks.items() if ply <= len(self.game.moves)}
        warnings = tuple(self.warnings)
        return Record(self.game, self.tags, comments, result, warnings, self.fault, tree, clocks)

    def other_games(self) -> Generator[None, None, list[Rules]]:
        """Return the related games in which the main line is legal, unless the record names one."""
        fault, fitting = self.fault, list[Rules]()
        if not fault or self.names_its_game or fault.code in _PAST_A_LIMIT:
            return fitting
        for rules in (as_game(name, self.game.rules) for name in FAMILY):
            if rules != self.game.rules and _Reader(self.tokens, rules).fits(instead_of=fault):
                fitting.append(rules)
            yield None
        return fitting

    def fits(self, instead_of: MorrisError) -> bool:
        """Tell whether the main line is legal, if perhaps with its last removal still due."""
        if self.fault and self.fault.code == ErrorCode.MUST_REMOVE and self.has_ended:
            return self.fault != instead_of
        return not self.fault

    def _take_header(self) -> None:
        """Read the tags and set the rules first, since tags may stand below the position."""
        lines: dict[str, int] = {}
        for token in self.tokens:
            if token.kind is Kind.TAG:
                name, value = parse_tag(token.text)
                self.tags[name], lines[name] = value, token.line
        if rules := named_rules(self.tags, lines, self.game.rules):
            self._begin(rules, is_named=True)
        elif self.spelling.by_ring_names and self.game.rules.name == DEFAULT_RULES.name:
            self._begin(as_game("morabaraba", self.game.rules))

    def _begin(self, rules: Rules, start: Position | None = None, is_named: bool = False) -> None:
        self.names_its_game |= is_named
        self.game = Game(rules=rules, start=start)
        self.numbering = Numbering(self.game)

    def _take(self, token: Token) -> None:
        kind = token.kind
        if kind is Kind.DIGITS and self.spelling.lettered:
            kind = Kind.NUMBER if self._is_bare_number(token) else Kind.WORD
        elif self.spelling.is_bracket(token):
            kind = Kind.BRACKET
        self.previous, self.has_ended = token, kind is Kind.RESULT
        match kind:
            case Kind.STEP | Kind.DIGITS:
                self._play()
                self._refuse_prose()
                self.step = token
            case Kind.REMOVAL if self.step:
                self._play(removal=token)
            case Kind.NUMBER:
                self._take_number(token)
            case Kind.COMMENT:
                self._take_comment(token)
            case Kind.TAG:
                self._take_tag(*parse_tag(token.text), token)
            case Kind.POSITION | Kind.FOREIGN:
                self._take_tag("FEN", token.text, token)
            case Kind.LINK:
                self._take_link(token)
            case Kind.RESULT:
                self._play()
                self._take_result(token)
            case Kind.PROSE if not self._plies:
                if error := other_setting(token.text, self.game.rules, after_fault=False):
                    raise error
            case Kind.PROSE | Kind.DOUBT:
                self.prose.append(token)
            case Kind.BRACKET | Kind.REMARK | Kind.FENCE:
                self._take_aside(token)
            case Kind.FAULT:
                self._play()
                raise MorrisError(token.text, deepest=DEEPEST_VARIATION)
            case _:
                self._play()
                self._refuse_prose()
                raise not_a_move(token, self._plies + 1)
        if token.mark and kind in _MARKED:
            self.marks.setdefault(self._plies, token.mark)

    @property
    def _plies(self) -> int:
        return len(self.game.moves) + (self.step is not None)

    def _is_bare_number(self, token: Token) -> bool:
        """Tell whether digits are a move number with no dot, not a move that lost its letter."""
        if not token.text.isdigit() or self.previous.kind in (Kind.NUMBER, Kind.DIGITS):
            return False
        last = self.numbering.last
        return not (self.dotted and int(token.text) == last) if last else not self._plies

    def _take_number(self, token: Token) -> None:
        if number_of(token) == 1 and not self._plies:
            self._skip_titles()
        try:
            self.numbering.check(token, self._plies, self.removals)
        except MorrisError as error:
            self._play()
            self._refuse_prose()
            error.details["turn"] = self._plies + 1
            raise

    def _take_comment(self, token: Token) -> None:
        text, left = split_clock(parse_comment(token.text))
        if left is not None:
            self.clocks[self._plies] = left
        if text:
            self.comments.setdefault(self._plies, []).append(text)

    def _take_aside(self, token: Token) -> None:
        names, lettered = self.spelling.names(self.game.rules.board), self.spelling.lettered
        may_vary = self._plies and self.spelling.is_bracket(token)
        if may_vary and is_variation(tokens_in(token), names, lettered=lettered):
            self.variations.append((self._plies, token))
        elif token.kind is not Kind.FENCE and (
            self._plies or "FEN" in self.tags or POINT_OR_BOARD.search(token.text)
        ):
            self._skip(token)

    def _take_tag(self, name: str, value: str, token: Token) -> None:
        self.tags[name] = value
        self._skip_titles()
        if name == "FEN" and value:
            rules = self.game.rules
            self._begin(rules, checked_start(parse_any_position(value, rules), rules))
        elif name == "Result" and value not in ("", "?", "-"):
            said = list(tokens(value))
            if [word.kind for word in said] == [Kind.RESULT]:
                self._take_result(token._replace(text=said[0].text))
            else:
                quoted = value[:LONGEST_QUOTE]
                self.warnings.append(
                    MorrisError(ErrorCode.UNKNOWN_RESULT, text=quoted, line=token.line)
                )
        elif BOARD.search(value):
            self._skip(token)

    def _take_link(self, link: Token) -> None:
        fields = parse_link(link.text)
        self._skip_titles()
        if "rules" in fields:
            self._begin(parse_rules(fields["rules"]), is_named=True)
        self.tags |= termination(fields.get("reason"))
        for field, tag in (("rules", "Rules"), ("from", "FEN"), ("result", "Result")):
            if field in fields:
                self._take_tag(tag, fields[field], link)
        for token in tokens(fields["game"].replace(",", " ")):
            is_move = token.kind in (Kind.STEP, Kind.REMOVAL)
            self._take(link._replace(kind=token.kind if is_move else Kind.WORD, text=token.text))

    def _take_result(self, token: Token) -> None:
        if token.text == "*":
            return
        ends = (token.text[0], token.text[-1])
        result = {("1", "0"): "1-0", ("0", "1"): "0-1"}.get(ends, "1/2-1/2")
        if self.result and self.result.text != result:
            if not self._final_result():
                raise MorrisError(
                    ErrorCode.CONFLICTING_RESULTS, first=self.result.text, second=result
                )
            self._check_result()
        self.result = token._replace(text=result)

    def _play(self, removal: Token | None = None) -> None:
        """Play the step that waits, if one does."""
        step, self.step = self.step, None
        if not step:
            return
        written = as_written(step, removal)
        place: dict[str, str | int] = {"line": step.line, "turn": self._plies + 1, "move": written}
        try:
            if self._plies == LONGEST_GAME:
                raise MorrisError(ErrorCode.GAME_TOO_LONG, longest=LONGEST_GAME)
            move = self.spelling.move(step, removal, self.game.rules.board)
        except MorrisError as error:
            raise MorrisError(error.code, **error.details, **place) from None
        try:
            self.game.play(move, past_draw=True)
        except MorrisError as error:
            raise MorrisError(cause_on_board(self.game, move, error.code), **place) from None
        self.removals += removal is not None

    def _refuse_prose(self) -> None:
        if self.prose:
            raise not_a_move(self.prose[0], self._plies + 1)

    def _skip_titles(self) -> None:
        """Drop the titles read so far, and warn of any that has a board or several points."""
        for title in self.prose:
            if len(POINT_OR_BOARD.findall(title.text)) > 1 or BOARD.search(title.text):
                self._skip(title)
        self.prose = []

    def _skip(self, token: Token) -> None:
        most = _MOST_WARNINGS_OF_MOVES if POINT_OR_BOARD.search(token.text) else _MOST_WARNINGS
        if len(self.warnings) < most:
            text = " ".join(token.text[:_LONGEST_REMARK].split())
            text += "…" * (len(token.text) > _LONGEST_REMARK)
            self.warnings.append(MorrisError(ErrorCode.WORDS_SKIPPED, text=text, line=token.line))

    def _finish(self) -> None:
        self.has_ended = True
        self._play()
        if self.spelling.may_be_ring_names and not self.spelling.by_ring_names:
            self.warnings.append(MorrisError(ErrorCode.MAY_BE_RING_NAMES))
        if not (self._plies or "FEN" in self.tags):
            self._refuse_prose()
            if not any(token.kind in (Kind.RESULT, Kind.LINK) for token in self.tokens):
                raise MorrisError(ErrorCode.NO_MOVES, line=self.tokens[-1].line)
        for remark in self.prose:
            self._skip(remark)
        self._check_result()

    def _final_result(self) -> str | None:
        outcome = self.game.outcome()
        return write_result(outcome) if outcome and is_final(outcome) else None

    def _check_result(self) -> None:
        shown = self._final_result()
        if shown and self.result and self.result.text != shown:
            stated, line = self.result.text, self.result.line
            is_full = shown == "1/2-1/2"
            code = ErrorCode.FULL_BOARD_WON if is_full else ErrorCode.WRONG_RESULT
            self.warnings.append(MorrisError(code, stated=stated, shown=shown, line=line))
