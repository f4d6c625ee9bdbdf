"""The coach: hints, warnings and review."""
