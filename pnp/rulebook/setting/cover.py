"""A book's front cover: an emblem and the title, between two bands."""

from pnp.common.errors import PnpError
from pnp.press.pages import Bookmark
from pnp.press.paper import Size
from pnp.press.type.blocks import Block
from pnp.press.type.breaking import narrowest
from pnp.rulebook.manuscript import Manuscript, Phrase, plain_text
from pnp.rulebook.setting.slices import Slice, height_of
from pnp.rulebook.setting.typesetter import Typesetter

TITLE_PT = (33, 27, 21, 15)


def cover_slices(manuscript: Manuscript, typesetter: Typesetter) -> list[Slice]:
    styles = typesetter.styles
    # A cover has no page number, so it can reach a little lower than the text.
    height = styles.block.height + min(4, styles.theme.folio_drop)
    band = _slice(styles.theme.band(styles.block.width, styles.ink))
    note, titling = [], _title(manuscript.title, typesetter)
    for line in manuscript.above_title:
        note += typesetter.centered(line, styles.caption, 4)
    for line in manuscript.below_title:
        titling += typesetter.centered(line, styles.body._replace(size_pt=12.5), 3)
    room = Size(styles.block.width, max(height - height_of([band, *note, *titling, band]) - 16, 20))
    if manuscript.cover and not typesetter.illustrator.is_lost(manuscript.cover):
        emblem = _slice(typesetter.illustrator.block(manuscript.cover, room, fills=True))
    else:
        emblem = _slice(styles.theme.figures["emblem"](styles.block.width, styles.ink))
    spare = height - height_of([band, *note, emblem, *titling, band])
    if spare < 0:
        raise PnpError("its title and opening lines are too long for a cover. Shorten them.")
    title = plain_text(manuscript.title)
    emblem = emblem._replace(
        space_above=0.42 * spare,
        bookmark=Bookmark(title) if title else None,
        anchor=manuscript.title_anchor,
    )
    return [band, *note, emblem, *titling, band._replace(space_above=0.58 * spare)]


def _title(title: Phrase, typesetter: Typesetter) -> list[Slice]:
    """In the largest type that breaks no word and takes three lines at most."""
    styles = typesetter.styles
    for size_pt in TITLE_PT:
        style = styles.display(size_pt)
        lines = typesetter.centered(title, style, 9)
        if (
            len(lines) <= 3
            and narrowest(typesetter.illustrator.spans(title, style, styles.block.width))
            <= styles.block.width
        ):
            break
    return lines


def _slice(block: Block) -> Slice:
    return Slice(block.height, lambda: block.art)
