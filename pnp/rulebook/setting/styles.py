"""The styles of one book, and how a run's emphasis turns into a font."""

import re
from collections.abc import Iterator

from pnp.press.drawing import suits
from pnp.press.ink import Ink
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type import fonts
from pnp.press.type.lettering import Span, Style
from pnp.rulebook.manuscript import Phrase
from pnp.rulebook.theme import BODY, Theme

_RED_SUIT = re.compile("([♥♦])")


class Styles:
    def __init__(self, theme: Theme, ink: Ink) -> None:
        self.theme = theme
        self.ink = ink
        self.accent = ink.line(theme.accent)
        self.wash = ink.wash(theme.wash)
        self.body = BODY._replace(fallbacks=(*fonts.FALLBACKS, *theme.own_fonts))
        self.caption = self.body._replace(font=fonts.TEXT_ITALIC, size_pt=9.4, leading_em=1.22)
        self.code = self.body._replace(font=fonts.CODE, size_pt=7.8, leading_em=1.4)

    def display(self, size_pt: float) -> Style:
        return self.body._replace(
            font=fonts.TITLE, size_pt=size_pt, color=self.accent, tracking_em=0.03, leading_em=1.2
        )

    def heading(self, level: int) -> Style:
        if level <= 2:
            return self.display(17.5 if level == 1 else 14)
        font = fonts.TEXT_BOLD if level == 3 else fonts.TEXT_BOLD_ITALIC
        return self.body._replace(
            font=font, size_pt=11.8 if level == 3 else 10.8, color=self.accent
        )

    def spans(self, phrase: Phrase, base: Style) -> Iterator[Span]:
        for run in phrase:
            style = base
            if run.italic:
                style = style._replace(font=fonts.ITALIC_OF.get(style.font, style.font))
            if run.bold:
                style = style.bold
            if run.code:
                style = style._replace(
                    font=fonts.CODE, size_pt=max(0.83 * base.size_pt, SMALLEST_TYPE_PT)
                )
            if run.url:
                style = style._replace(color=self.accent)
            for index, piece in enumerate(_RED_SUIT.split(run.text)):
                look = style._replace(color=self.ink.line(suits.RED)) if index % 2 else style
                yield Span(piece, look, run.url)
