"""Drawings of the Minotaur and Daedalus, in the style of Greek vases. Both face right."""

from pnp.minocard.art.ornament import BROW, BULL, BULL_FEATURES, CLAY
from pnp.press.drawing.cutouts import Picture, Tone, discs, haloed, moved, paired, shapes, strokes
from pnp.press.drawing.paths import Outline, ring

GLAZE = Tone("#26170f", is_dark=True)
IVORY = Tone("#fdf3df")
RED = Tone(CLAY)
OCHRE = Tone("#eeb55c")
# The width of the line that a vase painter scratches through the glaze.
INCISION = 1.4
# The y of the line on which both figures stand.
GROUND = 240


def minotaur() -> Picture:
    """A picture of the Minotaur lunging, with one fist forward and a double axe in the other."""
    head = haloed(moved(_bull_head(), (105, 52), 0.5), IVORY, 0.9)
    return _tail() + _legs() + _axe() + _chest_and_arms() + _kilt() + head


def daedalus() -> Picture:
    """A picture of Daedalus with his wings, holding out dividers and carrying a mallet."""
    wings = moved(_wing(), (104, 84), 0.82, -14) + moved(_wing(), (88, 88), 1, 4, mirrored=True)
    feet = _edged(IVORY, "M 0 -22 L 11 -22 10 -10 C 15 -6 27 -5 27 -1 L -2 -1 C -3 -6 1 -9 0 -22 Z")
    feet += strokes(GLAZE, INCISION, "M 0 -11 L 10 -11 5 -1 M 0 -11 L 14 -1 16 -6")
    return [
        *wings,
        *moved(feet, (66, GROUND)),
        *moved(feet, (116, GROUND)),
        *_robe(),
        *_arm_with_dividers(),
        *_arm_with_mallet(),
        *moved(bearded_head(), (100, 48), 1.02),
    ]


def _edged(fill: Tone, *paths: str | Outline) -> Picture:
    return shapes(fill, *paths, edge=GLAZE, width=1.7)


def _bull_head() -> Picture:
    face, horn, ear = BULL
    ear_hollow = "M 52 -12 C 60 -14 67 -12 73 -7 C 65 -4 58 -5 52 -8 Z"
    half = shapes(IVORY, horn, edge=GLAZE, width=4) + shapes(GLAZE, ear, face)
    half += shapes(RED, ear_hollow) + shapes(IVORY, *BULL_FEATURES)
    half += discs(GLAZE, 3.4, (23, -4)) + strokes(IVORY, 2.6, "M 0 50 C 8 50 16 49 22 53")
    nose_ring = "M -12 76 C -24 106 24 106 12 76"
    return paired(half) + strokes(OCHRE, 3, BROW) + strokes(OCHRE, 5, nose_ring)


def _chest_and_arms() -> Picture:
    chest = (
        "M 88 40 C 82 56 72 62 58 67 C 48 76 56 96 68 104 C 74 120 84 126 86 144 L 123 144"
        " C 125 126 136 120 142 102 C 156 92 160 74 148 66 C 136 62 128 56 122 40 Z"
    )
    punching_arm = (
        "M 138 66 C 150 58 163 62 169 69 C 175 67 180 69 184 72 C 192 68 199 72 208 73"
        " L 208 88 C 200 90 192 97 181 92 C 170 101 154 101 138 99 Z"
    )
    axe_arm = (
        "M 68 64 C 52 62 42 74 43 87 C 38 93 37 101 38 107 C 32 106 26 109 18 110 L 18 123"
        " C 28 125 40 132 51 127 C 58 121 66 112 72 98 Z"
    )
    fist = "M 205 73 C 208 66 216 65 224 67 C 231 69 231 90 224 93 C 216 95 208 94 205 88 Z"
    grip = "M 21 109 C 18 104 10 103 3 105 C -2 108 -2 125 3 128 C 10 130 18 129 21 124 Z"
    muscles = (
        "M 71 92 C 74 108 92 112 104 105 C 116 112 135 108 139 91 M 104 105 L 104 136",
        "M 92 118 C 98 121 110 121 117 118 M 94 128 C 99 131 110 131 115 128",
        "M 146 88 C 154 88 162 83 166 75 M 183 78 C 181 81 181 84 182 86",
        "M 49 89 C 56 91 62 88 66 83 M 43 110 C 46 111 48 113 49 116",
        "M 220 74 L 227 74 M 220 80 L 228 80 M 220 86 L 227 86 M 210 77 C 216 75 217 82 214 88",
        "M 2 111 L 10 111 M 1 117 L 10 117 M 2 123 L 10 123",
    )
    cuffs = "M 198 71 L 205 72 205 89 198 92 Z", "M 21 109 L 28 107 28 126 21 124 Z"
    body = shapes(GLAZE, chest, punching_arm, axe_arm, fist, grip)
    return body + strokes(IVORY, INCISION, *muscles) + _edged(OCHRE, *cuffs)


