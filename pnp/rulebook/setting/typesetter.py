"""Typesets each kind of part in a manuscript as slices."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pnp.common.errors import PnpError
from pnp.common.words import Words, quoted
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.tags import Role, Tag
from pnp.press.pages import Bookmark
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import (
    CENTER,
    LEFT,
    RIGHT,
    Span,
    Style,
    label,
    measure,
    set_line,
    shrunk_to_fit,
)
from pnp.rulebook import manuscript as m
from pnp.rulebook.setting.illustrations import Illustrator
from pnp.rulebook.setting.slices import Slice, all_tagged, line_slice, with_space_above
from pnp.rulebook.setting.styles import Styles
from pnp.rulebook.setting.tables import table_slices

PARAGRAPH_GAP_MM = 1.9
ITEM_GAP_MM = 0.9
DISPLAY_GAP_MM = 3.2
HEADING_GAPS_MM = {1: 8.0, 2: 6.0, 3: 3.6}
UNDER_HEADING_MM = 1.1
QUOTE_INDENT_MM = 4.5
NARROWEST_MM = 25
SIDEBAR_PADDING_MM = CODE_PADDING_MM = 2
# The left and right edges of the bar beside a quote.
QUOTE_BAR_MM = 0.6, 1.3
MARKER_MM, MARKER_GAP_MM = 3.2, 1.6
CAPTION_GAP_MM = 1.4
NOTE_GAP_MM = 0.5
DIVIDER_MM = 2
# The washes of two slices overlap by this, or a viewer shows a hairline between them.
OVERLAP_MM = 0.05
_ALIGNED = re.compile(r"   |[|+─-╿]")
_SENTENCE = re.compile(r"(?: [\w,’'-]+){4}[.!?](?: |$)|。")


class Typesetter:
    """Turns headings, paragraphs, lists and the other parts into slices, in one book's styles."""

    def __init__(self, styles: Styles, illustrator: Illustrator, body: Style | None = None) -> None:
        self.styles = styles
        self.illustrator = illustrator
        self._body = body or styles.body

    def footnote(self, number: str, parts: list[m.Part]) -> list[Slice]:
        """The slices of one footnote, in small type, with its number in the margin."""
        smaller = Typesetter(self.styles, self.illustrator, self.styles.note)
        note = Tag(Role.NOTE)
        first, *rest = smaller._items([m.Item(number, parts)], self.styles.block.width, note)
        return [first._replace(anchor=m.FOOTNOTE_URL[1:] + number, space_above=NOTE_GAP_MM), *rest]

    def slices(
        self, parts: Sequence[m.Part], width: float, is_in_item: bool = False
    ) -> Iterator[Slice]:
        """Typeset the parts to this width, with the right gap above each."""
        previous = None
        for part in parts:
            is_sublist = is_in_item and isinstance(part, m.Items)
            gap = ITEM_GAP_MM if is_sublist else _gap_between(previous, part)
            yield from with_space_above(self._part(part, width), gap)
            previous = part

    def lines(
        self, phrase: m.Phrase, style: Style, width: float, tag: Tag, align: float = LEFT
    ) -> list[Slice]:
        """Break the phrase into lines of this width, one slice each, which share the tag.

        They are marked so that no page ends with the first line, or begins with the last.
        """
        lines = list(wrap(self.illustrator.spans(phrase, style, width), width))
        return [
            line_slice(line, style, width, align)
            .tagged(tag)
            ._replace(stays_with_next=_stays_with_next(i, len(lines)))
            for i, line in enumerate(lines)
        ]

    def centered(self, phrase: m.Phrase, style: Style, space_above: float, tag: Tag) -> list[Slice]:
        """Break the phrase into lines that are centered on the page, and share the tag."""
        lines = self.lines(phrase, style, self.styles.block.width, tag, CENTER)
        return list(with_space_above(lines, space_above))

    def _part(self, part: m.Part, width: float) -> Iterable[Slice]:
        match part:
            case m.Heading():
                return self._heading(part, width)
            case m.Paragraph(phrase, align):
                return self._paragraph(phrase, align, width)
            case m.Items(items):
                return self._items(items, width)
            case m.Quote():
                return all_tagged(self._quote(part, width), Tag(Role.QUOTE))
            case m.Code():
                return all_tagged(self._code(part, width), Tag(Role.PARAGRAPH), Tag(Role.CODE))
            case m.Table():
                return table_slices(part, width, self.styles, self.illustrator)
            case m.Picture():
                return self._picture(part, width)
            case m.PageBreak():
                return [Slice(0, art.group, turns_page=True)]
            case m.Divider():
                ends = (0.35 * width, DIVIDER_MM / 2), (0.65 * width, DIVIDER_MM / 2)
                return [Slice(DIVIDER_MM, partial(art.line, *ends, pen=Pen(self.styles.accent)))]

    def _heading(self, heading: m.Heading, width: float) -> list[Slice]:
        words = m.plain_text(heading.phrase)
        style, tag = self.styles.heading(heading.level, words), Tag(Role.HEADING, heading.level)
        lines = self.lines(heading.phrase, style, width, tag)
        bookmark = Bookmark(words, heading.level)
        lines[0] = lines[0]._replace(bookmark=bookmark, anchor=heading.anchor)
        return [line._replace(stays_with_next=True) for line in lines]

    def _paragraph(self, phrase: m.Phrase, align: float, width: float) -> Iterator[Slice]:
        """The slices of a paragraph, which is split around any large picture in it.

        A paragraph that ends in a colon stays on the same page as what follows.
        """
        start = 0
        for index, run in enumerate([*phrase, None]):
            if run and not (run.picture and self.illustrator.stands_apart(phrase, index, width)):
                continue
            if not m.is_blank(words := phrase[start:index]):
                *lines, last = self.lines(words, self._body, width, Tag(Role.PARAGRAPH), align)
                last = last._replace(stays_with_next=words[-1].text.endswith(":"))
                yield from with_space_above([*lines, last], DISPLAY_GAP_MM)
            if run and run.picture:
                yield from with_space_above(self._picture(run.picture, width), DISPLAY_GAP_MM)
            start = index + 1

    def _items(self, items: list[m.Item], width: float, note: Tag | None = None) -> Iterator[Slice]:
        """The slices of a list, or of a footnote, which looks like a list of one item.

        What an item holds stands nearer to it than to the next item.
        """
        is_numbered = any(map(str.isalnum, items[0].marker))
        whole_list = Tag(Role.NUMBERED_LIST if is_numbered else Role.BULLETED_LIST)
        style = self._body.bold._replace(color=self.styles.accent)
        indent = max(MARKER_MM, *(measure(item.marker, style) for item in items)) + MARKER_GAP_MM
        if width - indent < NARROWEST_MM:
            fault = Words("The list at {marker} is indented off the page. Flatten it.")
            raise PnpError(fault.filled(marker=quoted(items[0].marker)))
        marker_at, gap = (indent - MARKER_GAP_MM, style.baseline), ITEM_GAP_MM
        for item in items:
            marker = partial(_marker, item.marker, marker_at, style)
            slices = list(self.slices(item.parts, width - indent, is_in_item=True))
            slices = slices or [Slice(style.leading, art.group)]
            first, *rest = slices if note else all_tagged(slices, Tag(Role.ITEM_BODY))
            slices = [
                first.indented(indent, marker)._replace(space_above=gap),
                *(piece.indented(indent) for piece in rest),
            ]
            yield from all_tagged(slices, *([note] if note else [whole_list, Tag(Role.ITEM)]))
            gap = PARAGRAPH_GAP_MM if len(item.parts) > 1 else ITEM_GAP_MM

    def _quote(self, quote: m.Quote, width: float) -> Iterator[Slice]:
        """The slices of a quote, with a bar beside them.

        A sidebar has a tint behind it too, and its title stays on the same page as its text.
        """
        padding = SIDEBAR_PADDING_MM if quote.is_sidebar else 0
        slices = list(self.slices(quote.parts, width - QUOTE_INDENT_MM - padding))
        if quote.is_sidebar and slices:
            slices[0] = slices[0]._replace(stays_with_next=True, space_above=0)
            slices[-1] = slices[-1]._replace(stays_with_next=True)
            slices = [
                Slice(padding, art.group, stays_with_next=True),
                *slices,
                Slice(padding, art.group),
            ]

        def backdrop(top: float, bottom: float) -> Art:
            left, right = QUOTE_BAR_MM
            wash = art.rect(Box(left, top, width, bottom), self.styles.wash) if padding else None
            return art.group(wash, art.rect(Box(left, top, right, bottom), self.styles.accent))

        for i, piece in enumerate(slices):
            top = -piece.space_above - OVERLAP_MM if i else 0
            fixed = piece._replace(draw_shrunk=None)  # The backdrop is drawn to this height.
            yield fixed.indented(QUOTE_INDENT_MM, partial(backdrop, top, piece.height))

    def _code(self, code: m.Code, width: float) -> Iterator[Slice]:
        """The slices of code or a drawing. Its type shrinks to fit, and only then do lines wrap.

        It warns of lines that wrap, and of prose that an indent has turned into code.
        """
        typed, room = code.lines, width - 2 * CODE_PADDING_MM
        style = self.styles.code
        if not all(fonts.has(fonts.CODE, character) for character in set("".join(typed))):
            style = style._replace(font=fonts.WIDE_CODE)  # One font keeps the columns straight.
        widest = max(typed, key=lambda text: measure(text.rstrip(), style)).rstrip()
        style = shrunk_to_fit(widest, style, room)
        wrapped = [list(wrap([Span(text, style)], room)) or [[]] for text in typed]
        too_long = [number for number, lines in enumerate(wrapped, code.line) if lines[1:]]
        if code.is_indented and _may_be_prose(typed, bool(too_long)):
            warning = Words(
                "This text is indented, which makes it code, in small type. Remove the indent. "
                "If it is code, put it between two lines of ``` instead."
            )
            self.illustrator.warning_log.warn(code.line, warning)
        elif too_long:
            warning = Words("This line of code or of a drawing is too long, and wraps. Shorten it.")
            self.illustrator.warning_log.warn(too_long[0], warning)
        lines = [line for pieces in wrapped for line in pieces]
        wash = partial(art.rect, Box(0, 0, width, style.leading + OVERLAP_MM), self.styles.wash)
        for i, line in enumerate(lines):
            draw = partial(set_line, line, (0, style.baseline))
            piece = Slice(style.leading, draw, stays_with_next=_stays_with_next(i, len(lines)))
            yield piece.indented(CODE_PADDING_MM, wash)

    def _picture(self, picture: m.Picture, width: float) -> Iterator[Slice]:
        """The slices of a picture and its caption, which stay on one page."""
        block = self.illustrator.block(picture, Size(width, self.illustrator.tallest))
        style = self.styles.caption
        if all("italic" in run.looks for run in picture.caption if run.text.strip()):
            style = style._replace(font=fonts.TEXT)  # Or its italics would cancel the caption's.
        # A lost picture's frame already holds its description.
        is_in_frame = (
            self.illustrator.is_missing(picture)
            and m.plain_text(picture.caption) == picture.description
        )
        caption = (
            []
            if is_in_frame
            else self.lines(picture.caption, style, width, Tag(Role.CAPTION), CENTER)
        )
        anchor = picture.source if self.styles.theme.is_ours else ""
        drawn = Slice(block.height, lambda: block.art, anchor=anchor)
        if self.illustrator.may_shrink(picture):
            drawn = drawn._replace(
                draw_shrunk=lambda height: self.illustrator.block(picture, Size(width, height)).art
            )
        *slices, last = [drawn, *with_space_above(caption, CAPTION_GAP_MM)]
        yield from (piece._replace(stays_with_next=True) for piece in slices)
        yield last


def _marker(marker: str, at: tuple[float, float], style: Style) -> Art:
    """Draw an item's bullet or number, ending at this point."""
    return art.tagged(Tag(Role.MARKER), label(marker, at, style, RIGHT))


def _may_be_prose(lines: list[str], is_too_long: bool) -> bool:
    """Whether lines of code have no aligned columns, and hold a sentence or overrun the page."""
    text = " ".join(filter(None, map(str.strip, lines)))
    return not _ALIGNED.search(text) and (is_too_long or bool(_SENTENCE.search(text)))


def _gap_between(above: m.Part | None, below: m.Part) -> float:
    """The space in mm between two parts that follow one another."""
    if isinstance(above, m.Heading):
        return UNDER_HEADING_MM
    if isinstance(below, m.Heading):
        return HEADING_GAPS_MM.get(below.level, HEADING_GAPS_MM[3])
    is_running_text = all(isinstance(part, m.Paragraph | m.Items | None) for part in (above, below))
    return PARAGRAPH_GAP_MM if is_running_text else DISPLAY_GAP_MM


def _stays_with_next(index: int, lines: int) -> bool:
    """Whether a page may not break after this line: a paragraph's first, or its last but one."""
    return lines > 1 and index in (0, lines - 2)
