"""A user's Markdown to a manuscript: the steps of `reading`, with the dialects between them."""

import re
from typing import Any

from markdown_it.rules_inline import newline

from pnp.common.words import Words
from pnp.rulebook.dialects.blocks import add_block_rules
from pnp.rulebook.dialects.front_matter import apply_settings, split_front_matter
from pnp.rulebook.dialects.inline import add_inline_rules
from pnp.rulebook.dialects.rewriting import rewrite_elements, tick_tasks, without_comments
from pnp.rulebook.dialects.tokens import DialectTokenReader
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.reading.markdown import manuscript_of, take_title
from pnp.rulebook.reading.tokens import commonmark, line_end_rule
from pnp.rulebook.reading.tree import tree_of
from pnp.rulebook.reading.wrapping import LineBreaks, Wrapping
from pnp.rulebook.remarks import Remarks


def read_any_markdown(text: str, remarks: Remarks, line_breaks: LineBreaks) -> Manuscript:
    settings, text = split_front_matter(text, remarks)
    parser, env = commonmark(), _environment(text, remarks)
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
    tick_tasks(manuscript)
    manuscript.has_contents = env["has_contents"]
    apply_settings(settings, manuscript)
    take_title(manuscript)
    return manuscript


def _environment(text: str, remarks: Remarks) -> dict[str, Any]:
    """What the parser's rules share."""
    last_comment_end = text.rfind("-->")
    if (start := text.find("<!--", last_comment_end + 1)) >= 0:
        warning = Words("This comment is never closed, so it is printed. End it with -->.")
        remarks.warn(text.count("\n", 0, start) + 1, warning)
    return {
        "remarks": remarks,
        "closed_tags": {name.lower() for name in re.findall(r"</([\w-]+)", text)},
        "last_comment_end": last_comment_end,
        "cells": 0,
        "has_contents": False,
    }
