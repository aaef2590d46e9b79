"""Draw a poker deck. Each card has its top left at the origin, and 3 mm of white all round."""

from functools import cache

from pnp.moon.art import courts, tones
from pnp.moon.art.tones import BRASS, MIST, MOONLIGHT, NIGHT, PAPER
from pnp.moon.cards import is_red
from pnp.moon.names import card_name
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.cutouts import Picture, Tone, discs, drawn, moved, shapes, strokes
from pnp.press.drawing.paths import Point, polyline, rectangle, ring, star
from pnp.press.ink import BLACK, Ink
from pnp.press.paper import POKER_CARD, Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered

SIZE = POKER_CARD
MIDDLE = SIZE.width / 2, SIZE.height / 2
# Where the corner's rank and suit lie, in mm from the card's middle.
RANK_AT, SUIT_AT = (-24.4, -36.6), (-24.4, -29.3)
COLUMN_MM, ROW_MM = 11.8, 28.0
PIP_MM, COURT_SCALE = 13.0, 0.322

# For each rank, the rows with two pips and the rows with one. Rows run from -1 at the top to 1.
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_PIP_ROWS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": (_FOUR_ROWS, (0,)),
    "10": (_FOUR_ROWS, (-2 / 3, 2 / 3)),
}


def deck_face(card: str, ink: Ink) -> Art:
    rank, suit = card[:-1], card[-1]
    if rank in _PIP_ROWS:
        middle = _pips(rank, suit, ink)
    elif rank == "A":
        middle = drawn(_ace(suit), ink)
    else:
        middle = drawn(moved(courts.court(card), scale=COURT_SCALE), ink)
    index = _index(rank, suit, ink)
    face = art.described(str(card_name(card)), middle, index, art.group(index, turn=180))
    return art.group(face, at=MIDDLE, name=f"card-{card}")


@cache
def deck_back(ink: Ink) -> Art:
    """Draw the back of the deck's cards: a maze around a gun's sight, the same either way up."""
    field = Box(-25.2, -37.8, 25.2, 37.8)
    crescent = "M -3 -9.5 C -15 -6 -15 6 -3 9.5 C -9.5 5 -9.5 -5 -3 -9.5 Z"
    half = shapes(MOONLIGHT, crescent) + shapes(BRASS, star(0, -8, 1.8, 4, 0.3))
    half += strokes(NIGHT, 0.6, "M 0 -13 L 0 -19 M 13 0 L 19 0")
    picture = [
        *shapes(MIST, rectangle(field.grown(2), 2.5), edge=NIGHT, width=0.7),
        *_slanting_maze(field, 3.15),
        *strokes(NIGHT, 0.55, rectangle(field)),
        *discs(PAPER, 17.6, (0, 0)),
        *strokes(NIGHT, 0.55, ring(0, 0, 17.6)),
        *strokes(NIGHT, 0.3, ring(0, 0, 15.6)),
        *discs(NIGHT, 13.6, (0, 0)),
        *half,
        *moved(half, turn=180),
        *shapes(BRASS, star(0, 0, 5, 4, 0.3)),
    ]
    return art.stamp(art.group(drawn(picture, ink), at=MIDDLE), name="deck-back")


def _index(rank: str, suit: str, ink: Ink) -> Art:
    """Draw the rank and suit in a card's top left corner."""
    style = Style(fonts.LABEL_BOLD, 26, tones.BLOOD.printed(ink) if is_red(suit) else BLACK)
    if rank == "10":
        style = style._replace(size_pt=23, tracking_em=-0.08)
    return art.group(centered(rank, RANK_AT, style), art.group(_pip(suit, 5.8, ink), at=SUIT_AT))


@cache
def _pip(suit: str, height: float, ink: Ink) -> Art:
    return art.stamp(drawn(tones.pip(suit, (0, 0), height), ink), name="pip")


def _pips(rank: str, suit: str, ink: Ink) -> Art:
    """Draw the suit's symbols in the middle of a card from 2 to 10."""
    pairs, singles = _PIP_ROWS[rank]
    places: list[Point] = [(side * COLUMN_MM, row * ROW_MM) for row in pairs for side in (-1, 1)]
    places += [(0, row * ROW_MM) for row in singles]
    pip = _pip(suit, PIP_MM, ink)
    return art.group(art.group(pip, at=at, turn=180 if at[1] > 0 else 0) for at in places)


def _ace(suit: str) -> Picture:
    """The middle of an ace: one large symbol of its suit, in a gun's sight."""
    gold = Tone(BRASS.color, is_dark=True)
    stars = (star(x, y, 3, 4, 0.3) for x, y in ((0, -20), (20, 0), (0, 20), (-20, 0)))
    halo = discs(MOONLIGHT, 18, (0, 0)) + strokes(gold, 0.35, ring(0, 0, 20))
    return halo + shapes(gold, *stars) + tones.pip(suit, (0, 1 if suit == "H" else -0.5), 23)


def _slanting_maze(field: Box, pitch: float) -> Picture:
    """A maze of diagonal walls that fills the field, and looks the same upside down."""
    columns, rows = round(field.right / pitch), round(field.bottom / pitch)
    walls = []
    for row in range(1 - 2 * rows, 2 * rows, 2):
        for column in range(1 - 2 * columns, 2 * columns, 2):
            lean = 1 if (17 * column**2 + 29 * row**2 + 7 * column * row) % 53 < 26 else -1
            ends = (((column + end) * pitch / 2, (row + end * lean) * pitch / 2) for end in (-1, 1))
            walls.append(polyline(*ends))
    return strokes(NIGHT, 0.55, *walls)
