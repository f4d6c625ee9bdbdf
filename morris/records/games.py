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


def split_games(text: str, line: int, *, follows_game: bool) -> Iterator[list[Token] | None]:
    """Yield each game's tokens, and None for a pause, so that the page hears of a long file.

    A game ends with its result, or before new tags, a position, a link or a new move 1.
    """
    game: list[Token] = []
    # A game waits for the next one to begin, since the file may end in remarks on it.
    ended: list[Token] = []
    moves, tags, unpaused = MoveList(follows_game=follows_game), set[str | None](), 0
    for phrase in phrases(tokens(text, line)):
        unpaused += len(phrase)
        if unpaused >= _TOKENS_TO_A_PAUSE:
            unpaused = 0
            yield None
        for token in Line(phrase, moves, text).parts():
            if _begins_another(token, moves, tags):
                yield game
                game, moves, tags = [], MoveList(), set()
            if token.kind is Kind.COLON or (token.kind is Kind.RESULT and not moves.begun):
                continue
            game.append(token)
            moves.add(token)
            tags.add(_tag_name(token))
            if ended and moves.begun:
                yield ended
                ended = []
            if moves.count > _MOST_STEPS:
                yield game
                return
            if token.kind in (Kind.RESULT, Kind.LINK):
                ended, game, moves, tags = game, [], MoveList(follows_game=True), set()
    if ended:
        yield ended + [token for token in game if _is_worth_a_warning(token, ended[-1])]
    elif moves.begun or any(token.kind is Kind.DOUBT for token in game):
        yield game


def _begins_another(token: Token, moves: MoveList, tags: set[str | None]) -> bool:
    """Tell whether a token belongs to the game after the one with these moves and tags."""
    if name := _tag_name(token):
        return moves.count > 0 or name in tags
    if token.kind is Kind.NUMBER and number_of(token) == 1 and moves.count:
        return moves.number > 1 or moves.remarked or ("FEN" in tags and not moves.number)
    if token.kind is Kind.FOREIGN:
        return moves.count > 0
    return token.kind is Kind.LINK and moves.begun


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
