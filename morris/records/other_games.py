"""Signs of another game or another program, so that a refusal can name the true cause."""

import re
from collections.abc import Mapping, Sequence

from morris.board import STANDARD_BOARD, point_set
from morris.errors import ErrorCode, MorrisError
from morris.game import Game
from morris.records.tokens import Kind, Token
from morris.rules import DEFAULT_RULES, PIECES, Move, Rules

CHESS_MOVE = re.compile(r"(?:[KQRBN][a-h]?x?|[a-h]x)[a-h][1-8][+#]?|O-O(?:-O)?")

# Sanmill's bug reports list its settings. Another board is another game, whatever the moves;
# another rule matters only where a move breaks ours.
_BOARD_SETTING = re.compile(r"\b(?:PiecesCount = [0-9]+|HasDiagonalLines = (?:true|false))")
_RULE_SETTING = re.compile(
    r"\b(?:May(?:Only|Move|Remove)[A-Za-z]{1,40}|HasBannedLocations|IsDefenderMoveFirst) = true"
    r"|\b(?:FlyPiece|PiecesAtLeast)Count = (?!3\b)[0-9]+"
    r"|\b(?:StalemateAction|MillFormationActionInPlacingPhase) = [1-9]"
)
_DIAGONALS = [point_set((corner, corner + 8, corner + 16)) for corner in (0, 2, 4, 6)]


def other_setting(titles: str, rules: Rules, *, after_fault: bool) -> MorrisError | None:
    """Return the error for the first of Sanmill's settings that departs from these rules."""
    ours = (
        f"PiecesCount = {rules.pieces}",
        f"HasDiagonalLines = {'true' if _DIAGONALS[0] in rules.board.mills else 'false'}",
        f"MayMoveInPlacingPhase = {'false' if rules.places_first else 'true'}",
    )
    for setting in _BOARD_SETTING.findall(titles) + _RULE_SETTING.findall(titles) * after_fault:
        if setting not in ours:
            return MorrisError(ErrorCode.OTHER_RULES, setting=setting[:60])
    return None


def cause_in_words(
    tokens: Sequence[Token], tags: Mapping[str, str], rules: Rules
) -> MorrisError | None:
    """Return an error that names another game, if the record's words or tags show one."""
    if any(token.kind is Kind.WORD and CHESS_MOVE.fullmatch(token.text) for token in tokens):
        return MorrisError(ErrorCode.CHESS)
    titles = "\n".join(token.text for token in tokens if token.kind is Kind.PROSE)
    if error := other_setting(titles, rules, after_fault=True):
        return error
    game_type = tags.get("GameType", "70")
    if tags.get("Site") == "PlayOK" and game_type.split(",")[0] != "70":
        return MorrisError(ErrorCode.OTHER_GAME, name=f"GameType {game_type[:20]}")
    return None


def cause_on_board(game: Game, move: Move, code: str) -> str:
    """Return an illegal move's error code, or a better one if another game allows the move."""
    rules = game.rules
    if not rules.empty(game.position):
        return ErrorCode.GAME_OVER
    if code == ErrorCode.NOTHING_TO_REMOVE and rules.mill_wins:
        return ErrorCode.MILL_WINS
    if rules.board != STANDARD_BOARD:
        return code
    diagonal = next((line for line in _DIAGONALS if line >> move.target & 1), 0)
    pieces = game.position.mover | 1 << move.target
    if move.source is not None:
        pieces &= ~(1 << move.source)
        along = diagonal >> move.source & 1 and abs(move.source - move.target) == 8
        if code == ErrorCode.NOT_ADJACENT and along:
            return ErrorCode.DIAGONAL
    if code == ErrorCode.NO_MILL and diagonal and pieces & diagonal == diagonal:
        return ErrorCode.DIAGONAL
    has_placed_nine = (
        game.start == rules.start == DEFAULT_RULES.start and len(game.moves) == 2 * PIECES
    )
    if code == ErrorCode.HAND_EMPTY and has_placed_nine:
        return ErrorCode.TENTH_PIECE
    return code