def _legs() -> Picture:
    front = (
        "M 112 150 C 134 150 158 160 171 175 C 177 184 169 204 166 226 L 152 226"
        " C 151 214 141 204 147 191 C 130 192 112 186 100 174 Z"
    )
    back = (
        "M 80 152 C 70 164 66 178 63 190 C 50 194 47 210 36 224 L 49 229"
        " C 58 219 73 212 81 203 C 92 195 104 184 108 168 Z"
    )
    hooves = "M 151 226 L 167 226 176 239 150 239 Z", "M 36 223 L 50 228 53 239 27 239 Z"
    sinews = (
        "M 160 177 C 165 179 166 184 163 188 M 153 197 C 152 203 155 209 158 214",
        "M 70 193 C 70 198 73 200 77 199 M 62 199 C 57 203 55 209 52 214",
    )
    clefts = strokes(GLAZE, 1.7, "M 163 231 L 166 239 M 42 231 L 42 239")
    legs = shapes(GLAZE, front, back) + strokes(IVORY, INCISION, *sinews)
    return legs + _edged(IVORY, *hooves) + clefts


def _kilt() -> Picture:
    cloth = (
        "M 85 143 L 124 143 C 132 149 139 153 145 158 C 130 178 96 186 70 172"
        " C 73 160 78 151 85 143 Z"
    )
    hem = "M 73 165 C 96 178 126 171 139 153"
    pleats = "M 94 146 L 87 170 M 104 146 L 105 171 M 114 146 L 123 166"
    belt = "M 84 136 L 125 136 126 145 83 145 Z"
    studs = discs(GLAZE, 1.5, *((x, 140.5) for x in range(90, 122, 7)))
    return _edged(RED, cloth) + strokes(GLAZE, INCISION, hem, pleats) + _edged(OCHRE, belt) + studs


def _tail() -> Picture:
    tuft = "M 36 172 C 24 174 24 190 28 200 C 32 192 44 184 36 172 Z"
    return strokes(GLAZE, 4, "M 84 150 C 62 138 42 146 35 176") + shapes(GLAZE, tuft)


def _axe() -> Picture:
    blade = _edged(IVORY, "M 0 -7 C 10 -7 17 -12 22 -22 C 33 -9 33 9 22 22 C 17 12 10 7 0 7 Z")
    blade += strokes(GLAZE, INCISION, "M 20 -13 C 25 -5 25 5 20 13")
    haft = strokes(GLAZE, 5, "M 0 -20 L 0 150") + _edged(RED, "M -4 -9 L 4 -9 4 9 -4 9 Z")
    return moved(paired(blade) + haft, (10, 48))


def _wing() -> Picture:
    """A picture of one wing. It spreads up and to the right from the shoulder, at the origin."""
    feather = "M 0 -4 C 20 -8 46 -8 62 -3 C 52 6 22 8 0 4 Z"
    plume = _edged(IVORY, feather) + strokes(GLAZE, 1, "M 10 0 L 48 -1")
    # Each feather's root, length and direction, from the lowest to the tip.
    fan = (
        ((8, 4), 0.7, 72),
        ((14, 0), 0.76, 54),
        ((20, -5), 0.82, 37),
        ((25, -12), 0.88, 21),
        ((28, -19), 0.94, 6),
        ((31, -27), 1, -9),
        ((33, -34), 1.04, -24),
        ((34, -40), 1.06, -39),
    )
    coverts = (
        "M -4 6 C 0 -18 14 -42 36 -48 C 44 -50 50 -53 55 -57 C 57 -49 54 -44 49 -41"
        " C 56 -35 53 -28 46 -26 C 52 -19 48 -12 41 -12 C 44 -4 39 2 32 0"
        " C 33 8 27 12 21 9 C 19 18 8 20 -4 6 Z"
    )
    wax = discs(GLAZE, 1.7, (42, -36), (39, -23), (33, -11), (25, -2))
    feathers = [cutout for place in fan for cutout in moved(plume, *place)]
    return feathers + _edged(RED, coverts) + wax


