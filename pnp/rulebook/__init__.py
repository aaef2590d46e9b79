"""Turns Markdown or plain text into typeset pages. It knows nothing of either game."""

# The largest text that a user may give.
LIMIT_MB = 5
