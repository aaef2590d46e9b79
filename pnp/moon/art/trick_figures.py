"""The rulebook's pictures of a trick, and of the walks that it pays for."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from pnp.common.words import Language, Term, Wording, sentences
from pnp.moon.art.card_art import hand_card
from pnp.moon.art.examples import INITIALS, LABYRINTH, Example
from pnp.moon.art.ornament import GOLD, NIGHT, SHADOW
from pnp.moon.art.pawns import SHADES
from pnp.moon.art.scenery import Scenery
from pnp.moon.cards import QUEEN
from pnp.moon.descriptions import part_words, trick_words, walk_words
from pnp.moon.game import MoonGame, winning
from pnp.press.drawing import art
from pnp.press.drawing.art import Art, Pen
from pnp.press.drawing.paths import toward
from pnp.press.ink import WHITE, Ink
from pnp.press.paper import Box, Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, described, paragraph, spaced_out, stack
from pnp.press.type.lettering import CENTER, Style, centered

LABEL = Style(fonts.LABEL, 8.2, leading_em=1.2)
CELL = Size(17.5, 19)
SMALL_CELL = Size(14.6, 15.5)
CARD_PITCH_MM, CAPTION_GAP_MM = 26, 1
# From the middle of a card to the pawns on it, in a cell of the usual size.
PAWN_PLACES = ((6.6, 6.8), (-6.6, 6.8))


def captioned(block: Block, caption: str, width: float, style: Style = LABEL.bold) -> Block:
    return stack([block, paragraph(caption, style, width, CENTER)])


def shown_trick(example: Example, width: float, ink: Ink, language: Language) -> Block:
    """The example's last trick: its cards in the order of play, each over the name of its seat."""
    trick = example.game.tricks[-1]
    seats = [seat for seat, _ in trick.plays]
    names = [example.names[seat] for seat in seats]
    names += [Term("a card that was not dealt", "Spare")] * len(trick.spare)
    cards = _cards(trick.cards, names, seats.index(trick.winner), width, ink, language)
    return described(language.say(trick_words(trick, example.names)), cards)


def shown_move(example: Example, cell: Size, width: float, ink: Ink, language: Language) -> Block:
    """The example's last trick, over the part of the labyrinth where its walks are made."""
    trick, seating = example.game.tricks[-1], example.game.seating
    walks = [(trick.pawns[seat], *walk) for seat, walk in trick.walks]
    pawns = [
        _shade(seat - seating.players, ink)
        if seating.is_shade(seat)
        else _player(INITIALS[example.names[seat]], ink, language)
        for seat, _ in trick.walks
    ]
    moves = close_up(walks, pawns, cell, width, ink, language)
    return stack([shown_trick(example, width, ink, language), moves], 3)


def close_up(
    walks: Sequence[Sequence[str]],
    pawns: Sequence[Art],
    cell: Size,
    width: float,
    ink: Ink,
    language: Language,
) -> Block:
    """Part of the book's labyrinth, with arrows for the walks and any pawns where they start."""
    scenery = Scenery(LABYRINTH, cell, 3, ink, language)
    cells = [LABYRINTH.cells[card] for walk in walks for card in walk]
    lair = LABYRINTH.cells[QUEEN]
    is_left = min(each.column for each in cells) < lair.column
    columns = (
        range(-1, lair.column + 2) if is_left else range(lair.column - 1, LABYRINTH.columns + 1)
    )
    rows = range(lair.row - 2, lair.row + 1 + is_left)
    return _walks_on(scenery, rows, columns, walks, pawns, width)


