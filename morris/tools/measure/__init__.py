"""Measure players and the coach: by matches, by exams, and against the solution."""
