"""Sizes and draws pictures, apart or within a line. One that cannot be loaded leaves a frame."""

from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from pnp.common.errors import PnpError
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.ink import GRAY
from pnp.press.paper import Box, Size
from pnp.press.type import shaping
from pnp.press.type.blocks import Block, paragraph
from pnp.press.type.lettering import CENTER, Inset, Span, Style, measure
from pnp.rulebook.manuscript import Phrase, Picture, plain_text
from pnp.rulebook.reading.lengths import PAPER_UNITS_MM, length_mm
from pnp.rulebook.reading.pictures import Bitmap
from pnp.rulebook.setting.slices import TOLERANCE_MM
from pnp.rulebook.setting.styles import Styles
from pnp.rulebook.warning_log import WarningLog

# A picture takes at most this share of the text block's height.
TALLEST_SHARE = 0.8
# A picture beside words is an icon up to the first height, and in mid-sentence up to the second.
ICON_MM, MID_SENTENCE_ICON_MM = 18, 140
ICON_EM = 1.05
# How far an icon hangs below the baseline.
ICON_DROP_EM = 0.2
# A missing picture's frame: its width, its padding at the sides, and its padding above and below.
FRAME_MM, FRAME_SIDE_MM, FRAME_PADDING_MM, INLINE_FRAME_PADDING_MM = 56, 0.6, 4, 0.3
INLINE_FRAME_PT = 7.5
LONGEST_DESCRIPTION = 300
# The character that stands for a picture in a line's text.
OBJECT = "\ufffc"


