"""Markdown or plain text in, typeset pages out. Knows no game."""

# The largest text that a user may give.
LIMIT_MB = 5
