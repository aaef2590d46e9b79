"""The puzzle book, the worksheets, and the kit's page of puzzles."""
