"""Makes a contents page. It has no title, since that would put a word of ours in a user's book."""

from collections.abc import Callable, Iterator
from functools import partial

from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.tags import Role, Tag
from pnp.press.paper import Box
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import RIGHT, Span, Style, TextLine, label, line_width, set_line
from pnp.rulebook.manuscript import Heading, Manuscript, plain_text
from pnp.rulebook.setting.slices import Slice
from pnp.rulebook.setting.styles import Styles

INDENT_MM, NUMBER_MM, CHAPTER_GAP_MM = 5, 10, 3
# The dotted line's distance from the heading's words, and from the right edge.
DOTS_AFTER_MM, DOTS_BEFORE_MM = 2, 7


def contents_slices(
    manuscript: Manuscript, styles: Styles, page_of: Callable[[str], int]
) -> Iterator[Slice]:
    """The lines of a contents page, for the two top levels of heading.

    `page_of` gives an anchor's page. It is called only when a line is drawn.
    """
    headings = [part for part in manuscript.body if isinstance(part, Heading)]
    levels = sorted({heading.level for heading in headings})[:2]

    def entry(line: TextLine, left: float, style: Style, heading: Heading, is_last: bool) -> Art:
        y, width, anchor = style.baseline, styles.block.width, heading.anchor
        link = art.Link(f"#{anchor}", Box(0, 0, width, style.leading), plain_text(heading.phrase))
        parts = [set_line(line, (left, y)), link]
        if is_last:
            ends = (width - DOTS_BEFORE_MM, y), (left + line_width(line) + DOTS_AFTER_MM, y)
            parts.append(art.line(*ends, pen=art.dotted(styles.accent, 0.3, 1.5)))
            parts.append(label(str(page_of(anchor)), (width, y), style, RIGHT))
        return art.group(parts)

    contents = Tag(Role.CONTENTS)
    for heading in (each for each in headings if each.level in levels):
        depth = levels.index(heading.level)
        style = styles.body if depth else styles.heading(3)
        words = Span(plain_text(heading.phrase), style)
        lines = list(wrap([words], styles.block.width - NUMBER_MM - depth * INDENT_MM))
        tags = contents, Tag(Role.CONTENTS_ENTRY), Tag(Role.LINK)
        for number, line in enumerate(lines, 1):
            is_last = number == len(lines)
            draw = partial(entry, line, depth * INDENT_MM, style, heading, is_last)
            gap = CHAPTER_GAP_MM if number == 1 and depth == 0 else 0
            yield Slice(style.leading, draw, gap, stays_with_next=not is_last).tagged(*tags)
