"""Markdown or plain text in, typeset pages out. Knows no game."""
