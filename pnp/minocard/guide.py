"""What a sheet says besides its cards: how to make them, and enough rules to play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.common.errors import PnpError
from pnp.minocard.card import DESIGNERS, TITLE, Card
from pnp.minocard.ornament import CLAY, bull, heading_style, meander
from pnp.press import art, fonts, marks
from pnp.press.blocks import Block, numbered, paragraph, section, side_by_side, stack
from pnp.press.cards import TwoSided
from pnp.press.ink import Ink
from pnp.press.lettering import Span, Style, label
from pnp.press.pages import Page
from pnp.press.paper import Size

NEEDS = (
    "Two players, a pencil, scissors{glue}, and a pen to push through the card, over "
    "cardboard. A hole punch needs a 2 in reach."
)
FOLDING_STEPS = (
    "*Fold* on the dotted line, print outward. Hold it to the light to see the crosshairs.",
    "*Glue* the two halves together all over. Line up the crosshairs, not the edges.",
    "*Cut* {first}each card along its outline. The fold stays as its lower edge.",
)
STRIP_CUT = "the dashed line first, and keep this strip: the rules are on its back. Then cut out "
DUPLEX_STEPS = (
    "*Print* on both sides of card stock, flipped on the long edge.",
    "*Check* on plain paper, against the light, that the pillars meet. If not, run "
    "*pnp calibrate*.",
    "*Cut* from the front, along the outlines.",
)
RULES = {
    "The goal": (
        "*The Minotaur wins* the moment 5 holes lie on one line: a row, a full diagonal, or any 5 "
        "of a column’s 7 spaces.",
        "*Daedalus wins* once no line could be finished even if he never moved again, or if the "
        "Minotaur concedes, or both pass in a row.",
    ),
    "The Minotaur": (
        "You go first, from START on the front, with up to *3 actions* a turn:",
        "*Step* to the next space, never diagonally or through a bold wall.",
        "*Punch* out the pillar where you stand, unless it is filled in on this face.",
        "*Flip* for free whenever you stand on a hole: turn the card like a page, and go on from "
        "that hole.",
    ),
    "Daedalus": (
        "Up to *2 actions* a turn. Each *fills in* a pillar on the face that the Minotaur left "
        "up: never a hole, nor the pillar where he stands.",
        "The Minotaur may walk over a filled pillar, or punch it from the other face.",
        "{tints} show the other face’s rooms. Anyone may look at that face.",
    ),
    "At the table": (
        "*Trace* the Minotaur’s path in pencil, outside the circles. Write each turn’s number "
        "where it ends.",
        "*A match:* two games on one maze, with roles swapped. The quicker Minotaur, in turns, "
        "takes it. *Par* is the fewest turns in which he can force a win.",
    ),
}

GUTTER_MM = 4.5
STRIP_TYPE_PT = (8.0, 7.6, 7.2, 6.9, 6.6, 6.3, 6.05)
PAGE_TYPE_PT = (11.0, 10.0, 9.0)

# Sets one section at a width and a size of type.
Section = Callable[[float, float], Block]


@dataclass(frozen=True)
class Guide:
    cards: Sequence[Card]
    duplex: bool
    ink: Ink

    def strip(self, size: Size) -> TwoSided:
        """How to make the cards on one side, and the rules on the other."""
        sides = (
            _fitted(partial(self._band, sections, size), STRIP_TYPE_PT, size.height)
            for sections in (self._making(on_strip=not self.duplex), self._rules())
        )
        return TwoSided(*(art.stamp(side.art, name="guide") for side in sides))

    def page(self, paper: Size) -> Page:
        """The same on a page of its own, for a sheet with no room to spare."""
        width = 176
        body = _fitted(partial(self._two_columns, width), PAGE_TYPE_PT, 250)
        at = (paper.width - width) / 2, (paper.height - body.height) * 0.4
        return Page(paper, art.group(body.art, at=at, name="guide"))

    def _band(self, sections: list[Section], size: Size, type_pt: float) -> Block:
        pitch = (size.width + GUTTER_MM) / len(sections)
        columns = side_by_side([each(pitch - GUTTER_MM, type_pt) for each in sections], pitch)
        return stack([Block(meander(size.width, 2.4, self.ink), 2.4), columns], gap=1.6)

    def _two_columns(self, width: float, type_pt: float) -> Block:
        title, *sections = self._making(on_strip=False) + self._rules()
        band = Block(meander(width, 5, self.ink), 5)
        blocks = [each(width / 2 - 5, type_pt) for each in sections]
        rows = [side_by_side(blocks[i : i + 2], width / 2 + 5) for i in range(0, len(blocks), 2)]
        return stack([band, title(width, 1.25 * type_pt), *rows, band], gap=0.75 * type_pt)

    def _making(self, on_strip: bool) -> list[Section]:
        return [self._title, self._needs, partial(self._steps, on_strip)]

    def _rules(self) -> list[Section]:
        return [partial(self._rule, heading) for heading in RULES]

    def _title(self, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        side = 1.9 * type_pt
        title_pt = min(2.6 * type_pt, (width - side - 2) / 2.22)
        name = art.group(
            bull((side / 2, side / 2), side, self.ink),
            label("The", (side + 2, 0.4 * side), heading_style(0.6 * title_pt, self.ink)),
            label(TITLE.split()[1], (side + 2, 0.85 * side), heading_style(title_pt, self.ink)),
        )
        pitch = "Bring down a labyrinth with two faces, one hole at a time. Pillar variant."
        lines = [
            paragraph(pitch, Style(fonts.TEXT_ITALIC, 1.15 * type_pt, leading_em=1.1), width),
            paragraph(f"A game by *{DESIGNERS}*.", style, width),
        ]
        for card in dict.fromkeys(self.cards):
            credit = card.credit if card.credit != DESIGNERS else ""
            if about := ", ".join(filter(None, [card.name, credit and f"by {credit}"])):
                lines.append(paragraph([Span(f"Maze: {about}", style)], style, width))
        return stack([Block(name, side), *lines], gap=0.3 * style.em)

    def _needs(self, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        needs = NEEDS.format(glue="" if self.duplex else ", a glue stick")
        scale = f"*{marks.SCALE_ADVICE}* Check this bar with a ruler."
        blocks = [paragraph(needs, style, width), paragraph(scale, style, width), marks.scale_bar()]
        return section("You need", heading_style(1.25 * type_pt, self.ink), blocks, width)

    def _steps(self, on_strip: bool, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        steps = DUPLEX_STEPS if self.duplex else FOLDING_STEPS
        texts = (step.format(first=STRIP_CUT if on_strip else "out ") for step in steps)
        blocks = numbered(texts, style, width, self.ink.line(CLAY))
        return section("Make the cards", heading_style(1.25 * type_pt, self.ink), blocks, width)

    def _rule(self, heading: str, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt, leading_em=1.2)
        tints = "*Dotted shapes*" if self.ink.is_mono else "*Tints*"
        blocks = [paragraph(text.format(tints=tints), style, width) for text in RULES[heading]]
        return section(heading, heading_style(1.25 * type_pt, self.ink), blocks, width)


def _fitted(set_at: Callable[[float], Block], sizes_pt: Sequence[float], height: float) -> Block:
    """The block in the largest type that fits."""
    for type_pt in sizes_pt:
        block = set_at(type_pt)
        if block.height <= height:
            return block
    raise PnpError("The layout's name and credit are too long for the sheet. Shorten them.")
