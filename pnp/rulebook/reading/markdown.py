"""Turns Markdown into a manuscript, and finds the title for its cover."""

from itertools import takewhile

from pnp.rulebook.manuscript import Heading, Manuscript, Paragraph, plain_text
from pnp.rulebook.reading.links import resolve_anchors
from pnp.rulebook.reading.parts import PartReader
from pnp.rulebook.reading.tokens import TokenReader, commonmark
from pnp.rulebook.reading.tree import Element, tree_of

COVER_PARAGRAPHS, COVER_CHARACTERS = 4, 300


def read_markdown(text: str) -> Manuscript:
    """Parse one of our own books, which are plain CommonMark with tables."""
    parser = commonmark()
    manuscript = manuscript_of(tree_of(TokenReader(parser, {}).events(parser.parse(text))))
    move_title_to_cover(manuscript)
    return manuscript


def manuscript_of(root: Element) -> Manuscript:
    """The manuscript for a tree of elements, with its footnotes and its links to headings."""
    reader = PartReader()
    manuscript = Manuscript(reader.parts(root.children), notes=reader.notes())
    resolve_anchors(manuscript, reader.aliases)
    return manuscript


def move_title_to_cover(manuscript: Manuscript) -> None:
    """Move the opening heading to the cover, if it is the only one of the top level.

    A few short paragraphs after it move too. If the front matter gave a title, only a heading
    that repeats it is moved.
    """
    first, body = next(iter(manuscript.body), None), manuscript.body[1:]
    if not isinstance(first, Heading):
        return
    if manuscript.title:
        is_title = plain_text(first.phrase).casefold() == plain_text(manuscript.title).casefold()
    else:
        later_levels = {part.level for part in body if isinstance(part, Heading)}
        is_title = first.level == 1 and 1 not in later_levels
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
