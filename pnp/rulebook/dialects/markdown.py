"""Reads a user's Markdown, by the steps of `reading` with those of the dialects between them."""

import re
from typing import Any

from markdown_it.rules_inline import newline

from pnp.common.words import Words
from pnp.rulebook.dialects.blocks import add_block_rules
from pnp.rulebook.dialects.front_matter import apply_settings, split_front_matter
from pnp.rulebook.dialects.inline import add_inline_rules
from pnp.rulebook.dialects.rewriting import add_checkboxes, rewrite_elements, without_comments
from pnp.rulebook.dialects.tokens import DialectTokenReader
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.reading.markdown import manuscript_of, move_title_to_cover
from pnp.rulebook.reading.tokens import commonmark, line_end_rule
from pnp.rulebook.reading.tree import tree_of
from pnp.rulebook.reading.wrapping import LineBreaks, Wrapping
from pnp.rulebook.warning_log import WarningLog


def read_any_markdown(text: str, warning_log: WarningLog, line_breaks: LineBreaks) -> Manuscript:
    """Parse Markdown in any of the dialects that we know, with its front matter and its HTML."""
    settings, text = split_front_matter(text, warning_log)
    parser, env = commonmark(), _environment(text, warning_log)
    add_block_rules(parser)
    add_inline_rules(parser)
    parser.inline.ruler.at("newline", line_end_rule(Wrapping(text, line_breaks)))
    tokens = parser.parse(text, env)
    # What is left to parse lies within HTML, where a line's end is only a space.
    parser.inline.ruler.at("newline", newline)
    events = DialectTokenReader(parser, env).events(tokens)
    root = tree_of(without_comments(list(events)) if "%%" in text else events)
    rewrite_elements(root)
    manuscript = manuscript_of(root)
    add_checkboxes(manuscript)
    manuscript.has_contents = env["has_contents"]
    apply_settings(settings, manuscript)
    move_title_to_cover(manuscript)
    return manuscript


def _environment(text: str, warning_log: WarningLog) -> dict[str, Any]:
    """Make the state that the parser's rules share, and warn of an unclosed comment."""
    last_comment_end = text.rfind("-->")
    if (start := text.find("<!--", last_comment_end + 1)) >= 0:
        warning = Words("This comment is never closed, so it is printed. End it with -->.")
        warning_log.warn(text.count("\n", 0, start) + 1, warning)
    return {
        "warning_log": warning_log,
        "closed_tags": {name.lower() for name in re.findall(r"</([\w-]+)", text)},
        "last_comment_end": last_comment_end,
        "cells": 0,
        "has_contents": False,
    }
