"""Solve the games exactly, and look positions up in the solutions."""
