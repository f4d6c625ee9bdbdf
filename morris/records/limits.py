"""The most that a record may hold."""

LARGEST_FILE = 2 * 1024 * 1024
LONGEST_GAME = 2000
DEEPEST_VARIATION = 50