def trick_and_walk(game: MoonGame, width: float, ink: Ink, language: Language) -> Block:
    """The last trick's cards, beside the cells that its walk crosses. Just one pawn must walk."""
    trick, labyrinth = game.tricks[-1], game.labyrinth
    ((seat, steps),) = trick.walks
    walk = (trick.pawns[seat], *steps)
    axes = zip(*(labyrinth.cells[place] for place in walk), strict=True)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in axes)
    scenery = Scenery(labyrinth, SMALL_CELL, 0, ink, language)
    coin = art.circle((-1.2, -0.6), 2.1, ink.wash(SHADOW), Pen(ink.line(NIGHT), 0.3))
    walk_mm = len(columns) * SMALL_CELL.width
    moves = _walks_on(scenery, rows, columns, [walk], [coin], walk_mm)
    pitch, best = min((width - walk_mm - 4) / len(trick.cards), 12.5), winning(trick.plays).card
    faces = []
    for turn, card in enumerate(trick.cards):
        box = Box(turn * pitch, 0, (turn + 0.9) * pitch, 1.25 * pitch)
        faces.append(hand_card(card, box, ink))
        if card == best:
            faces.append(art.rect(box, pen=Pen(ink.line(GOLD), 0.7), radius=0.09 * box.width))
    height = max(moves.height, 1.25 * pitch)
    parts = [
        art.group(
            art.described(language.say(trick_words(trick)), faces),
            at=(0.4, (height - 1.25 * pitch) / 2),
        ),
        art.group(moves.art, at=(width - walk_mm, (height - moves.height) / 2)),
    ]
    return Block(art.group(parts), height + 1)


def _walks_on(
    scenery: Scenery,
    rows: range,
    columns: range,
    walks: Sequence[Sequence[str]],
    pawns: Sequence[Art],
    width: float,
) -> Block:
    """These rows and columns, centered in the width, with the walks' arrows and their pawns."""
    cell, ink = scenery.cell, scenery.ink
    pen = Pen(ink.line(NIGHT), 0.05 * cell.width)
    parts = [scenery.part(rows, columns)]
    for start, end in (pair for walk in walks for pair in pairwise(map(scenery.center, walk))):
        if start[0] == end[0]:  # Up and down, it keeps beside the ranks and suits.
            start, end = ((x + 0.34 * cell.width, y) for x, y in (start, end))
        clear = (dist(start, end) - 0.42 * cell.width) / 2
        ends = toward(start, end, clear), toward(end, start, clear)
        parts.append(art.line(*ends, pen=Pen(WHITE, 2.2 * pen.width)))
        parts.append(art.arrow(*ends, pen=pen, head=3.5 * pen.width))
    scale = cell.width / CELL.width if cell.width < SMALL_CELL.width else 1
    for pawn, walk, (right, down) in zip(pawns, walks, PAWN_PLACES, strict=False):
        x, y = scenery.center(walk[0])
        parts.append(art.group(pawn, at=(x + right * scale, y + down * scale), scale=scale))
    first, last = scenery.box(rows[0], columns[0]), scenery.box(rows[-1], columns[-1])
    at = (width - first.left - last.right) / 2, -first.top
    words = sentences(part_words(scenery.labyrinth, rows, columns), *map(walk_words, walks))
    drawn = Block(art.group(parts, at=at), last.bottom - first.top)
    return described(scenery.language.say(words), drawn)


def _cards(
    cards: Sequence[str],
    names: Sequence[Wording],
    winner: int,
    width: float,
    ink: Ink,
    language: Language,
) -> Block:
    panels, pitch = [], min(CARD_PITCH_MM, width / len(cards))
    each = pitch - CAPTION_GAP_MM
    for turn, (card, name) in enumerate(zip(cards, names, strict=True)):
        caption, style = name, LABEL
        if turn == winner:
            caption, style = Term("a trick", "{seat} wins", seat=name), LABEL.bold
        elif turn == 0:
            caption = Term("a trick", "{seat} leads", seat=name)
        face = hand_card(card, Box(each / 2 - 6, 0, each / 2 + 6, 16.5), ink)
        panels.append(captioned(Block(face, 17.6), language.say(caption), each, style))
    row_mm = each + (len(panels) - 1) * pitch
    return spaced_out([spaced_out(panels, each, row_mm)], row_mm, width)


def _player(initial: Wording, ink: Ink, language: Language) -> Art:
    letter = centered(language.say(initial), (0, 0), LABEL.bold._replace(color=WHITE))
    return art.group(art.circle((0, 0), 2.7, ink.line(NIGHT), Pen(WHITE, 0.5)), letter)


def _shade(number: int, ink: Ink) -> Art:
    shade = SHADES[number]
    color = ink.line(shade.color)
    return art.group(art.circle((0, 0), 2.9, WHITE, Pen(color)), shade.emblem((0, 0), 1.9, color))
