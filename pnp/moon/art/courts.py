"""The two-headed pictures of the court cards."""

from typing import NamedTuple

from pnp.moon.art import figures, heads
from pnp.moon.art.tones import (
    BLUE,
    BRASS,
    CRIMSON,
    JET,
    MIST,
    MOONLIGHT,
    NIGHT,
    PAPER,
    SKIN,
    edged,
    pip,
    suit_shape,
)
from pnp.moon.cards import QUEEN
from pnp.press.drawing.cutouts import Picture, Tone, discs, moved, paired, shapes, strokes
from pnp.press.drawing.paths import rectangle, ring
from pnp.press.paper import Box

FRAME = Box(-60, -116, 60, 116)


class Livery(NamedTuple):
    """The colors that one suit's jack, queen and king wear."""

    cloak: Tone
    tunic: Tone
    hair: Tone


LIVERIES = {
    "C": Livery(Tone("#2f7566", is_dark=True), BRASS, Tone("#5b3a24", is_dark=True)),
    "D": Livery(Tone("#d8732b"), BLUE, Tone("#f0d9a0")),
    "H": Livery(CRIMSON, BRASS, Tone("#dd9a48")),
    "S": Livery(NIGHT, CRIMSON, MIST),
}
_SHOULDERS = (
    "M -56 0 C -56 -20 -46 -29 -30 -32 L -12 -37 0 -26 12 -37 30 -32 C 46 -29 56 -20 56 0 Z"
)


def court(card: str) -> Picture:
    """The two-headed picture for a jack, queen or king. It fills `FRAME`."""
    suit, is_villain = card[-1], card == QUEEN
    half = _villain() if is_villain else _courtier(card[0], suit)
    ground = shapes(CRIMSON if is_villain else MOONLIGHT, rectangle(FRAME, 5))
    belt = edged(BRASS, rectangle(Box(FRAME.left, -4, FRAME.right, 4)))
    belt += discs(JET, 1.3, *((x, 0) for x in range(-54, 55, 9)))
    clasp = edged(BRASS, "M 0 -11 L 11 0 0 11 -11 0 Z") + edged(PAPER, ring(0, 0, 4), width=1)
    border = strokes(JET, 3 if is_villain else 1.2, rectangle(FRAME, 5))
    return ground + half + moved(half, turn=180) + belt + clasp + border


def _courtier(rank: str, suit: str) -> Picture:
    """The upper half of a court card's picture: one figure from the waist up."""
    livery = LIVERIES[suit]
    head, collar, token = {
        "K": (heads.king, _ermine, _sword),
        "Q": (heads.queen, _lace, _flower),
        "J": (heads.jack, _sashes, _halberd),
    }[rank]
    hand = edged(SKIN, "M -6 -25 C -2 -29 6 -28 6 -21 C 7 -13 -1 -11 -6 -15 Z")
    hand += strokes(JET, 0.9, "M 0 -23 L 6 -23 M 0 -18 L 6 -18")
    return [
        *edged(livery.cloak, _SHOULDERS),
        *edged(livery.tunic, "M -20 -34 L 0 -26 20 -34 14 0 -14 0 Z"),
        *collar(),
        *moved(head(livery.hair, CRIMSON if livery.cloak.is_dark else BLUE), (0, -66), 0.95),
        *moved(token() + hand, (46, 0)),
        *pip(suit, (-44, -99), 21),
    ]


def _villain() -> Picture:
    """The upper half of the Queen of Spades' picture."""
    trim = strokes(BRASS, 1.4, "M 24 -22 L 14 -4 M 50 -4 C 50 -12 46 -18 40 -21")
    gown = moved(edged(JET, _SHOULDERS), scale=0.98) + paired(trim)
    gown += paired(suit_shape("S", (33, -12), 11, PAPER))
    return gown + moved(figures.queen_in_collar(), (0, -53), 0.97)


def _ermine() -> Picture:
    fur = edged(PAPER, "M 14 -37 L 33 -32 C 32 -20 28 -10 26 0 L 11 0 C 14 -12 15 -24 14 -37 Z")
    tails = (f"M {x} {y} L {x + 2} {y + 6} {x - 2} {y + 6} Z" for x, y in ((24, -29), (20, -16)))
    return paired(fur + shapes(JET, *tails))


def _lace() -> Picture:
    scallops = (ring(x, y, 5.5) for x, y in ((27, -29), (21, -23), (13, -18), (4.5, -15)))
    return paired(edged(PAPER, *scallops, width=1))


def _sashes() -> Picture:
    collar = edged(PAPER, "M 0 -20 L 12 -39 27 -33 17 -16 Z")
    return paired(edged(BRASS, "M 29 -32 L 35 -31 29 0 23 0 Z", width=1) + collar)


def _sword() -> Picture:
    blade = edged(PAPER, "M -4 -32 L -4 -98 0 -108 4 -98 4 -32 Z")
    hilt = edged(BRASS, "M -2 -30 L 2 -30 2 -8 -2 -8 Z", rectangle(Box(-10, -34, 10, -29), 2))
    return blade + strokes(JET, 0.8, "M 0 -38 L 0 -96") + hilt


def _flower() -> Picture:
    leaf = edged(Tone("#5f9c7d"), "M 0 -38 C 0 -48 5 -52 10 -53 C 10 -45 7 -40 0 -38 Z", width=1)
    petal = edged(CRIMSON, ring(0, -6, 4.8), width=1)
    bloom = [cutout for turn in range(0, 360, 72) for cutout in moved(petal, turn=turn)]
    bloom += edged(BRASS, ring(0, 0, 3.6), width=1)
    return strokes(JET, 1.8, "M 0 -8 L 0 -64") + paired(leaf) + moved(bloom, (0, -70))


def _halberd() -> Picture:
    pole = edged(BRASS, "M -1.8 -96 L 1.8 -96 1.8 -4 -1.8 -4 Z", width=1)
    point = "M 0 -111 L 4 -98 0 -93 -4 -98 Z"
    blade = "M 2 -87 L 9 -84 2 -80 -4 -80 -10 -73 C -16 -79 -16 -89 -10 -95 L -4 -87 Z"
    return pole + edged(PAPER, point, blade)
