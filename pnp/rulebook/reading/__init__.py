"""A text to a manuscript. Markdown and its HTML become one `tree`, which `parts` then reads."""
