"""The guide that comes with the cards, set on a strip or on a page of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.common.errors import PnpError
from pnp.common.words import counted, listed
from pnp.minocard.art import guide_words as words
from pnp.minocard.art.legend import legend
from pnp.minocard.art.ornament import CLAY, bull, heading_style, meander
from pnp.minocard.card import DESIGNERS, TITLE, Card
from pnp.minocard.rules import STANDARD, Variant, rubble
from pnp.press.drawing import art
from pnp.press.imposition import marks
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import Block, numbered, paragraph, section, side_by_side, stack
from pnp.press.type.lettering import Span, Style, label

GUTTER_MM = 4.5
STRIP_TYPE_PT = (8.0, 7.6, 7.2, 6.9, 6.6, 6.3, 6.05)
PAGE_TYPE_PT = (11.0, 10.0, 9.0)

# Sets one section at a width and a size of type.
Section = Callable[[float, float], Block]


@dataclass(frozen=True)
class Guide:
    cards: Sequence[Card]
    variant: Variant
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
        return [partial(self._rule, heading) for heading in words.RULES]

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
        if about := _about(self.cards):
            lines.append(paragraph([Span(about, style)], style, width))
        return stack([Block(name, side), *lines], gap=0.3 * style.em)

    def _needs(self, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        needs = words.NEEDS.format(glue="" if self.duplex else ", a glue stick")
        scale = f"*{marks.SCALE_ADVICE}*"
        advice = words.FIRST_GAMES if self.variant == STANDARD else self._filled_in(words.VARIANT)
        blocks = [
            *(paragraph(text, style, width) for text in (needs, advice, scale)),
            marks.scale_bar(),
        ]
        return section("You need", heading_style(1.25 * type_pt, self.ink), blocks, width)

    def _steps(self, on_strip: bool, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        steps = words.DUPLEX_STEPS if self.duplex else words.FOLDING_STEPS
        texts = (step.format(first=words.STRIP_CUT if on_strip else "out ") for step in steps)
        blocks = numbered(texts, style, width, self.ink.line(CLAY))
        return section("Make the cards", heading_style(1.25 * type_pt, self.ink), blocks, width)

    def _rule(self, heading: str, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt, leading_em=1.2)
        blocks = [paragraph(self._filled_in(text), style, width) for text in words.RULES[heading]]
        if heading == words.GOAL:
            blocks.append(legend(self.ink))
        return section(heading, heading_style(1.25 * type_pt, self.ink), blocks, width)

    def _filled_in(self, text: str) -> str:
        return text.format(
            tints="*Dotted shapes*" if self.ink.is_mono else "*Tints*",
            rubble=words.RUBBLE if any(map(rubble, self.cards)) else "",
            minotaur=counted(self.variant.minotaur_actions, "action"),
            daedalus=counted(self.variant.daedalus_actions, "action"),
        )


def _about(cards: Sequence[Card]) -> str:
    """A lone maze's name and credit. Of several, the credits: each card has its own name."""
    credits = dict.fromkeys(card.credit for card in cards if card.credit not in ("", DESIGNERS))
    by = f"by {listed(credits)}" if credits else ""
    if len(set(cards)) > 1:
        return by and f"With mazes {by}"
    about = ", ".join(filter(None, [cards[0].name, by]))
    return about and f"Maze: {about}"


def _fitted(set_at: Callable[[float], Block], sizes_pt: Sequence[float], height: float) -> Block:
    """The block in the largest type that fits."""
    for type_pt in sizes_pt:
        block = set_at(type_pt)
        if block.height <= height:
            return block
    raise PnpError("The layout's name and credit are too long for the sheet. Shorten them.")
