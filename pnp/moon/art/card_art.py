"""Playing cards as art. In mono, whatever is red is drawn hollow."""

from pnp.moon.art.ornament import MOONLIGHT, NIGHT, crown
from pnp.moon.cards import JOKERS, QUEEN, SUITS, is_red
from pnp.press.drawing import art, suits
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import Outline, Point, placed, star
from pnp.press.ink import BLACK, WHITE, Ink
from pnp.press.paper import MM_PER_POINT, SMALLEST_TYPE_PT, Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered, measure

CARD_EDGE = "#8b8fa8"


def suit_mark(suit: str, center: Point, height: float, ink: Ink) -> Art:
    return _inked(placed(suits.OUTLINES[SUITS[suit]], *center, height / 100), suit, height, ink)


def hand_card(card: str, box: Box, ink: Ink) -> Art:
    """A card of the deck that Hearts is played with."""
    return _framed(card, box, _large_face(card, box, ink), WHITE, Pen(ink.line(CARD_EDGE)))


def labyrinth_card(card: str, box: Box, ink: Ink, corner_index: bool) -> Art:
    """The lair and the exits stand out. With `corner_index`, the middle stays clear for pawns."""
    if card in JOKERS:
        face = _joker(card, box, ink)
    elif corner_index:
        face = _corner_face(card, box, ink)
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
    blank = art.rect(box, paper, pen, 0.09 * min(box.width, box.height))
    return art.group(blank, face, name=f"card-{card}")


def _large_face(card: str, box: Box, ink: Ink) -> Art:
    (x, y), unit = box.center, min(box.width, box.height / 1.25)
    rank = centered(card[:-1], (x, y - 0.26 * unit), _rank_style(card, 0.52 * unit, ink))
    return art.group(rank, suit_mark(card[-1], (x, y + 0.25 * unit), 0.42 * unit, ink))


def _corner_face(card: str, box: Box, ink: Ink) -> Art:
    side = min(box.width, box.height)
    index = _index(card, (box.left + 0.07 * side, box.top + 0.17 * side), 0.27 * side, ink)
    if card != QUEEN:
        return index
    x, y = box.center
    word = centered("LAIR", (x, box.bottom - 0.15 * side), _word_style(side, ink))
    return art.group(index, crown((x, y + 0.05 * side), 0.5 * side, ink), word)


def _index(card: str, left_middle: Point, em: float, ink: Ink) -> Art:
    """The rank with its suit beside it."""
    style = _rank_style(card, em, ink)
    (x, y), width = left_middle, measure(card[:-1], style)
    return art.group(
        centered(card[:-1], (x + width / 2, y), style),
        suit_mark(card[-1], (x + width + 0.42 * em, y), 0.76 * em, ink),
    )


def _joker(card: str, box: Box, ink: Ink) -> Art:
    x, y = box.center
    side = min(box.width, box.height)
    style = _word_style(side, ink)._replace(color=_color(card, ink))
    return art.group(
        centered("RED" if is_red(card) else "BLACK", (x, y - 0.31 * box.height), style),
        _inked(star(x, y + 0.02 * side, 0.2 * box.height), card, 0.4 * side, ink),
        centered("JOKER", (x, y + 0.31 * box.height), style),
    )


def _inked(shape: Outline, card: str, height: float, ink: Ink) -> Art:
    if ink.is_mono and is_red(card):
        return art.figure(shape, WHITE, Pen(width=max(0.07 * height, art.HAIRLINE_MM)))
    return art.figure(shape, _color(card, ink))


def _color(card: str, ink: Ink) -> str:
    return ink.line(suits.RED) if is_red(card) else BLACK


def _rank_style(card: str, em: float, ink: Ink) -> Style:
    return Style(fonts.LABEL_BOLD, max(em / MM_PER_POINT, SMALLEST_TYPE_PT), _color(card, ink))


def _word_style(side: float, ink: Ink) -> Style:
    return Style(fonts.LABEL_BOLD, max(0.46 * side, SMALLEST_TYPE_PT), ink.line(NIGHT))
