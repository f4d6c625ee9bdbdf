"""Where players are measured: against each other, and on exams. Not sent to browsers."""
