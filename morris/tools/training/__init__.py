"""Make the engine's data from the solved tables: its nets, book, endgames and patch."""
