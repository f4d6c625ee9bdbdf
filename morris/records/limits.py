"""The most that a record may hold."""

LARGEST_FILE = 2 * 1024 * 1024
LONGEST_GAME = 2000
"""The most turns from the start, along the main line or any variation."""
LARGEST_TREE = 5000
"""The most moves, of the main line and all variations together."""
DEEPEST_VARIATION = LONGEST_GAME
"""A variation that we write branches off later than the one around it, so any tree fits."""
