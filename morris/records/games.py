"""Where one game of a file ends and the next begins."""

from collections.abc import Iterator

from morris.records.limits import LONGEST_GAME
from morris.records.move_list import PROSE, MoveList
from morris.records.numbering import number_of
from morris.records.pgn import parse_tag
from morris.records.remarks import ENDING_WORD, POINT_OR_BOARD, Line, phrases
from morris.records.tokens import Kind, Token, tokens

# A turn has one step, and at most one number without a dot: this many are surely too many.
_MOST_STEPS = 2 * LONGEST_GAME + 2
_TOKENS_TO_A_PAUSE = 200


class _Draft:
    """The tokens of one game, so far."""

    def __init__(self, *, follows_game: bool = False) -> None:
        self.tokens: list[Token] = []
        self.tag_names: set[str] = set()
        self.moves = MoveList(follows_game=follows_game)

    def add(self, token: Token) -> None:
        self.tokens.append(token)
        self.moves.add(token)
        if name := _tag_name(token):
            self.tag_names.add(name)

    def ends_before(self, token: Token) -> bool:
        moves = self.moves
        if name := _tag_name(token):
            return moves.count > 0 or name in self.tag_names
        if token.kind is Kind.NUMBER and number_of(token) == 1 and moves.count:
            after_position = "FEN" in self.tag_names and not moves.number
            return moves.number > 1 or moves.remarked or after_position
        if token.kind is Kind.FOREIGN:
            return moves.count > 0
        return token.kind is Kind.LINK and moves.begun


def split_games(text: str, line: int, *, follows_game: bool) -> Iterator[list[Token] | None]:
    """Yield each game's tokens, and None for a pause, so that the page hears of a long file.

    A game ends with its result, or before new tags, a position, a link or a new move 1.
    """
    draft, unpaused = _Draft(follows_game=follows_game), 0
    # A game waits for the next one to begin, since the file may end in remarks on it.
    ended: list[Token] = []
    for phrase in phrases(tokens(text, line)):
        unpaused += len(phrase)
        if unpaused >= _TOKENS_TO_A_PAUSE:
            unpaused = 0
            yield None
        for token in Line(phrase, draft.moves, text).parts():
            if draft.ends_before(token):
                yield draft.tokens
                draft = _Draft()
            if token.kind is Kind.COLON or (token.kind is Kind.RESULT and not draft.moves.begun):
                continue
            draft.add(token)
            if ended and draft.moves.begun:
                yield ended
                ended = []
            if draft.moves.count > _MOST_STEPS:
                yield draft.tokens
                return
            if token.kind in (Kind.RESULT, Kind.LINK):
                ended, draft = draft.tokens, _Draft(follows_game=True)
    if ended:
        yield ended + [token for token in draft.tokens if _is_worth_a_warning(token, ended[-1])]
    elif draft.moves.begun or any(token.kind is Kind.DOUBT for token in draft.tokens):
        yield draft.tokens


def _is_worth_a_warning(token: Token, end: Token) -> bool:
    """Tell whether text after a game names a point, or follows its result as in `1-0 for me`."""
    if token.kind in (*PROSE, Kind.BRACKET) and POINT_OR_BOARD.search(token.text):
        return True
    beside_result = token.kind in PROSE and end.kind is Kind.RESULT and token.line == end.line
    return beside_result and token.text[0].isalpha() and not ENDING_WORD.search(token.text)


def _tag_name(token: Token) -> str | None:
    if token.kind is Kind.POSITION:
        return "FEN"
    return parse_tag(token.text)[0] if token.kind is Kind.TAG else None
