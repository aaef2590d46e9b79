"""The labyrinth as square tiles: each a walled room, with a door in every side."""

from functools import cache

from pnp.common.words import Language, Words
from pnp.moon.art import figures
from pnp.moon.art.card_art import JOKER_WORDS
from pnp.moon.art.tones import BLOOD, BRASS, CRIMSON, JET, MIST, MOONLIGHT, NIGHT, PAPER, pip
from pnp.moon.cards import JOKERS, QUEEN, is_red
from pnp.moon.descriptions import printed_name
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.cutouts import Picture, Tone, drawn, moved, shapes, strokes
from pnp.press.drawing.paths import polygon, rectangle, ring, star
from pnp.press.ink import BLACK, Ink
from pnp.press.paper import Box
from pnp.press.type import fonts
from pnp.press.type.lettering import Style, centered, measure, shrunk_to_fit

SIDE = 42.0
# How far from the tile's middle the wall's outer face, its inner face and each side of a door lie.
# The outer face keeps 1/8 in inside the cut, since a print shop's cut may drift that far.
OUTER_MM, INNER_MM, DOOR_MM = 17.75, 15.7, 5.2
ROSE = Tone("#fcebe6")


def tile_face(card: str, ink: Ink, language: Language) -> Art:
    """The front of this card's tile, with its top left at the origin and a white border."""
    if card in JOKERS:
        face = _exit(card, ink, language)
    elif card == QUEEN:
        face = _lair(ink)
    else:
        face = art.group(_room(card[-1], ink), _both_ways(_index(card, 25, ink)))
    face = art.described(language.say(Words("Tile: {card}", card=printed_name(card))), face)
    return art.group(face, at=(SIDE / 2, SIDE / 2), name=f"tile-{card}")


def _both_ways(half: Art) -> Art:
    """The art twice, once upside down, so that it reads from both sides of the table."""
    return art.group(half, art.group(half, turn=180))


def _walls(floor: Tone, stone: Tone) -> Picture:
    """A tile's floor, and its four corners of wall with a door between each two."""
    outer, inner, door = OUTER_MM, INNER_MM, DOOR_MM
    corner = shapes(
        stone,
        polygon(
            (door, outer),
            (outer, outer),
            (outer, door),
            (inner, door),
            (inner, inner),
            (door, inner),
        ),
        rectangle(Box(door, inner - 0.5, door + 2, outer)),
        rectangle(Box(inner - 0.5, door, outer, door + 2)),
    )
    for along in (door + 2, 10.0, 12.85, inner):
        joints = f"M {along} {inner + 0.15} L {along} {outer - 0.15}"
        joints += f" M {inner + 0.15} {along} L {outer - 0.15} {along}"
        corner += strokes(floor, 0.25, joints)
    corners = [cutout for turn in range(0, 360, 90) for cutout in moved(corner, turn=turn)]
    return shapes(floor, rectangle(Box(-outer, -outer, outer, outer))) + corners


@cache
def _room(suit: str, ink: Ink) -> Art:
    """The walls and floor of a tile of this suit, with a compass rose where the pawns stand."""
    floor, inlay = (ROSE, "#dfaaa2") if is_red(suit) else (MIST, "#a9b0d6")
    faint = Tone(inlay, is_dark=True)
    rose = strokes(faint, 0.2, ring(0, 0, 4)) + shapes(
        PAPER, star(0, 0, 5.6, 4, 0.28), edge=faint, width=0.2
    )
    corner = pip(suit, (11.2, -11.2), 5)
    picture = _walls(floor, NIGHT) + rose + corner + moved(corner, turn=180)
    return art.stamp(drawn(picture, ink), name="room")


def _index(card: str, size_pt: float, ink: Ink) -> Art:
    """The card's rank and suit, for a tile's top left corner. A 6 or a 9 is underlined."""
    rank, suit = card[:-1], card[-1]
    color = BLOOD.printed(ink) if is_red(card) else BLACK
    style = Style(fonts.LABEL_BOLD, size_pt, color)
    left, y, width = -14.2, -10.8, measure(rank, style)
    underline = art.line((left, y + 4.2), (left + width, y + 4.2), pen=Pen(color, 0.8, cap="butt"))
    return art.group(
        centered(rank, (left + width / 2, y), style),
        underline if rank in ("6", "9") else None,
        drawn(pip(suit, (left + width + 3.7, y), 6.5), ink),
    )


def _lair(ink: Ink) -> Art:
    """The Queen's tile, with her portrait."""
    style = Style(fonts.LABEL_BOLD, 16, ink.line(PAPER.color))
    corner = centered("Q", (-12.3, -12.1), style), drawn(pip("S", (12, -12), 5), ink)
    portrait = moved(figures.queen_in_collar(), (0, 1.7), 0.252)
    return art.group(drawn(_walls(CRIMSON, JET) + portrait, ink), _both_ways(art.group(corner)))


def _exit(card: str, ink: Ink, language: Language) -> Art:
    """A joker's tile, which has no walls, and a star to head for."""
    tone = BLOOD if is_red(card) else JET
    field = Box(-OUTER_MM, -OUTER_MM, OUTER_MM, OUTER_MM).grown(-0.5)
    picture = [
        *shapes(MOONLIGHT, rectangle(field, 4), edge=tone, width=0.9),
        *shapes(BRASS, star(0, 0, 10.3, 16, 0.7), edge=tone, width=0.2),
        *shapes(CRIMSON if is_red(card) else JET, star(0, 0, 6.5), edge=tone, width=0.5),
    ]
    for side, suit in zip((-1, 1), "HD" if is_red(card) else "SC", strict=True):
        mark = pip(suit, (side * 13.2, -4.7), 4.3)
        picture += mark + moved(mark, turn=180)
    name = " ".join(map(language.say, JOKER_WORDS[card]))
    style = shrunk_to_fit(name, Style(fonts.LABEL_BOLD, 12, tone.printed(ink)), 30)
    return art.group(drawn(picture, ink), _both_ways(centered(name, (0, -13.2), style)))
