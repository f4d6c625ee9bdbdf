"""Lessons and puzzles, and how a player is getting on."""
