"""The instructions that come with the cards, set on a strip, on a page or on slips."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.common.errors import PnpError
from pnp.common.words import Language, Wording, Words
from pnp.minocard.art import guide_words as words
from pnp.minocard.art.legend import legend
from pnp.minocard.art.ornament import BYLINE, CLAY, bull, heading_style, meander
from pnp.minocard.card import TITLE, Card
from pnp.minocard.rule_words import handicap
from pnp.minocard.rules import Variant
from pnp.press.drawing import art
from pnp.press.imposition import marks
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    first_that_fits,
    numbered,
    paragraph,
    section,
    side_by_side,
    stack,
)
from pnp.press.type.flow import WIDTH_MM, flowed
from pnp.press.type.lettering import RIGHT, Span, Style, label

GUTTER_MM = 4.5
STRIP_TYPE_PT = (8.0, 7.6, 7.2, 6.9, 6.6, 6.3, 6.05)
PAGE_TYPE_PT = (11.0, 10.0, 9.0, 8.0)
SLIP_GAP_MM = 2.5
PAGE_BLOCK = Size(176, 250)
# The title is lettered on two lines.
ARTICLE, NAME = "The", "Minocard"

# Sets one section at a width and a size of type.
Section = Callable[[float, float], Block]


@dataclass(frozen=True)
class Guide:
    cards: Sequence[Card]
    variant: Variant
    duplex: bool
    ink: Ink
    language: Language

    def strip(self, size: Size) -> TwoSided | None:
        """A strip with how to make the cards on one side, and the rules on the other.

        It is None if they do not fit.
        """
        making, rules = (
            first_that_fits(partial(self._band, sections, size.width), STRIP_TYPE_PT, size.height)
            for sections in (self._making(on_strip=not self.duplex), self._rules())
        )
        if not (making and rules):
            return None
        return TwoSided(art.stamp(making.art, name="guide"), art.stamp(rules.art, name="guide"))

    def page(self, paper: Size) -> Page:
        """The instructions and rules on a page of their own, for when the sheet has no room."""
        width, height = PAGE_BLOCK
        body = first_that_fits(partial(self._two_columns, width), PAGE_TYPE_PT, height)
        if body is None:
            raise PnpError(
                Words("The layout's name and credit are too long for the sheet. Shorten them.")
            )
        at = (paper.width - width) / 2, (paper.height - body.height) * 0.4
        return Page(paper, art.group(body.art, at=at, name="guide"))

    def slips(self, count: int, type_pt: float, paper: Size) -> Iterator[Page]:
        """Pages with `count` copies of the rules, and a line to cut along under each."""
        heading = art.group(
            label(self.language.say(TITLE), (0, 3.2), heading_style(11, self.ink)),
            label(self.language.say(BYLINE), (WIDTH_MM, 3.2), Style(fonts.LABEL, 7), RIGHT),
        )
        rules = stack([Block(heading, 4.4), self._band(self._rules(), WIDTH_MM, type_pt)])
        cut = Block(art.line((0, 0), (WIDTH_MM, 0), pen=marks.CUT_PEN), 0)
        slip = stack([rules, cut], SLIP_GAP_MM)
        stored_once = slip._replace(art=art.stamp(slip.art, name="guide"))
        return flowed([stored_once] * count, SLIP_GAP_MM, paper, "slips")

    def _band(self, sections: list[Section], width: float, type_pt: float) -> Block:
        pitch = (width + GUTTER_MM) / len(sections)
        columns = side_by_side([each(pitch - GUTTER_MM, type_pt) for each in sections], pitch)
        return stack([Block(meander(width, 2.4, self.ink), 2.4), columns], gap=1.6)

    def _two_columns(self, width: float, type_pt: float) -> Block:
        title, *sections = self._making(on_strip=False) + self._rules()
        band = Block(meander(width, 5, self.ink), 5)
        blocks = [each(width / 2 - 5, type_pt) for each in sections]
        rows = [side_by_side(blocks[i : i + 2], width / 2 + 5) for i in range(0, len(blocks), 2)]
        return stack([band, title(width, 1.25 * type_pt), *rows, band], gap=0.75 * type_pt)

    def _making(self, on_strip: bool) -> list[Section]:
        return [self._title, self._needs, partial(self._steps, on_strip)]

    def _rules(self) -> list[Section]:
        rules = words.rules(self.cards, self.variant, self.ink)
        return [partial(self._rule, heading, texts) for heading, texts in rules.items()]

    def _title(self, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        side = 1.9 * type_pt
        title_pt = min(2.6 * type_pt, (width - side - 2) / 2.22)
        name = art.group(
            bull((side / 2, side / 2), side, self.ink),
            label(ARTICLE, (side + 2, 0.4 * side), heading_style(0.6 * title_pt, self.ink)),
            label(NAME, (side + 2, 0.85 * side), heading_style(title_pt, self.ink)),
        )
        say, italic = self.language.say, Style(fonts.TEXT_ITALIC, 1.15 * type_pt, leading_em=1.1)
        lines = [
            paragraph(say(words.tagline(self.variant)), italic, width),
            paragraph(say(words.CREDIT), style, width),
        ]
        if about := words.maze_credits(self.cards):
            lines.append(
                paragraph(
                    [Span(say(about), style.with_fonts(self.language.extra_fonts))], style, width
                )
            )
        return stack([Block(name, side), *lines], gap=0.3 * style.em)

    def _needs(self, width: float, type_pt: float) -> Block:
        say, style = self.language.say, Style(fonts.LABEL, type_pt)
        blocks = [
            paragraph(say(words.needs(self.duplex)), style, width),
            paragraph(say(handicap(self.variant)), style, width),
            paragraph(say(marks.SCALE_ADVICE), style.bold, width),
            marks.scale_bar(self.language),
        ]
        return self._section(words.NEEDS, blocks, width, type_pt)

    def _steps(self, on_strip: bool, width: float, type_pt: float) -> Block:
        texts = map(self.language.say, words.steps(self.duplex, on_strip))
        blocks = numbered(texts, Style(fonts.LABEL, type_pt), width, self.ink.line(CLAY))
        return self._section(words.MAKING, blocks, width, type_pt)

    def _rule(self, heading: Wording, texts: list[Wording], width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt, leading_em=1.2)
        blocks = [paragraph(self.language.say(text), style, width) for text in texts]
        if heading is words.GOAL:
            blocks.append(legend(self.ink, self.language, self.variant))
        return self._section(heading, blocks, width, type_pt)

    def _section(
        self, heading: Wording, blocks: list[Block], width: float, type_pt: float
    ) -> Block:
        style = heading_style(1.25 * type_pt, self.ink)
        return section(self.language.say(heading), style, blocks, width)
