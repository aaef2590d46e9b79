"""The sizes that a card comes in."""

from typing import NamedTuple

from pnp.press.paper import POKER_CARD, SMALLEST_TYPE_PT, Size


class CardSize(NamedTuple):
    """The measures of one size of card, in mm but for the type.

    The maze stands off center, so that its labels keep inside a print shop's safe area.
    """

    trim: Size
    pitch: float
    label_margin: float
    top_margin: float
    type_pt: float
    # In large print, the facts below the maze take two lines, and the tints have bold outlines.
    is_large: bool = False


CARD_SIZES = {
    "poker": CardSize(
        POKER_CARD, pitch=11, label_margin=5.6, top_margin=5.65, type_pt=SMALLEST_TYPE_PT
    ),
    "large": CardSize(
        Size(88.9, 127),
        pitch=15,
        label_margin=8.4,
        top_margin=7.7,
        type_pt=12.05,
        is_large=True,
    ),
}
