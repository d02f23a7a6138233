"""The use cases: writing commands, dealing puzzles, and opening and reading rooms."""
