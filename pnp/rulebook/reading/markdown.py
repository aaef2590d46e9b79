"""Markdown to a manuscript, with its cover."""

import re
from itertools import takewhile

from pnp.rulebook.manuscript import (
    Heading,
    Manuscript,
    Paragraph,
    Phrase,
    Picture,
    Remarks,
    Run,
    plain_text,
)
from pnp.rulebook.reading.front_matter import split_front_matter
from pnp.rulebook.reading.links import resolve_anchors
from pnp.rulebook.reading.parts import PartReader
from pnp.rulebook.reading.tokens import markdown_events
from pnp.rulebook.reading.tree import tree_of

COVER_PARAGRAPHS, COVER_CHARACTERS = 4, 300
# How Jekyll, MkDocs and LaTeX ask for a list of contents.
_CONTENTS_PLACEHOLDER = re.compile(
    r"^(?:(?:[*-]|1\.) .*\n *\{:toc\}|\[TOC\]|\\tableofcontents) *$", re.M
)


def read_markdown(text: str, remarks: Remarks | None = None) -> Manuscript:
    """Without remarks to make, the text is one of ours, and plain CommonMark."""
    with_dialects, remarks = remarks is not None, remarks or Remarks()
    settings, text = split_front_matter(text, remarks)
    text, placeholders = _CONTENTS_PLACEHOLDER.subn(lambda found: "\n" * found[0].count("\n"), text)
    settings.setdefault("toc", "true" if placeholders else "")
    reader = PartReader()
    body = reader.parts(tree_of(markdown_events(text, remarks, with_dialects)).children)
    manuscript = Manuscript(body, notes=reader.notes())
    resolve_anchors(manuscript, reader.aliases)
    _apply(settings, manuscript)
    _take_title(manuscript)
    return manuscript


def _apply(settings: dict[str, str], manuscript: Manuscript) -> None:
    def phrase(key: str) -> Phrase:
        return (
            [Run(settings[key], frozenset(["italic"] * (key == "subtitle")))]
            if settings.get(key)
            else []
        )

    manuscript.title = phrase("title")
    manuscript.below_title = list(filter(None, [phrase("subtitle"), phrase("author")]))
    manuscript.author = settings.get("author", "")
    manuscript.language = settings.get("lang", "")
    manuscript.color = settings.get("color", "")
    manuscript.has_contents = settings.get("toc", "").lower() in ("true", "yes", "on", "1")
    if cover := settings.get("cover", "").strip("![]").partition("|")[0]:
        manuscript.cover = Picture(cover, line=1)


def _take_title(manuscript: Manuscript) -> None:
    """A lone top heading at the start is the title. A short opening joins it on the cover."""
    first, body = next(iter(manuscript.body), None), manuscript.body[1:]
    if not isinstance(first, Heading):
        return
    if manuscript.title:
        is_title = plain_text(first.phrase).casefold() == plain_text(manuscript.title).casefold()
    else:
        is_title = first.level == 1 and not any(
            isinstance(p, Heading) and p.level == 1 for p in body
        )
    if not is_title:
        return
    manuscript.title, manuscript.title_anchor = first.phrase, first.anchor
    del manuscript.body[0]
    opening = list(takewhile(lambda part: not isinstance(part, Heading), manuscript.body))
    lines = [part.phrase for part in opening if isinstance(part, Paragraph)]
    is_short = sum(len(plain_text(line)) for line in lines) <= COVER_CHARACTERS
    is_only_text = len(lines) == len(opening) and not any(
        run.picture or run.url.startswith("#h") for line in lines for run in line
    )
    has_room = not manuscript.cover and len(lines) < min(len(body), COVER_PARAGRAPHS + 1)
    if is_short and is_only_text and has_room:
        manuscript.below_title += lines
        del manuscript.body[: len(lines)]
