"""The puzzle book, and the kit's page of puzzles."""
