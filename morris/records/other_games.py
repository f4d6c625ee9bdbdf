"""Signs of another game or another program, so that a refusal can name the true cause."""

import re
from collections.abc import Mapping, Sequence

from morris.board import point_set
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.records.tokens import FOREIGN_FORMATS, Kind, Token
from morris.rules import PIECES, START, Move

CHESS_MOVE = re.compile(r"(?:[KQRBN][a-h]?x?|[a-h]x)[a-h][1-8][+#]?|O-O(?:-O)?")

_VARIANTS = re.compile(
    r"\b(?:three|five|six|seven|ten|eleven|twelve|[3567]|1[012])\W?m[ae]n"
    r"|morabaraba|lasker|filja|dooz|chess|checkers|draughts",
    re.IGNORECASE,
)
# Sanmill's bug reports list its settings. Another board is another game, whatever the moves;
# another rule matters only where a move breaks ours.
_OTHER_BOARD = re.compile(r"\bPiecesCount = (?!9\b)[0-9]+|\bHasDiagonalLines = true")
_OTHER_RULE = re.compile(
    r"\b(?:May(?:Only|Move|Remove)[A-Za-z]{1,40}|HasBannedLocations|IsDefenderMoveFirst) = true"
    r"|\b(?:FlyPiece|PiecesAtLeast)Count = (?!3\b)[0-9]+"
    r"|\b(?:StalemateAction|MillFormationActionInPlacingPhase) = [1-9]"
)
_DIAGONALS = [point_set((corner, corner + 8, corner + 16)) for corner in (0, 2, 4, 6)]


def refuse_other_variant(variant: str) -> None:
    """Only a name that we know is believed: `Custom` often hides a standard game."""
    if _VARIANTS.search(variant):
        raise MorrisError(ErrorCode.OTHER_GAME, name=variant[:60])


def refuse_other_board(title: str) -> None:
    if found := _OTHER_BOARD.search(title):
        raise MorrisError(ErrorCode.OTHER_RULES, setting=found[0][:60])


def refuse_foreign_format(text: str) -> None:
    for name, pattern in FOREIGN_FORMATS.items():
        if re.match(pattern, text, re.IGNORECASE):
            raise MorrisError(ErrorCode.FOREIGN_FORMAT, name=name)


def cause_in_words(tokens: Sequence[Token], tags: Mapping[str, str]) -> MorrisError | None:
    """Why a game could not be read, if its words or its tags are another game's."""
    if any(token.kind is Kind.WORD and CHESS_MOVE.fullmatch(token.text) for token in tokens):
        return MorrisError(ErrorCode.CHESS)
    titles = "\n".join(token.text for token in tokens if token.kind is Kind.PROSE)
    if found := _OTHER_BOARD.search(titles) or _OTHER_RULE.search(titles):
        return MorrisError(ErrorCode.OTHER_RULES, setting=found[0][:60])
    game_type = tags.get("GameType", "70")
    if tags.get("Site") == "PlayOK" and game_type.split(",")[0] != "70":
        return MorrisError(ErrorCode.OTHER_GAME, name=f"GameType {game_type[:20]}")
    return None


def cause_on_board(game: Game, move: Move, code: str) -> str:
    """The code for an illegal move, or a better one if another board would allow it."""
    diagonal = next((line for line in _DIAGONALS if line >> move.target & 1), 0)
    pieces = game.position.mover | 1 << move.target
    if move.source is not None:
        pieces &= ~(1 << move.source)
        along = diagonal >> move.source & 1 and abs(move.source - move.target) == 8
        if code == ErrorCode.NOT_ADJACENT and along:
            return ErrorCode.DIAGONAL
    if code == ErrorCode.NO_MILL and diagonal and pieces & diagonal == diagonal:
        return ErrorCode.DIAGONAL
    if code == ErrorCode.HAND_EMPTY and game.start == START and len(game.moves) == 2 * PIECES:
        return ErrorCode.TENTH_PIECE
    return code