def _robe() -> Picture:
    gown = (
        "M 88 70 C 76 72 68 78 66 90 C 72 104 80 116 80 132 C 72 160 62 196 54 222"
        " C 80 228 116 228 140 220 C 132 190 124 158 116 132 C 118 116 126 102 128 88"
        " C 124 76 116 72 106 70 Z"
    )
    folds = (
        "M 88 140 C 84 164 79 188 75 208 M 98 140 L 98 210 M 108 140 C 112 164 117 188 120 208",
        "M 84 96 C 88 106 90 116 90 126 M 112 100 C 108 110 106 118 106 126",
    )
    hem = "M 57 212 C 82 218 114 218 137 210 L 140 221 C 116 229 80 229 54 223 Z"
    zigzag = "M 60 221 L 68 216 74 223 82 218 89 224 97 218 104 224 111 217 119 222 126 215 134 219"
    sash = "M 79 128 L 117 128 118 137 78 137 Z"
    robe = shapes(GLAZE, gown) + strokes(IVORY, INCISION, *folds)
    return robe + _edged(OCHRE, hem, sash) + strokes(GLAZE, INCISION, zigzag)


def _arm_with_dividers() -> Picture:
    arm = (
        "M 118 94 C 124 108 130 120 139 123 C 148 123 158 114 168 110 L 164 101"
        " C 156 104 148 106 141 109 C 138 101 134 94 130 86 Z"
    )
    sleeve = "M 112 74 C 126 76 133 86 137 98 L 121 107 110 92 Z"
    hand = "M 162 101 C 163 94 172 92 178 96 C 182 101 180 110 173 112 C 166 113 162 108 162 101 Z"
    leg = shapes(GLAZE, "M -1 2 L 5 0 17 46 21 70 11 47 Z")
    dividers = paired(leg) + strokes(GLAZE, 2.2, "M -16 32 C -6 38 8 38 20 30")
    dividers += strokes(GLAZE, 4, "M 0 0 L 0 -14") + _edged(OCHRE, ring(0, 0, 6))
    dividers += discs(GLAZE, 1.8, (0, 0))
    fingers = strokes(GLAZE, 1.2, "M 172 100 L 179 100 M 172 105 L 179 105")
    held = moved(dividers, (173, 119), 1, -4) + _edged(IVORY, arm, hand) + fingers
    return held + shapes(GLAZE, sleeve)


def _arm_with_mallet() -> Picture:
    arm = (
        "M 62 96 C 58 106 54 116 53 124 C 51 134 51 144 50 152 L 59 154"
        " C 62 144 66 135 66 126 C 70 118 74 110 76 102 Z"
    )
    sleeve = "M 82 72 C 68 74 61 86 57 101 L 76 109 84 92 Z"
    hand = "M 49 151 C 44 156 45 165 52 167 C 60 168 64 160 60 152 Z"
    mallet = strokes(GLAZE, 4, "M 0 -12 L 0 30") + _edged(RED, "M -15 26 L 15 26 15 43 -15 43 Z")
    mallet += strokes(GLAZE, INCISION, "M -10 26 L -10 43 M 10 26 L 10 43")
    return moved(mallet, (53, 159), 1, 40) + _edged(IVORY, arm, hand) + shapes(GLAZE, sleeve)


def bearded_head(dark: Tone = GLAZE) -> Picture:
    """A picture of Daedalus's head, with its hair and its lines in the `dark` tone."""
    face = "M -10 -16 L 13 -17 C 15 -12 16 -9 16 -6 L 23 6 17 8 C 17 16 12 22 6 24 L 6 30 -12 26 Z"
    hair = (
        "M 16 -15 C 14 -30 -14 -32 -20 -14 C -26 -10 -25 -3 -22 0 C -27 5 -25 12 -20 13"
        " C -22 21 -12 24 -8 17 C -5 10 -6 2 -3 -3 C 0 -8 0 -12 3 -13 C 7 -11 13 -11 16 -15 Z"
    )
    beard = (
        "M -5 0 C -2 8 4 11 9 10 C 12 8 16 8 19 10 C 21 16 22 22 25 27 C 28 34 28 42 25 48"
        " C 12 44 -4 34 -8 18 Z"
    )
    waves = (
        "M -1 14 C 0 24 8 30 13 37 M 6 18 C 8 26 16 30 20 40 M 14 22 C 16 27 21 30 23 36",
        "M -18 -2 C -12 -4 -11 3 -15 4 M -18 10 C -12 8 -11 15 -15 16",
    )
    fillet = "M 13 -20 C 2 -20 -12 -16 -21 -8"
    head = shapes(IVORY, face, edge=dark, width=1.7)
    head += shapes(dark, hair, beard, edge=IVORY, width=1)
    head += strokes(IVORY, 1.1, *waves, "M 11 15 C 14 16 17 16 19 15") + strokes(OCHRE, 3, fillet)
    return head + strokes(dark, 1.5, "M 5 -6 C 8 -8 12 -8 14 -7") + discs(dark, 1.9, (10.5, -2))
