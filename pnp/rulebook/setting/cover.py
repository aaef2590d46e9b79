"""Lays out a book's front cover: a picture or an emblem, and the title, between two bands."""

from pnp.common.errors import PnpError
from pnp.common.words import Words
from pnp.press.drawing.tags import Role, Tag
from pnp.press.pages import Bookmark
from pnp.press.paper import Size
from pnp.press.type.blocks import Block
from pnp.press.type.breaking import narrowest
from pnp.press.type.large_print import enlarged
from pnp.rulebook.manuscript import Manuscript, Phrase, plain_text
from pnp.rulebook.setting.slices import Slice, height_of
from pnp.rulebook.setting.styles import Styles
from pnp.rulebook.setting.typesetter import Typesetter
from pnp.rulebook.theme import TEXT_BLOCK

TITLE_PT = (33, 27, 21, 15)
MOST_TITLE_LINES = 3
SUBTITLE_PT = 12.5
# The space above the note, the title and each line under the title.
NOTE_GAP_MM, TITLE_GAP_MM, SUBTITLE_GAP_MM = 4, 9, 3
# A cover has no page number, so it can reach this much lower than the text.
OVERHANG_MM = 4
AROUND_PICTURE_MM, SMALLEST_PICTURE_MM = 16, 20
# The shares of the spare height that go above the emblem, and below the title.
SHARE_ABOVE, SHARE_BELOW = 0.42, 0.58


def cover_slices(manuscript: Manuscript, typesetter: Typesetter) -> list[Slice]:
    """The cover's slices, spaced to fill its page. It raises a PnpError if they cannot fit."""
    styles = typesetter.styles
    height = styles.block.height + min(OVERHANG_MM, styles.theme.folio_drop)
    band = _slice(styles.theme.band(styles.block.width, styles.ink))
    note, titling = [], _title(manuscript.title, typesetter)
    for line in manuscript.above_title:
        note += typesetter.centered(line, styles.caption, NOTE_GAP_MM, Tag(Role.PARAGRAPH))
    for line in manuscript.below_title:
        style = styles.body._replace(size_pt=_type_pt(SUBTITLE_PT, styles))
        titling += typesetter.centered(line, style, SUBTITLE_GAP_MM, Tag(Role.PARAGRAPH))
    free = height - height_of([band, *note, *titling, band])
    room = Size(styles.block.width, max(free - AROUND_PICTURE_MM, SMALLEST_PICTURE_MM))
    if manuscript.cover and not typesetter.illustrator.is_missing(manuscript.cover):
        emblem = _slice(typesetter.illustrator.block(manuscript.cover, room, fills=True))
    else:
        emblem = _slice(_emblem(room, styles))
    spare = height - height_of([band, *note, emblem, *titling, band])
    if spare < 0:
        raise PnpError(Words("The title and opening lines are too long for a cover. Shorten them."))
    title = plain_text(manuscript.title)
    emblem = emblem._replace(
        space_above=SHARE_ABOVE * spare,
        bookmark=Bookmark(title) if title else None,
        anchor=manuscript.title_anchor,
    )
    return [band, *note, emblem, *titling, band._replace(space_above=SHARE_BELOW * spare)]


def _title(title: Phrase, typesetter: Typesetter) -> list[Slice]:
    """The title's lines, in the largest type that breaks no word and takes three lines at most."""
    width = typesetter.styles.block.width
    # A user's own headings may begin at rank 1, and still stand under the title.
    level = 1 if typesetter.styles.theme.is_ours else 0
    for size_pt in TITLE_PT:
        style = typesetter.styles.display(_type_pt(size_pt, typesetter.styles), plain_text(title))
        lines = typesetter.centered(title, style, TITLE_GAP_MM, Tag(Role.HEADING, level))
        widest_word = narrowest(typesetter.illustrator.spans(title, style, width))
        if len(lines) <= MOST_TITLE_LINES and widest_word <= width:
            break
    return lines


def _type_pt(size_pt: float, styles: Styles) -> float:
    """A size of the cover's type, which only large print changes."""
    return styles.scaled(size_pt) if styles.theme.is_large else size_pt


def _emblem(room: Size, styles: Styles) -> Block:
    """The theme's emblem. In large print it is fitted to the room, which has another shape."""
    draw = styles.theme.figures["emblem"]
    if not styles.theme.is_large:
        return draw(room.width, styles.ink)
    usual = draw(TEXT_BLOCK.width, styles.ink)
    scale = min(room.width / TEXT_BLOCK.width, room.height / usual.height)
    return enlarged(draw(room.width / scale, styles.ink), scale)


def _slice(block: Block) -> Slice:
    return Slice(block.height, lambda: block.art)
