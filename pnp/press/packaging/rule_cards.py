"""Sets rules on the faces of playing cards, so that they fit in the box with the game's cards."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pnp.common.words import Words
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.drawing.tags import Role, Tag
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import WHITE
from pnp.press.paper import POKER_CARD, SMALLEST_TYPE_PT, Box
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, as_heading, largest_that_fits, stack
from pnp.press.type.lettering import RIGHT, Style, label, measure, shortened, shrunk_to_fit

# This margin keeps all text inside a print shop's safe area.
MARGIN_MM = 3.8
WIDTH_MM = POKER_CARD.width - 2 * MARGIN_MM
BAND = Box(MARGIN_MM, MARGIN_MM, POKER_CARD.width - MARGIN_MM, MARGIN_MM + 6.4)
TOP_MM = BAND.bottom + 1.6
ROOM_MM = POKER_CARD.height - MARGIN_MM - TOP_MM
GAP_MM = 1.3
TEXT = Style(fonts.LABEL, 8.8, leading_em=1.16)
# What a game's rule cards say about the facts on the back of its box.
ESTIMATES = Words("The age and time on the box are our estimates.")


class Topic(NamedTuple):
    """The title and text for one face of a rule card. Text that is too long takes more faces."""

    title: str
    color: str
    # Makes its paragraphs and pictures in a given style of type.
    blocks: Callable[[Style], Sequence[Block]]
    # Fonts for the characters that ours lack, if the title holds a user's words.
    extra_fonts: tuple[str, ...] = ()


def rule_cards(topics: Sequence[Topic], spare: Art, is_numbered: bool = True) -> list[TwoSided]:
    """Two-sided cards that show the topics in order. `spare` fills an empty last back."""
    bodies = [(topic, n > 0, body) for topic in topics for n, body in enumerate(_bodies(topic))]
    # A card's faces are read together, even where a sheet's backs follow all of its fronts.
    cards = [Tag(Role.SECTION) for _ in bodies[::2]]
    faces = [
        art.tagged(cards[n // 2], _face(*each, f"{n + 1}/{len(bodies)}" if is_numbered else ""))
        for n, each in enumerate(bodies)
    ]
    return [TwoSided(*pair) for pair in zip_longest(faces[::2], faces[1::2], fillvalue=spare)]


def _bodies(topic: Topic) -> Iterator[Block]:
    """The topic's text as one block for each face that it needs. Smaller type is tried first."""

    def set_at(size_pt: float) -> Block:
        return stack(topic.blocks(TEXT._replace(size_pt=size_pt)), GAP_MM)

    if (whole := largest_that_fits(set_at, TEXT.size_pt, ROOM_MM)).height <= ROOM_MM:
        yield whole
        return
    placed: list[Block] = []
    for block in topic.blocks(TEXT._replace(size_pt=SMALLEST_TYPE_PT + 0.6)):
        if stack([*placed, block], GAP_MM).height > ROOM_MM:
            yield stack(placed, GAP_MM)
            placed = []
        placed.append(block)
    yield stack(placed, GAP_MM)


def _face(topic: Topic, is_continued: bool, body: Block, number: str) -> Art:
    """One face of a rule card: a banner with the title and the number, above the text."""
    small, inner = Style(fonts.LABEL_BOLD, 6.5, WHITE), BAND.grown(-1.8)
    heading = Style(fonts.TITLE, 9.5, WHITE, tracking_em=0.03).with_fonts(topic.extra_fonts)
    room = inner.width - measure(number, small) - 1
    heading = shrunk_to_fit(topic.title, heading, room)
    y = BAND.center[1]
    title = label(
        shortened(topic.title, heading, room), (inner.left, y + 0.34 * heading.em), heading
    )
    count = label(number, (inner.right, y + 0.34 * small.em), small, RIGHT) if number else None
    return art.stamp(
        art.rect(BAND, topic.color, radius=1.2),
        art.decoration(title) if is_continued else as_heading(2, title),
        art.decoration(count),
        art.group(body.art, at=(MARGIN_MM, TOP_MM)),
        name="rule-card",
    )
