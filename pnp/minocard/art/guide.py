"""The instructions that come with the cards, set on a strip, on a page or on slips."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.common.errors import PnpError
from pnp.common.words import Language, Wording
from pnp.minocard.art import guide_words as words
from pnp.minocard.art import large_print
from pnp.minocard.art.ornament import BYLINE, CLAY, bull, heading_style, meander
from pnp.minocard.art.panels import Panels, frieze
from pnp.minocard.card import TITLE, Card
from pnp.minocard.rule_words import handicap, whose_flat_rules
from pnp.minocard.rules import Variant
from pnp.press.drawing import art
from pnp.press.drawing.art import Pen
from pnp.press.imposition import marks
from pnp.press.imposition.cards import TwoSided
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import Size
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    as_heading,
    first_that_fits,
    in_columns,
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
SLIP_TYPE_PT, SLIP_GAP_MM = 7.6, 2.2
# The shares of a strip's width that the four sections of the rules take.
RULE_SHARES = (0.2, 0.28, 0.27, 0.25)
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
    # Whether it goes with flat games, which need only its large pages.
    is_flat: bool = False

    def strip(self, size: Size) -> TwoSided | None:
        """A strip with how to make the cards on one side, and the rules on the other.

        It is None if they do not fit.
        """
        sections, pictures = self._making(on_strip=not self.duplex), self._frieze(size.width)
        making, rules = (
            first_that_fits(set_at, STRIP_TYPE_PT, size.height)
            for set_at in (
                partial(self._band, sections, size.width),
                partial(self._rules_band, pictures, size.width),
            )
        )
        if not (making and rules):
            return None
        return TwoSided(art.stamp(making.art, name="guide"), art.stamp(rules.art, name="guide"))

    def page(self, paper: Size) -> Page:
        """The instructions and rules on a page of their own, for when the sheet has no room."""
        width, height = PAGE_BLOCK
        body = first_that_fits(partial(self._two_columns, width), PAGE_TYPE_PT, height)
        if body is None:
            raise PnpError(words.NAME_TOO_LONG)
        at = (paper.width - width) / 2, (paper.height - body.height) * 0.4
        return Page(paper, art.group(body.art, at=at, name="guide"))

    def large_pages(self, paper: Size) -> list[Page]:
        """The instructions and rules in large print, with all the pictures."""
        if self.is_flat:
            sections = words.flat_rules(self.cards, self.variant)
            sections[words.AT_THE_TABLE].append(whose_flat_rules(self.variant))
        else:
            sections = {
                words.NEEDS: [words.needs(self.duplex), handicap(self.variant)],
                words.MAKING: words.steps(self.duplex, on_strip=False),
                **words.rules(self.cards, self.variant, self.ink),
            }
        panels = Panels(self.variant, self.is_flat, large_print.PANEL_MM, self.ink, self.language)
        return large_print.rule_pages(sections, words.maze_credits(self.cards), panels, paper)

    def slips(self, count: int, paper: Size) -> Iterator[Page]:
        """Pages with `count` copies of the rules, and a line to cut along under each."""
        heading = art.group(
            as_heading(1, label(self.language.say(TITLE), (0, 3.2), heading_style(11, self.ink))),
            label(self.language.say(BYLINE), (WIDTH_MM, 3.2), Style(fonts.LABEL, 7), RIGHT),
        )
        band = self._rules_band(self._frieze(WIDTH_MM), WIDTH_MM, SLIP_TYPE_PT)
        rules = stack([Block(heading, 4.4), band])
        cut = Block(art.line((0, 0), (WIDTH_MM, 0), pen=marks.CUT_PEN), 0)
        slip = stack([rules, cut], SLIP_GAP_MM)
        stored_once = slip._replace(art=art.stamp(slip.art, name="guide"))
        return flowed([stored_once] * count, SLIP_GAP_MM, paper, "slips")

    def _band(self, sections: list[Section], width: float, type_pt: float) -> Block:
        pitch = (width + GUTTER_MM) / len(sections)
        columns = side_by_side([each(pitch - GUTTER_MM, type_pt) for each in sections], pitch)
        return stack([Block(meander(width, 2.4, self.ink), 2.4), columns], gap=1.6)

    def _frieze(self, width: float) -> Block:
        return frieze(self.variant, width, self.ink, self.language)

    def _rules_band(self, pictures: Block, width: float, type_pt: float) -> Block:
        """The row of pictures, over the rules in columns. The rules are read first."""
        sections = self._rules()
        widths = [share * (width - GUTTER_MM * (len(sections) - 1)) for share in RULE_SHARES]
        columns = [each(w, type_pt) for each, w in zip(sections, widths, strict=True)]
        rule = Block(art.line((0, 0), (width, 0), pen=Pen(self.ink.line(CLAY), 0.3)), -0.5)
        above, rules = stack([pictures, rule], gap=1), in_columns(columns, widths, GUTTER_MM)
        top = above.height + 1
        return Block(art.group(art.group(rules.art, at=(0, top)), above.art), top + rules.height)

    def _two_columns(self, width: float, type_pt: float) -> Block:
        title, *sections = self._making(on_strip=False) + self._rules()
        band = Block(meander(width, 5, self.ink), 5)
        blocks = [each(width / 2 - 5, type_pt) for each in sections]
        rows = [side_by_side(blocks[i : i + 2], width / 2 + 5) for i in range(0, len(blocks), 2)]
        return stack(
            [band, title(width, 1.25 * type_pt), *rows, self._frieze(width)], gap=0.75 * type_pt
        )

    def _making(self, on_strip: bool) -> list[Section]:
        return [self._title, self._needs, partial(self._steps, on_strip)]

    def _rules(self) -> list[Section]:
        rules = words.rules(self.cards, self.variant, self.ink)
        return [partial(self._rule, heading, texts) for heading, texts in rules.items()]

    def _title(self, width: float, type_pt: float) -> Block:
        style = Style(fonts.LABEL, type_pt)
        side = 1.9 * type_pt
        title_pt = min(2.6 * type_pt, (width - side - 2) / 2.22)
        name = as_heading(
            1,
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
        style = Style(fonts.LABEL, type_pt, leading_em=1.15)
        blocks = [paragraph(self.language.say(text), style, width) for text in texts]
        return self._section(heading, blocks, width, type_pt)

    def _section(
        self, heading: Wording, blocks: list[Block], width: float, type_pt: float
    ) -> Block:
        style = heading_style(1.25 * type_pt, self.ink)
        return section(self.language.say(heading), style, blocks, width)
