"""The sizes of large print, which is designed at half size and then doubled.

No design has type under 6 pt, so doubling one leaves nothing under 12 pt, in any language.
"""

from pnp.press.drawing import art
from pnp.press.type.blocks import Block

ZOOM = 2
# The size of running text before it is doubled, which then takes it a shade over 16 pt.
TEXT_PT = 8.1


def enlarged(block: Block, scale: float = ZOOM) -> Block:
    """The block at `scale` times its size."""
    return Block(art.group(block.art, scale=scale), scale * block.height)
