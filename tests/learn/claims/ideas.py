"""What lessons and puzzles say of a move in the same or like words."""

from tests.learn.claims.board import (
    NEIGHBOURS,
    flies,
    in_mills,
    mill_points,
    pairs,
    slides,
    turns_of,
)


def has_most_room(turn):
    """No move leaves a better balance of slides, unless a mill is at stake in it."""
    calm = (each for each in turn.rivals if not each.takes and each.allows <= turn.allows)
    return all(each.room <= turn.room for each in calm)


def threatens_twice(turn):
    """Two threats, of which no reply meets both."""
    return len(turn.threats) > 1 and turn.is_sure_of_mill


def takes_best_piece(turn):
    """In the lesson's order: what the other side needs, what stops the next mill, and room."""

    def worth(each):
        return -len(each.allows), each.is_sure_of_mill, each.room

    worths = [worth(each) for each in turn.rivals if each.takes]
    return turn.takes and min(worths) < worth(turn) == max(worths)


def opens_safely(turn):
    return turn.opens and all(each.move.target != turn.move.source for each in turn.replies)


def runs(turn):
    """Whether a piece slides from one mill into another."""
    return turn.takes and turn.leaves_mill and turn.move.target in NEIGHBOURS[turn.move.source]


def runners(turn):
    """Return the slides from one mill into another that a move has ready."""
    return [each.move for each in turns_of(turn.after, turn.me) if runs(each)]


def guards(turn):
    """The other side has a mill, and no safe way to open it."""
    return bool(in_mills(turn.after, turn.foe)) and not any(map(opens_safely, turn.replies))


def leaves_only_bad_moves(turn):
    """Nothing is threatened, so it is having to move that lets a mill be closed."""
    return not turn.threats and turn.is_sure_of_mill


def waits_to_take(turn):
    """A piece could be taken, which would let the other side fly. This readies a second mill."""
    lets_fly = any(each.takes and flies(each.after, turn.foe) for each in turn.rivals)
    return lets_fly and not turn.takes and len(turn.threats) > 1


def has_harmless_block(turn):
    """There is a threat, and each block leaves a mill to close, or else makes no two in a line."""
    blocks = [each for each in turn.replies if each.blocks]
    return (
        bool(blocks)
        and not turn.allows
        and all(b.allows or not pairs(b.after, b.me) for b in blocks)
    )


def gains_room(turn):
    return slides(turn.after, turn.me) > slides(turn.before, turn.me)


def takes_room(turn):
    return slides(turn.after, turn.foe) < slides(turn.before, turn.foe)


def is_calm(position):
    """No mill needs closing or blocking."""
    return not mill_points(position, position.turn) | mill_points(position, position.turn.opponent)
