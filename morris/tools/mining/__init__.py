"""Find puzzles, drills, traps and the second course's positions in the solution."""
