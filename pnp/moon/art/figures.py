"""Pictures of the Queen of Spades, her gun, and the moon."""

from pnp.moon.art import heads
from pnp.moon.art.tones import (
    BRASS,
    CRIMSON,
    JET,
    MOONLIGHT,
    PAPER,
    SHADOW,
    SKIN,
    edged,
    suit_shape,
)
from pnp.press.drawing.cutouts import Picture, Tone, discs, moved, paired, shapes, strokes
from pnp.press.drawing.paths import ring, star

# How far above the level the gun is aimed, in degrees.
ELEVATION = 38
_CRATER = Tone("#d9b84f", is_dark=True)


def queen() -> Picture:
    """The Queen of Spades at full length, 250 units high, with her feet at the origin."""
    return _gown() + _arms() + moved(queen_in_collar(), (0, -184), 1.05) + _bodice() + _scepter()


def queen_in_collar() -> Picture:
    """The Queen of Spades' head, in front of a collar shaped like a large spade."""
    spade = (
        "M 0 -62 C 14 -38 50 -22 50 10 C 50 38 20 44 6 30 L 0 44 -6 30"
        " C -20 44 -50 38 -50 10 C -50 -22 -14 -38 0 -62 Z"
    )
    ribs = "M 24 0 L 37 -10 M 27 10 L 43 8 M 24 21 L 38 26"
    collar = shapes(JET, spade, edge=JET, width=4) + moved(strokes(BRASS, 1.5, spade), scale=0.95)
    return collar + paired(strokes(BRASS, 1.2, ribs)) + heads.villain()


def gun() -> Picture:
    """A picture of a cannon that aims up and to the right, with its wheel on the origin."""
    trail = (
        "M 16 -70 L -14 -78 C -40 -50 -64 -22 -102 -14 L -102 0 -70 0 C -40 -10 -10 -26 18 -40 Z"
    )
    carriage = edged(CRIMSON, trail, width=2) + discs(JET, 2, (-92, -7), (-76, -10), (-61, -18))
    shot = [(58, -10), (79, -10), (68.5, -28)]
    balls = shapes(JET, *(ring(x, y, 10) for x, y in shot), edge=PAPER, width=1)
    glints = discs(PAPER, 2, *((x - 3, y - 4) for x, y in shot))
    barrel = moved(_barrel(), (-4, -80), turn=-ELEVATION)
    return barrel + carriage + moved(_wheel(), (0, -42)) + balls + glints


def moon() -> Picture:
    """A picture of the moon, 50 units in radius, whose face glares down and to the left."""
    shade = "M 0 -50 C 28 -50 50 -28 50 0 C 50 28 28 50 0 50 C -10 50 -20 47 -28 41"
    shade += " C 10 52 40 24 37 -8 C 35 -30 20 -46 0 -50 Z"
    eye = edged(PAPER, "M 5 -3 L 22 -9 C 24 4 10 8 5 -3 Z")
    brow = shapes(JET, "M 3 -6 L 24 -19 26 -14 4 -3.5 Z")
    face = paired(eye + brow) + discs(JET, 3, (-16, -1), (12, -0.5))
    face += strokes(JET, 1.8, "M 0 0 L -5 13 1 14", "M -12 28 C -6 20 6 20 12 27")
    craters = ring(-14, -33, 6), ring(12, -35, 3.5), ring(31, 17, 6), ring(-36, 16, 3.5)
    return [
        *edged(MOONLIGHT, ring(0, 0, 50), width=1.8),
        *shapes(SHADOW, shade),
        *strokes(JET, 2.6, ring(0, 0, 50)),
        *shapes(SHADOW, *craters, edge=_CRATER, width=1.2),
        *moved(face, (-5, 1)),
    ]


def _gown() -> Picture:
    skirt = "M -14 -112 C -44 -98 -52 -40 -70 -4 C -30 2 30 2 70 -4 C 52 -40 44 -98 14 -112 Z"
    panel = "M 0 -108 C -14 -80 -26 -36 -32 -1 C -10 1 10 1 32 -1 C 26 -36 14 -80 0 -108 Z"
    trim = "M 5 -104 C 19 -78 31 -36 37 -6 L 63 -9 M 24 -92 C 36 -70 42 -40 50 -18"
    gown = edged(JET, skirt) + edged(CRIMSON, panel) + paired(strokes(BRASS, 1.6, trim))
    for y, height in ((-70, 14), (-48, 20), (-20, 26)):
        gown += suit_shape("S", (0, y), height, JET)
    return gown


