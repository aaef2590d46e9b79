"""The parts of a manuscript as slices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pnp.common.errors import PnpError, concerning
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.pages import Bookmark
from pnp.press.paper import SMALLEST_TYPE_PT, Box
from pnp.press.type.lettering import (
    CENTER,
    LEFT,
    RIGHT,
    Span,
    Style,
    label,
    measure,
    set_line,
    wrap,
)
from pnp.rulebook import manuscript as m
from pnp.rulebook.reading.pictures import Bitmap
from pnp.rulebook.setting.slices import Slice
from pnp.rulebook.setting.styles import Styles
from pnp.rulebook.setting.tables import table_slices
from pnp.rulebook.theme import TEXT_BLOCK

PARAGRAPH_GAP_MM = 1.9
ITEM_GAP_MM = 0.9
DISPLAY_GAP_MM = 3.2
HEADING_GAPS_MM = {1: 8.0, 2: 6.0, 3: 3.6}
UNDER_HEADING_MM = 1.1
QUOTE_INDENT_MM = 4.5
NARROWEST_MM = 25
TALLEST_PICTURE_MM = 0.8 * TEXT_BLOCK.height


class Typesetter:
    def __init__(self, styles: Styles, load_picture: Callable[[str], Bitmap] | None) -> None:
        self.styles = styles
        self._load_picture = load_picture

    def slices(self, parts: Sequence[m.Part], width: float) -> Iterator[Slice]:
        previous = None
        for part in parts:
            yield from _spaced(self._part(part, width), _gap_between(previous, part))
            previous = part

    def lines(
        self, phrase: m.Phrase, style: Style, width: float, align: float = LEFT
    ) -> list[Slice]:
        """No page ends with a paragraph's first line, or begins with its last."""
        lines = list(wrap(self.styles.spans(phrase, style), width))
        at = width * align, style.baseline
        return [
            Slice(
                style.leading, partial(set_line, line, at, align), sticky=_holds_on(i, len(lines))
            )
            for i, line in enumerate(lines)
        ]

    def centered(self, phrase: m.Phrase, style: Style, space_above: float) -> list[Slice]:
        return list(_spaced(self.lines(phrase, style, TEXT_BLOCK.width, CENTER), space_above))

    def _part(self, part: m.Part, width: float) -> Iterable[Slice]:
        match part:
            case m.Heading():
                return self._heading(part, width)
            case m.Paragraph(phrase):
                return self._paragraph(phrase, width)
            case m.Items(items):
                return self._items(items, width)
            case m.Quote(parts):
                return self._quote(parts, width)
            case m.Code(lines):
                return self._code(lines, width)
            case m.Table():
                return table_slices(part, width, self.styles)
            case m.Picture():
                return self._picture(part, width)
            case m.Divider():
                ends = (0.35 * width, 1), (0.65 * width, 1)
                return [Slice(2, partial(art.line, *ends, pen=Pen(self.styles.accent)))]

    def _heading(self, heading: m.Heading, width: float) -> list[Slice]:
        lines = self.lines(heading.phrase, self.styles.heading(heading.level), width)
        bookmark = Bookmark(m.plain_text(heading.phrase), heading.level)
        return [
            line._replace(sticky=True, bookmark=None if i else bookmark)
            for i, line in enumerate(lines)
        ]

    def _paragraph(self, phrase: m.Phrase, width: float) -> list[Slice]:
        """A paragraph that ends in a colon stays with what it introduces."""
        *lines, last = self.lines(phrase, self.styles.body, width)
        return [*lines, last._replace(sticky=phrase[-1].text.endswith(":"))]

    def _items(self, items: list[m.Item], width: float) -> Iterator[Slice]:
        style = self.styles.body.bold._replace(color=self.styles.accent)
        indent = max(3.2, *(measure(item.marker, style) for item in items)) + 1.6
        if width - indent < NARROWEST_MM:
            raise PnpError(f"the list at '{items[0].marker}' is indented off the page. Flatten it.")
        for item in items:
            marker = partial(label, item.marker, (indent - 1.6, style.baseline), style, RIGHT)
            slices = list(self.slices(item.parts, width - indent)) or [
                Slice(style.leading, art.group)
            ]
            yield slices[0].moved(indent, marker)._replace(space_above=ITEM_GAP_MM)
            yield from (piece.moved(indent) for piece in slices[1:])

    def _quote(self, parts: list[m.Part], width: float) -> Iterator[Slice]:
        for i, piece in enumerate(self.slices(parts, width - QUOTE_INDENT_MM)):
            bar = Box(0.6, -piece.space_above if i else 0, 1.3, piece.height)
            yield piece.moved(QUOTE_INDENT_MM, partial(art.rect, bar, self.styles.accent))

    def _code(self, typed: list[str], width: float) -> Iterator[Slice]:
        """The type shrinks so that a drawing keeps its lines, and only then do they wrap."""
        style = self.styles.code
        widest = max(measure(text, style) for text in typed)
        if widest > width - 4:
            fitting = 0.999 * style.size_pt * (width - 4) / widest
            style = style._replace(size_pt=max(fitting, SMALLEST_TYPE_PT))
        lines = [
            line for text in typed for line in list(wrap([Span(text, style)], width - 4)) or [[]]
        ]
        wash = partial(art.rect, Box(0, 0, width, style.leading + 0.05), self.styles.wash)
        for i, line in enumerate(lines):
            draw = partial(set_line, line, (0, style.baseline))
            yield Slice(style.leading, draw, sticky=_holds_on(i, len(lines))).moved(2, wash)

    def _picture(self, picture: m.Picture, width: float) -> Iterator[Slice]:
        styles = self.styles
        if self._load_picture is None:
            block = styles.theme.figures[picture.source.removeprefix("figure:")](width, styles.ink)
            piece = Slice(block.height, lambda: block.art)
        else:
            with concerning(place=f"line {picture.line}"):
                bitmap = self._load_picture(picture.source)
            fitting = bitmap.size.height * min(1, width / bitmap.size.width)
            piece = _bitmap(bitmap, width, min(fitting, TALLEST_PICTURE_MM))
        caption = self.lines(picture.caption, styles.caption, width, CENTER)
        yield piece._replace(sticky=bool(caption))
        yield from _spaced(caption, 1.4)


def _gap_between(above: m.Part | None, below: m.Part) -> float:
    if isinstance(above, m.Heading):
        return UNDER_HEADING_MM
    if isinstance(below, m.Heading):
        return HEADING_GAPS_MM.get(below.level, HEADING_GAPS_MM[3])
    is_running_text = all(isinstance(part, m.Paragraph | m.Items | None) for part in (above, below))
    return PARAGRAPH_GAP_MM if is_running_text else DISPLAY_GAP_MM


def _bitmap(bitmap: Bitmap, width: float, height: float) -> Slice:
    half = bitmap.size.width * height / bitmap.size.height / 2
    draw = partial(art.Picture, bitmap.data, Box(width / 2 - half, 0, width / 2 + half, height))
    return Slice(height, draw, DISPLAY_GAP_MM, shrink=partial(_bitmap, bitmap, width))


def _holds_on(index: int, lines: int) -> bool:
    return lines > 1 and index in (0, lines - 2)


def _spaced(slices: Iterable[Slice], gap: float) -> Iterator[Slice]:
    for index, piece in enumerate(slices):
        yield piece if index else piece._replace(space_above=gap)
