"""The pawns as the studio shows them on a labyrinth."""

from pnp.moon.art.pawns import PAWNS
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.ink import WHITE
from pnp.press.pages import Page
from pnp.press.paper import Size


def token_pages() -> list[Page]:
    """A small picture of each player's pawn for the screen: a colored disc with its emblem."""
    center, rim = (5, 5), Pen(WHITE, 0.7)
    return [
        Page(
            Size(10, 10),
            art.group(art.circle(center, 4.6, pawn.color, rim), pawn.emblem(center, 2.9, WHITE)),
        )
        for pawn in PAWNS
    ]