def _bodice() -> Picture:
    bodice = "M -24 -146 L -15 -146 0 -132 15 -146 24 -146 C 23 -130 16 -122 14 -112 L 0 -100"
    bodice += " -14 -112 C -16 -122 -23 -130 -24 -146 Z"
    lacing = "M -7 -129 L 6 -122 -4 -115 0 -109 4 -115 -6 -122 7 -129"
    girdle = "M -15 -115 L 0 -104 15 -115 16 -109 0 -97 -16 -109 Z"
    puff = edged(CRIMSON, "M 20 -146 C 32 -154 44 -144 40 -130 C 32 -124 20 -130 20 -146 Z")
    puff += strokes(
        JET, 1.1, "M 25 -146 C 28 -140 30 -134 31 -128 M 31 -148 C 35 -143 37 -138 37 -131"
    )
    body = edged(CRIMSON, bodice) + strokes(JET, 1.2, lacing) + edged(BRASS, girdle)
    return body + paired(puff)


def _arms() -> Picture:
    """The Queen's arms: one with its hand on her hip, and one raised to hold the scepter."""
    akimbo = "M -38 -136 L -55 -114 C -46 -106 -36 -103 -26 -101 L -24 -108 -41 -116 -27 -130 Z"
    on_hip = "M -27 -109 C -20 -112 -14 -108 -16 -102 C -20 -98 -26 -99 -28 -102 Z"
    raised = (
        "M 38 -136 L 47 -122 62 -132 66 -124 C 60 -112 56 -100 52 -88 C 46 -104 34 -116 27 -130 Z"
    )
    return edged(JET, akimbo, raised) + edged(SKIN, on_hip)


def _scepter() -> Picture:
    staff = edged(BRASS, "M -1.8 -178 L 1.8 -178 1.8 -30 -1.8 -30 Z", ring(0, -178, 4))
    hand = edged(SKIN, "M -7 -135 C -2 -139 6 -138 6 -131 C 7 -123 -1 -121 -6 -125 Z")
    return moved(staff + suit_shape("S", (0, -195), 28, JET) + hand, (70, 0))


def _barrel() -> Picture:
    """The cannon's barrel, pointing right, with its pivot at the origin."""
    tube = "M -42 -27 L 128 -18 128 18 -42 27 C -74 26 -74 -26 -42 -27 Z"
    muzzle = "M 122 -18 C 132 -19 136 -23 142 -26 L 142 26 C 136 23 132 19 122 18 Z"
    lip = "M 142 -27 C 130 -27 130 27 142 27 C 155 27 155 -27 142 -27 Z"
    bore = "M 143 -20 C 135 -20 135 20 143 20 C 151 20 151 -20 143 -20 Z"
    hoops = (
        f"M {x} {-r} C {x - 5} {-r / 2} {x - 5} {r / 2} {x} {r} L {x + 7} {r}"
        f" C {x + 2} {r / 2} {x + 2} {-r / 2} {x + 7} {-r} Z"
        for x, r in ((-40, 29), (22, 26), (76, 23), (114, 21))
    )
    gleam = "M -28 -18 L 12 -16 M 33 -15 L 67 -13 M 87 -12 L 106 -11"
    fuse = strokes(JET, 2.2, "M -50 -25 C -54 -38 -42 -40 -46 -50")
    spark = edged(BRASS, star(-47, -55, 11, 7, 0.45), width=1)
    return [
        *fuse,
        *spark,
        *edged(BRASS, ring(-71, 0, 8), width=2),
        *edged(JET, tube, muzzle, width=2),
        *strokes(PAPER, 2.6, gleam),
        *edged(BRASS, *hoops, lip, width=1.8),
        *shapes(JET, bore),
        *moved(suit_shape("S", (0, 0), 24, BRASS), (50, 4), turn=90),
    ]


def _wheel() -> Picture:
    spoke = edged(BRASS, "M -2 0 L -3 -32 3 -32 2 0 Z", width=1.2) + discs(JET, 1.4, (0, -35.5))
    spokes = [cutout for turn in range(0, 360, 30) for cutout in moved(spoke, turn=turn)]
    rim = edged(BRASS, ring(0, 0, 40.5), width=3) + edged(JET, ring(0, 0, 31))
    return rim + spokes + edged(CRIMSON, ring(0, 0, 10), width=1.8) + discs(JET, 3.5, (0, 0))
