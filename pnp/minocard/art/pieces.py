"""Pictures of what play leaves on a card. `pitch` is the distance between pillars."""

from pnp.minocard.art.maze import PILLAR_RADIUS
from pnp.minocard.art.ornament import CLAY, horns
from pnp.press.drawing import art
from pnp.press.drawing.art import HAIRLINE_MM, Art, Pen
from pnp.press.drawing.paths import Point, placed, star
from pnp.press.ink import BLACK, WHITE, Ink

# Daedalus's color.
SLATE = "#2f6a8f"
GRAPHITE, SMUDGE = "#333333", "#8c8c8c"

# The path of a cross on a pillar of radius 100.
_CROSS = "M -66 -66 L 66 66 M -66 66 L 66 -66"
# The path of a pencil that shades that pillar in.
_SCRIBBLE = (
    "M -82 -32 L -20 -86 L -88 12 L 22 -86 L -72 52 L 56 -68 L -42 78 L 80 -38 L -2 88 L 88 2 "
    "L 42 78 L 78 42"
)


def crossed_pillar(center: Point, pitch: float, ink: Ink) -> Art:
    """A reinforced pillar. It is crossed and never shaded, so that it cannot pass for a hole."""
    radius = PILLAR_RADIUS * pitch
    pen = Pen(ink.line(SLATE), max(0.16 * radius, HAIRLINE_MM))
    return art.group(
        art.circle(
            center,
            radius,
            WHITE,
            pen._replace(width=max(pen.width / 2, HAIRLINE_MM)),
        ),
        art.figure(placed(_CROSS, *center, radius / 100), pen=pen),
        name="reinforced",
    )


def drawn_wall(start: Point, end: Point, pitch: float, ink: Ink) -> Art:
    """A wall of Daedalus's, as a zigzag, so that even in black it is unlike a printed wall."""
    origin, along = complex(*start), complex(*end) - complex(*start)
    sways = (0, *(0.075, -0.075) * 3, 0)
    shares = (0, *((2 * n + 1) / 12 for n in range(6)), 1)
    bends = (origin + along * complex(*bend) for bend in zip(shares, sways, strict=True))
    pen = Pen(ink.line(SLATE), max(0.07 * pitch, HAIRLINE_MM))
    return art.group(art.line(*((at.real, at.imag) for at in bends), pen=pen), name="drawn-wall")


def hole(center: Point, pitch: float) -> Art:
    shape = star(*center, 1.2 * PILLAR_RADIUS * pitch, 12, 0.87)
    return art.group(art.figure(shape, BLACK), name="hole")


def shaded_hole(center: Point, pitch: float, ink: Ink) -> Art:
    """A hole as it is made on a flat sheet: a circle that is shaded in with a pencil."""
    radius = PILLAR_RADIUS * pitch
    pen = Pen(ink.line(GRAPHITE), max(0.2 * radius, HAIRLINE_MM))
    circle = art.circle(center, radius, ink.wash(SMUDGE), Pen(pen.color))
    scribble = art.figure(placed(_SCRIBBLE, *center, radius / 100), pen=pen)
    return art.group(circle, scribble, name="shaded-hole")


def dot(center: Point, pitch: float, ink: Ink) -> Art:
    """The dot that marks a pillar which a trapped Minotaur can still punch."""
    return art.group(art.circle(center, 0.13 * pitch, ink.line(CLAY)), name="punchable")


def horned_ring(center: Point, pitch: float, ink: Ink) -> Art:
    """The Minotaur on a flat sheet and in the rules in pictures. All of his pillar shows."""
    color = ink.line(CLAY)
    gap = art.circle(center, 0.3 * pitch, pen=Pen(WHITE, 0.07 * pitch))
    ring = art.circle(center, 0.355 * pitch, pen=Pen(color, 0.075 * pitch))
    return art.group(gap, ring, horns(center, 0.37 * pitch, color), name="minotaur")


def minotaur(center: Point, pitch: float, ink: Ink) -> Art:
    """The Minotaur's marker: a ring with horns, which leaves his pillar in sight."""
    radius, color = 0.325 * pitch, ink.line(CLAY)
    ring = art.circle(center, radius, pen=Pen(color, 0.09 * pitch))
    # The gap keeps the ring apart from a hole, even in black.
    gap = art.circle(center, 0.74 * radius, pen=Pen(WHITE, 0.08 * pitch))
    return art.group(gap, ring, horns(center, radius, color), name="minotaur")