class Illustrator:
    """Draws a book's pictures, and warns of those that cannot be loaded.

    With no `load`, the book is a built-in one, and its pictures are the theme's figures.
    """

    def __init__(
        self, styles: Styles, load: Callable[[str], Bitmap] | None, warning_log: WarningLog
    ) -> None:
        self._styles, self._load, self.warning_log = styles, load, warning_log
        self.tallest = TALLEST_SHARE * styles.block.height

    def block(self, picture: Picture, room: Size, fills: bool = False) -> Block:
        """Draw the picture to fit the room, centered in its width. Only `fills` enlarges it."""
        styles = self._styles
        if self._load is None:
            figure = styles.theme.figures[picture.source.removeprefix("figure:")]
            return figure(room.width, styles.ink)
        if bitmap := self._bitmap(picture):
            size = _fitted(_size(picture, bitmap, Size(room.width, self.tallest)), room, fills)
            drawn = self._drawn(bitmap, size)
        else:
            width = min(FRAME_MM, room.width)
            drawn, size = self._frame(picture, styles.caption, width, FRAME_PADDING_MM)
        drawn = art.described(_spoken(picture), drawn)
        return Block(art.group(drawn, at=((room.width - size.width) / 2, 0)), size.height)

    def is_missing(self, picture: Picture) -> bool:
        """Whether the picture cannot be loaded, so that a frame is printed in its place."""
        return self._load is not None and self._bitmap(picture) is None

    def may_shrink(self, picture: Picture) -> bool:
        """Whether the picture may be made smaller to fit the rest of a page.

        One that is measured in millimeters or inches may not, since it may be a piece to cut out.
        """
        units = tuple(PAPER_UNITS_MM)
        is_to_scale = picture.width.endswith(units) or picture.height.endswith(units)
        return not is_to_scale and self._bitmap(picture) is not None

    def stands_apart(self, phrase: Phrase, index: int, width: float) -> bool:
        """Whether the picture at this index of a paragraph is too large to stay within a line."""
        picture = phrase[index].picture
        if not picture or not (bitmap := self._bitmap(picture)):
            return False
        size = _size(picture, bitmap, Size(width, self.tallest))
        has_words = [
            any(run.text.strip() for run in side)
            for side in (phrase[max(index - 3, 0) : index], phrase[index + 1 : index + 4])
        ]
        if not any(has_words):
            return size.width > width / 2
        is_mid_sentence = all(has_words) and not picture.width
        return size.height > (MID_SENTENCE_ICON_MM if is_mid_sentence else ICON_MM)

    def spans(self, phrase: Phrase, style: Style, width: float) -> Iterator[Span]:
        """The phrase as styled spans for the line breaker, with its pictures set into the line."""
        among_words = any(run.picture for run in phrase) and bool(plain_text(phrase))
        for run in phrase:
            if run.picture:
                inset = self._inset(run.picture, style, width, among_words)
                yield Span(OBJECT, style, run.url, inset)
            else:
                yield from self._styles.spans(run, style)

    def _inset(self, picture: Picture, style: Style, width: float, among_words: bool) -> Inset:
        """Draw a picture within a line. Among words it is an icon, unless it has a size."""
        if bitmap := self._bitmap(picture):
            is_icon = among_words and not (picture.width or picture.height)
            room = Size(width, ICON_EM * style.em if is_icon else self.tallest / 2)
            size = _fitted(_size(picture, bitmap, Size(width, self.tallest)), room)
            drawn = self._drawn(bitmap, size)
        else:
            small = self._styles.caption._replace(size_pt=INLINE_FRAME_PT)
            wanted = measure(self._description(picture), small) + 2 * FRAME_SIDE_MM + TOLERANCE_MM
            drawn, size = self._frame(picture, small, min(wanted, width), INLINE_FRAME_PADDING_MM)
        return Inset(
            art.described(_spoken(picture), drawn), size, size.height - ICON_DROP_EM * style.em
        )

    def _bitmap(self, picture: Picture) -> Bitmap | None:
        """The loaded picture, or None, with a warning, if it cannot be loaded."""
        try:
            return self._load(picture.source) if self._load else None
        except PnpError as error:
            self.warning_log.warn(picture.line, error.words)
            return None

    def _drawn(self, bitmap: Bitmap, size: Size) -> Art:
        return art.Raster(bitmap.data, bitmap.pixels, self._styles.ink.is_mono, Box(0, 0, *size))

    def _frame(
        self, picture: Picture, style: Style, width: float, padding: float
    ) -> tuple[Art, Size]:
        """Draw the dashed box that holds a missing picture's description, and give its size."""
        text = [Span(self._description(picture), style)]
        words = paragraph(text, style, width - 2 * FRAME_SIDE_MM, CENTER)
        size = Size(width, words.height + 2 * padding)
        border = art.rect(Box(0, 0, *size), pen=Pen(self._styles.ink.line(GRAY), dash=(1, 0.8)))
        inside = art.group(words.art, at=(FRAME_SIDE_MM, padding))
        return art.group(border, inside, name="lost-picture"), size

    def _description(self, picture: Picture) -> str:
        """The words for a missing picture's frame: its description, or else its file's name.

        They were never checked against the fonts, so any character that those lack is left out.
        """
        typed = (picture.description or _file_name(picture))[:LONGEST_DESCRIPTION]
        choices = self._styles.caption.fallbacks
        kept = (each for each in typed if each.isprintable() and shaping.font_with(each, choices))
        return "".join(kept).strip() or "…"


def _file_name(picture: Picture) -> str:
    return "" if picture.source.startswith("data:") else PurePosixPath(picture.source).name


def _spoken(picture: Picture) -> str:
    """What a screen reader says for a user's picture: its description, caption or file name."""
    return picture.description or plain_text(picture.caption) or _file_name(picture) or "…"


def _size(picture: Picture, bitmap: Bitmap, whole: Size) -> Size:
    """The picture's size in mm: as its author gave it, or else its own. `whole` is 100%."""
    width, height = bitmap.size
    if wanted := length_mm(picture.width, whole.width):
        return Size(wanted, height * wanted / width)
    if wanted := length_mm(picture.height, whole.height):
        return Size(width * wanted / height, wanted)
    return bitmap.size


def _fitted(size: Size, room: Size, may_grow: bool = False) -> Size:
    """The size, scaled down to fit the room, or up too if `may_grow`."""
    scale = min(room.width / size.width, room.height / size.height)
    scale = scale if may_grow else min(scale, 1)
    return Size(scale * size.width, scale * size.height)
