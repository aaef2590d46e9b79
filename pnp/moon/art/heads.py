"""The court cards' heads. Each has its eyes at the origin, and is about 45 wide and 85 high."""

from pnp.moon.art.tones import BLOOD, BRASS, CRIMSON, JET, PAPER, SKIN, edged, suit_shape
from pnp.press.drawing.cutouts import Picture, Tone, discs, moved, paired, shapes, strokes
from pnp.press.drawing.paths import ring

_NECK = "M -7 16 L -8 32 -15 37 0 50 15 37 8 32 7 16 Z"
_FACE = "M -17 -18 L 17 -18 C 20 4 14 24 0 26 C -14 24 -20 4 -17 -18 Z"
_NOSE = "M -1 1 L -3 10 C -1 11.5 1 11.5 3 10"
_LIPS = "M -5.5 16.5 C -3 15 -1 14.5 0 15.5 C 1 14.5 3 15 5.5 16.5 C 3 20.5 -3 20.5 -5.5 16.5 Z"


def king(hair: Tone, velvet: Tone) -> Picture:
    locks = edged(hair, "M 14 -18 C 26 -14 22 6 27 14 C 33 24 22 32 14 26 Z")
    beard = (
        "M -18 4 C -14 12 -8 14 0 12 C 8 14 14 12 18 4 C 21 26 12 40 0 47 C -12 40 -21 26 -18 4 Z"
    )
    waves = strokes(_contrasting(hair), 1, "M 5 27 C 6 32 4 36 3 39 M 11 24 C 12 28 11 31 9 34")
    mustache = edged(hair, "M 0 12 C 6 9 10 16 17 14 C 14 22 4 20 0 16 Z", width=1)
    cap = "M -19 -22 C -22 -48 22 -48 19 -22 Z"
    crown = "M -20 -14 L -26 -38 -12 -27 0 -43 12 -27 26 -38 20 -14 Z"
    return [
        *paired(locks),
        *_face(),
        *edged(hair, beard),
        *discs(CRIMSON, 3, (0, 19.5)),
        *paired(waves + mustache),
        *edged(velvet, cap),
        *edged(BRASS, crown, ring(0, -45, 3), ring(-26, -39, 2.6), ring(26, -39, 2.6)),
        *_circlet(),
    ]


def queen(hair: Tone, velvet: Tone) -> Picture:
    tresses = edged(hair, "M 0 -22 C 26 -26 24 0 27 12 C 34 26 30 40 18 40 L 0 36 Z")
    tresses += strokes(
        _contrasting(hair), 1, "M 21 4 C 21 16 28 24 23 34 M 16 20 C 18 26 19 30 17 34"
    )
    parting = edged(hair, "M 0 -17 C 4 -9 12 -9 18 -1 C 21 -8 21 -14 18 -19 L 0 -19 Z")
    tiara = "M -18 -16 L -23 -32 C -17 -26 -14 -26 -11 -36 C -7 -28 -3 -30 0 -41"
    tiara += " C 3 -30 7 -28 11 -36 C 14 -26 17 -26 23 -32 L 18 -16 C 8 -19 -8 -19 -18 -16 Z"
    pearls = (ring(x, y, 2.3) for x, y in ((-23, -34), (-11, -38), (0, -43), (11, -38), (23, -34)))
    return [
        *paired(tresses),
        *_face(),
        *shapes(BLOOD, _LIPS),
        *paired(parting),
        *edged(BRASS, tiara),
        *edged(PAPER, *pearls, width=1),
        *edged(velvet, "M 0 -30 L 3.5 -25.5 0 -21 -3.5 -25.5 Z", width=1),
    ]


def jack(hair: Tone, velvet: Tone) -> Picture:
    bob = edged(hair, "M 12 -18 C 26 -16 23 2 25 10 C 30 20 18 24 12 18 Z")
    plume = edged(PAPER, "M 6 -24 C 2 -42 -12 -50 -28 -44 C -20 -40 -18 -28 6 -24 Z")
    plume += strokes(JET, 1, "M 4 -26 C -4 -36 -12 -41 -20 -43")
    cap = "M -19 -14 C -34 -18 -26 -30 -6 -33 C 16 -38 38 -26 20 -14 Z"
    return [
        *paired(bob),
        *_face(),
        *strokes(JET, 1.3, "M -5.5 16.5 C -2 19 3 19 6 15.5"),
        *edged(velvet, cap),
        *plume,
        *_circlet(),
    ]


def villain() -> Picture:
    """The Queen of Spades' head, with a widow's peak, a scowl, a smirk and a crown of spikes."""
    face = "M -18 -18 L 18 -18 C 21 2 14 18 0 28 C -14 18 -21 2 -18 -18 Z"
    peak = "M -21 4 L -21 -20 21 -20 21 4 C 18 -14 8 -18 0 -8 C -8 -18 -18 -14 -21 4 Z"
    eye = shapes(JET, "M 3 2.5 C 7 -1 12 -3 17.5 -4 C 15 4 9 6 3 2.5 Z")
    eye += shapes(PAPER, "M 5.5 2.4 L 14.5 -1.2 C 12.5 3 9 4 5.5 2.4 Z") + discs(JET, 1.9, (9.6, 1))
    brow = shapes(JET, "M 2 -1.5 L 13 -10.5 17.5 -7.5 13 -8.2 2.6 0 Z")
    earring = edged(BRASS, "M 20 7 L 23.5 14 20 21 16.5 14 Z", width=0.8)
    smirk = "M -7 16 C -3 16 -2 14.5 0 15.7 C 2 14 4 15.5 9 13 C 6 22 -3 22.5 -7 16 Z"
    crown = "M -18 -17 L -28 -42 -15 -29 -13 -48 -5 -31 0 -56 5 -31 13 -48 15 -29 28 -42 18 -17"
    return [
        *edged(SKIN, _NECK, face),
        *shapes(JET, peak),
        *paired(eye + brow + earring),
        *strokes(JET, 1.1, "M -2.5 10 L 0 11.8 2.5 10"),
        *shapes(BLOOD, smirk),
        *strokes(PAPER, 0.7, "M -4 17.2 C 0 18.4 3 17.8 6 15.8"),
        *edged(BRASS, crown + " C 8 -20 -8 -20 -18 -17 Z"),
        *suit_shape("S", (0, -26), 10, JET),
    ]


def _face() -> Picture:
    eye = edged(PAPER, "M 4 1 C 6 -3 11 -3 14 1 C 11 3.5 7 3.5 4 1 Z", width=0.9)
    eye += discs(JET, 2, (9, 0.3)) + strokes(JET, 1.2, "M 4 -5 C 7 -7.5 11 -7.5 14 -5")
    cheek = moved(discs(Tone("#f8cfc0"), 3.4, (0, 0)), (10.5, 10))
    return edged(SKIN, _NECK, _FACE) + paired(cheek + eye) + strokes(JET, 1.1, _NOSE)


def _circlet() -> Picture:
    band = edged(
        BRASS, "M -20 -12 L -21 -19 C -8 -21 8 -21 21 -19 L 20 -12 C 8 -14 -8 -14 -20 -12 Z"
    )
    return band + discs(JET, 1.4, *((x, -16.6) for x in range(-14, 15, 7)))


def _contrasting(hair: Tone) -> Tone:
    return PAPER if hair.is_dark else JET
