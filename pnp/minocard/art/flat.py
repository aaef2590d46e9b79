"""The flat sheet: a whole match and its rules on one page, with nothing to fold, glue or cut."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from pnp.common.errors import PnpError
from pnp.common.words import Language
from pnp.minocard import rule_words
from pnp.minocard.art import flat_game, guide_words
from pnp.minocard.art.faces import NumberedCard, numbered_cards
from pnp.minocard.art.flat_game import GAME_SIZES
from pnp.minocard.art.masthead import masthead
from pnp.minocard.art.ornament import heading_style, meander
from pnp.minocard.art.panels import Panels
from pnp.minocard.art.pictures import TYPE_PT
from pnp.minocard.card import Card
from pnp.minocard.rules import Variant
from pnp.minocard.verdict import Verdict
from pnp.press.drawing import art
from pnp.press.drawing.art import Art
from pnp.press.imposition import marks, sharing
from pnp.press.ink import Ink
from pnp.press.pages import Page
from pnp.press.paper import PAGE_MARGIN_MM, PAPERS, Size, design_scale
from pnp.press.type import fonts
from pnp.press.type.blocks import (
    Block,
    first_that_fits,
    heading_tag,
    in_columns,
    paragraph,
    side_by_side,
    stack,
)
from pnp.press.type.lettering import Span, Style

GAMES_A_SHEET = 2
GAME = GAME_SIZES["poker"]
# Only a language far wordier than ours needs the sizes under 8 pt.
RULES_PT = (9.0, 8.5, TYPE_PT, 7.3, 6.6, 6.1)
CAPTIONS_PT = (TYPE_PT, 7, 6.1)
GUTTER_MM, LEAST_GAP_MM = 3.4, 1.3
# The Greek key above the rules, which is left out where they need its room.
BAND_MM = 2.6
SCALE_BAR_MM = 64


def flat_pages(
    verdicts: Sequence[Verdict], paper: Size, ink: Ink, language: Language, copies: int = 2
) -> Iterator[Page]:
    """Flat sheets with `copies` games on each maze. One maze in two copies is a one-page match."""
    for _, run in groupby(numbered_cards(verdicts), lambda card: card.verdict.variant):
        yield from sheets(list(run), copies, paper, ink, language)


def sheets(
    run: Sequence[NumberedCard], copies: int, paper: Size, ink: Ink, language: Language
) -> Iterator[Page]:
    """The sheets for these mazes, which must share one variant."""
    sheet = _Sheet(
        [card.verdict.card for card in run], run[0].verdict.variant, paper, ink, language
    )
    games = (
        flat_game.game(number, faces, GAME, ink, language)
        for faces in (flat_game.faces(card, GAME, ink, language) for card in run)
        for number in range(1, copies + 1)
    )
    spare = -len(run) * copies % GAMES_A_SHEET
    for load in sharing.sheet_loads(len(run), copies, GAMES_A_SHEET, spare):
        yield sheet.page([next(games) for _ in range(load)])


@dataclass(frozen=True)
class _Sheet:
    """Lays out a sheet: the games on the left, the pictures on the right, and the rules below.

    It is designed for A4 and Letter, and enlarged to fill larger paper.
    """

    cards: Sequence[Card]
    variant: Variant
    paper: Size
    ink: Ink
    language: Language

    def page(self, games: list[Block]) -> Page:
        if len(games) < GAMES_A_SHEET:
            games.append(flat_game.move_list(GAME, self.ink, self.language))
        surround, games_top, gap = self._surround
        placed = art.group(stack(games, gap).art, at=(0.6, games_top))
        scale = design_scale(self.paper)
        at = (self.paper.width - scale * self._room.width) / 2, PAGE_MARGIN_MM * scale
        return Page(self.paper, art.group(surround, placed, at=at, scale=scale, name="sheet"))

    @cached_property
    def _room(self) -> Size:
        width, height = (side / design_scale(self.paper) for side in self.paper)
        height = min(height, PAPERS["a4"].height)
        return Size(width - 2 * PAGE_MARGIN_MM, height - 2 * PAGE_MARGIN_MM)

    @cached_property
    def _surround(self) -> tuple[Art, float, float]:
        """All that is not a game, with where the games begin and the gap between them."""
        width, height = self._room
        head, foot = masthead(GAME.width + 1, TYPE_PT, self.ink, self.language), self._foot()
        spare = height - head.height - GAMES_A_SHEET * GAME.height - foot.height
        rules = self._rules(spare - 4 * LEAST_GAP_MM)
        gap = (spare - rules.height) / 4
        games_top = head.height + gap
        bottom = games_top + GAMES_A_SHEET * GAME.height + gap
        left = GAME.width + 4
        surround = art.stamp(
            head.art,
            art.group(rules.art, at=(0, bottom + gap)),
            art.group(self._pictures(width - left, bottom).art, at=(left, 0)),
            art.group(foot.art, at=(0, height - foot.height)),
            name="guide",
        )
        return surround, games_top, gap

    def _pictures(self, width: float, height: float) -> Block:
        def set_at(type_pt: float) -> Block:
            panels = Panels(self.variant, True, width, self.ink, self.language, type_pt)
            return panels.column(height)

        # A column that is spread to fill its height may be over it by a rounding error.
        return _fitted(set_at, CAPTIONS_PT, height + 0.01)

    def _rules(self, height: float) -> Block:
        rules = _fitted(self._rules_at, RULES_PT, height)
        band = Block(meander(self._room.width, BAND_MM, self.ink), BAND_MM)
        with_band = stack([band, rules], 2)
        return with_band if with_band.height + 3 <= height else rules

    def _rules_at(self, type_pt: float) -> Block:
        """The rules in columns, each as wide as its text needs for all to end about level."""
        say, style = self.language.say, Style(fonts.LABEL, type_pt, leading_em=1.13)
        rules = {
            say(heading): list(map(say, texts))
            for heading, texts in guide_words.flat_rules(self.cards, self.variant).items()
        }
        # A paragraph leaves part of its last line empty, and a short section still needs room.
        lengths = [max(sum(len(text) + 15 for text in texts), 170) for texts in rules.values()]
        room = self._room.width - GUTTER_MM * (len(rules) - 1)
        widths = [room * length / sum(lengths) for length in lengths]
        title = heading_style(1.2 * type_pt, self.ink)._replace(leading_em=1.1)
        columns = [
            stack(
                [
                    paragraph(name, title, w, tag=heading_tag(2)),
                    *(paragraph(t, style, w) for t in texts),
                ],
                0.45,
            )
            for (name, texts), w in zip(rules.items(), widths, strict=True)
        ]
        return in_columns(columns, widths, GUTTER_MM)

    def _foot(self) -> Block:
        """The scale bar, beside how to print, which rules are ours, and who made the mazes."""
        say, style = self.language.say, Style(fonts.LABEL, TYPE_PT, leading_em=1.1)
        about = guide_words.maze_credits(self.cards)
        spans = [
            Span(f"{say(marks.SCALE_ADVICE)} ", style),
            Span(say(about or ""), style.bold.with_fonts(self.language.extra_fonts)),
            Span(f"\n{say(rule_words.whose_flat_rules(self.variant))}", style),
        ]
        words = paragraph(spans, style, self._room.width - SCALE_BAR_MM)
        return side_by_side([marks.scale_bar(self.language, style), words], SCALE_BAR_MM)


def _fitted(set_at: Callable[[float], Block], sizes_pt: Sequence[float], height: float) -> Block:
    """The block in the first size of type that fits. Only a user's long words can leave none."""
    if block := first_that_fits(set_at, sizes_pt, height):
        return block
    raise PnpError(guide_words.NAME_TOO_LONG)
