"""The coach: lessons, puzzles, hints and review."""
