"""Draw small playing cards, for maps, boards and examples. In mono, red marks are hollow."""

from math import cos, sin, tau

from pnp.common.words import Language, Term
from pnp.moon.art.ornament import GOLD, MOONLIGHT, NIGHT, crown
from pnp.moon.cards import JOKERS, QUEEN, SUITS, is_red
from pnp.moon.tables import DESIGNERS_TABLE
from pnp.press.drawing import art, suits
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Outline, Point, placed, star
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.paper import MM_PER_POINT, SMALLEST_TYPE_PT, Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered, measure, shrunk_to_fit

CARD_EDGE = "#8b8fa8"
# The words above and below a joker's star.
JOKER_WORDS = {
    "RJ": (Term("above the red joker’s star", "RED"), Term("below the red joker’s star", "JOKER")),
    "BJ": (
        Term("above the black joker’s star", "BLACK"),
        Term("below the black joker’s star", "JOKER"),
    ),
}


def suit_mark(suit: str, center: Point, height: float, ink: Ink) -> Art:
    """Draw a suit's symbol in its color. The suit is given by its letter, such as "H"."""
    return _inked(placed(suits.OUTLINES[SUITS[suit]], *center, height / 100), suit, height, ink)


def hand_card(card: str, box: Box, ink: Ink) -> Art:
    """Draw a card as a player holds or plays it: a large rank above its suit."""
    return _framed(card, box, _large_face(card, box, ink), WHITE, Pen(ink.line(CARD_EDGE)))


def labyrinth_card(
    card: str, box: Box, ink: Ink, language: Language, on_board: bool, seats: int = DESIGNERS_TABLE
) -> Art:
    """Draw one card of a labyrinth. The Queen and the jokers get a tint and a heavy edge.

    On a board, an ordinary card's middle stays clear for pawns, and the Queen's has a starting
    place for each seat.
    """
    if card in JOKERS:
        face = _joker(card, box, ink, language)
    elif on_board:
        face = _lair(box, seats, ink) if card == QUEEN else _corner_face(card, box, ink)
    elif card == QUEEN:
        (x, y), unit = box.center, min(box.width, box.height / 1.25)
        index = _index(card, (x - 0.39 * unit, y + 0.2 * unit), 0.5 * unit, ink)
        face = art.group(crown((x, y - 0.27 * unit), 0.62 * unit, ink), index)
    else:
        face = _large_face(card, box, ink)
    if card == QUEEN or card in JOKERS:
        pen = Pen(ink.line(NIGHT), 0.035 * min(box.width, box.height))
        return _framed(card, box, face, ink.wash(MOONLIGHT), pen)
    return _framed(card, box, face, WHITE, Pen(ink.line(CARD_EDGE)))


def _framed(card: str, box: Box, face: Art, paper: str, pen: Pen) -> Art:
    """Draw a card's face on a rounded blank, which is filled with the color `paper`."""
    blank = art.rect(box, paper, pen, 0.09 * min(box.width, box.height))
    return art.group(blank, face, name=f"card-{card}")


def _large_face(card: str, box: Box, ink: Ink) -> Art:
    """Draw a card's rank above its suit, large enough to fill the box."""
    (x, y), unit = box.center, min(box.width, box.height / 1.25)
    rank = centered(card[:-1], (x, y - 0.26 * unit), _rank_style(card, 0.52 * unit, ink))
    return art.group(rank, suit_mark(card[-1], (x, y + 0.25 * unit), 0.42 * unit, ink))


def _corner_face(card: str, box: Box, ink: Ink) -> Art:
    """Draw a card's rank and suit in two opposite corners, with a 6 or a 9 underlined."""
    em = 0.36 * min(box.width, box.height)
    x, y = 0.2 * em - box.width / 2, 0.56 * em - box.height / 2
    index = [_index(card, (x, y), em, ink)]
    if card[0] in "69":
        pen = Pen(_color(card, ink), max(0.06 * em, art.HAIRLINE_MM), cap="butt")
        index.append(
            art.line((x + 0.05 * em, y + 0.47 * em), (x + 0.55 * em, y + 0.47 * em), pen=pen)
        )
    return art.group(art.group(index, at=box.center, turn=turn) for turn in (0, 180))


def _lair(box: Box, seats: int, ink: Ink) -> Art:
    """Draw the Queen's card on a board, with a ring of starting places, one for each seat.

    Four places fit in the corners, and so are drawn larger.
    """
    side, (x, y) = min(box.width, box.height), box.center
    unit = side if seats == 4 else 0.84 * side
    radius, rim = 0.17 * unit, 0.045 * side
    angles = [(seat + 0.5) * tau / seats for seat in range(seats)]
    ways = [(sin(angle), cos(angle)) for angle in angles]
    farthest = max(abs(part) for way in ways for part in way)
    reach_x, reach_y = (
        (length / 2 - radius - rim) / farthest for length in (box.width, box.height)
    )
    pen = art.dotted(ink.line(GOLD), 0.3, 0.9)
    places = [
        art.circle((x + right * reach_x, y + down * reach_y), radius, WHITE, pen)
        for right, down in ways
    ]
    index = _index(QUEEN, (x - 0.15 * unit, y + 0.045 * unit), 0.19 * unit, ink)
    return art.group(
        art.group(places, name="start"), crown((x, y - 0.13 * unit), 0.2 * unit, ink), index
    )


def _index(card: str, left_middle: Point, em: float, ink: Ink) -> Art:
    """Draw a card's rank with its suit beside it, as in the corner of a real card."""
    style = _rank_style(card, em, ink)
    (x, y), width = left_middle, measure(card[:-1], style)
    return art.group(
        centered(card[:-1], (x + width / 2, y), style),
        suit_mark(card[-1], (x + width + 0.42 * em, y), 0.76 * em, ink),
    )


def _joker(card: str, box: Box, ink: Ink, language: Language) -> Art:
    """Draw a joker's face: a star between two words, such as RED and JOKER.

    Words that are too wide even in the smallest type are left out. The star shows the color.
    """
    x, y = box.center
    side = min(box.width, box.height)
    words, room = list(map(language.say, JOKER_WORDS[card])), box.width - 0.5
    style = _word_style(side, ink)._replace(color=_color(card, ink))
    longest = max(words, key=lambda word: measure(word, style))
    style = shrunk_to_fit(longest, style, room)
    parts = [_inked(star(x, y + 0.02 * side, 0.2 * box.height), card, 0.4 * side, ink)]
    if measure(longest, style) <= room:
        above, below = words
        parts.insert(0, centered(above, (x, y - 0.31 * box.height), style))
        parts.append(centered(below, (x, y + 0.31 * box.height), style))
    return art.group(parts)


def _inked(shape: Outline, card: str, height: float, ink: Ink) -> Art:
    """Draw a shape in the card's color. In mono, a red card's shape is hollow."""
    if ink.is_mono and is_red(card):
        return art.figure(shape, WHITE, Pen(width=max(0.07 * height, art.HAIRLINE_MM)))
    return art.figure(shape, _color(card, ink))


def _color(card: str, ink: Ink) -> str:
    return ink.line(suits.RED) if is_red(card) else BLACK


def _rank_style(card: str, em: float, ink: Ink) -> Style:
    return Style(fonts.LABEL_BOLD, max(em / MM_PER_POINT, SMALLEST_TYPE_PT), _color(card, ink))


def _word_style(side: float, ink: Ink) -> Style:
    return Style(fonts.LABEL_BOLD, max(0.46 * side, SMALLEST_TYPE_PT), ink.line(NIGHT))
