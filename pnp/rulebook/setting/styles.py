"""The type styles of a book, and how a run's emphasis chooses its font."""

from collections.abc import Iterator

from pnp.press.ink import Ink
from pnp.press.paper import SMALLEST_TYPE_PT
from pnp.press.type import fonts
from pnp.press.type.lettering import Span, Style
from pnp.rulebook.colors import COLORED_SYMBOL, SYMBOL_COLORS, TOKEN_COLORS, legible
from pnp.rulebook.manuscript import Run
from pnp.rulebook.theme import BODY, Theme

HIGHLIGHT = "#fdf0a6"


class Styles:
    """The fonts, sizes and colors of one book, for its theme and its ink."""

    def __init__(self, theme: Theme, ink: Ink) -> None:
        self.theme = theme
        self.ink = ink
        self.block = theme.block
        self.accent = ink.line(theme.accent)
        self.wash = ink.wash(theme.wash)
        self.body = BODY._replace(
            size_pt=self.scaled(BODY.size_pt), fallbacks=(*fonts.FALLBACKS, *theme.own_fonts)
        )
        # Italics are hard to read with poor sight.
        caption_font = fonts.TEXT if theme.is_large else fonts.TEXT_ITALIC
        self.caption = self.body._replace(
            font=caption_font, size_pt=self.scaled(9.4), leading_em=1.22
        )
        self.note = self.body._replace(size_pt=self.scaled(8.8), leading_em=1.22)
        self.code = self.body._replace(font=fonts.CODE, size_pt=self.scaled(7.8), leading_em=1.4)

    def scaled(self, size_pt: float) -> float:
        """The type size times the theme's scale, but no smaller than can be printed."""
        return max(self.theme.type_scale * size_pt, SMALLEST_TYPE_PT)

    def display(self, size_pt: float, words: str = "") -> Style:
        """The style for a title or a large heading with these words.

        The font for titles has only Latin letters, so words with any other get the text's bold.
        """
        letters = "" if words.isascii() else filter(str.isalpha, words)
        has_all = all(fonts.has(fonts.TITLE, letter) for letter in letters)
        font = fonts.TITLE if has_all else fonts.TEXT_BOLD
        return self.body._replace(
            font=font, size_pt=size_pt, color=self.accent, tracking_em=0.03, leading_em=1.2
        )

    def heading(self, level: int, words: str = "") -> Style:
        if level <= 2:
            return self.display(self.scaled(17.5 if level == 1 else 14), words)
        font = fonts.TEXT_BOLD if level == 3 else fonts.TEXT_BOLD_ITALIC
        return self.body._replace(
            font=font, size_pt=self.scaled(11.8 if level == 3 else 10.8), color=self.accent
        )

    def spans(self, run: Run, base: Style) -> Iterator[Span]:
        """The run as spans in the base style, with its emphasis and its symbols' own colors."""
        style = self._style(run.looks, bool(run.url), base) if run.looks or run.url else base
        if run.color:
            style = style._replace(color=self.ink.line(legible(run.color)))
        if run.text.isascii():
            yield Span(run.text, style, run.url)
            return
        for index, piece in enumerate(COLORED_SYMBOL.split(run.text)):
            # As on a screen, a suit takes its text's color, and an emoji keeps its own.
            if index % 2 == 1 and (piece[0] in TOKEN_COLORS or not run.color):
                color = self.ink.line(SYMBOL_COLORS[piece[0]])
                yield Span(piece, style._replace(color=color), run.url)
            else:
                yield Span(piece, style, run.url)

    def _style(self, looks: frozenset[str], is_link: bool, style: Style) -> Style:
        """The style, changed for these looks, such as bold or code, and colored if it is a link."""
        if "italic" in looks:
            style = style._replace(font=fonts.ITALIC_OF.get(style.font, style.font))
        if "bold" in looks:
            style = style.bold
        if "code" in looks:
            style = _smaller(style, 0.83)._replace(font=fonts.CODE)
        if not looks.isdisjoint(["sub", "sup"]):
            style = _smaller(style, 0.7)._replace(rise_em=0.5 if "sup" in looks else -0.2)
        if "mark" in looks and not self.ink.is_mono:
            style = style._replace(wash=HIGHLIGHT)
        elif "mark" in looks or "underline" in looks:
            style = style._replace(rule_em=-0.16)
        if "strike" in looks:
            style = style._replace(rule_em=0.26)
        return style._replace(color=self.accent) if is_link else style


def _smaller(style: Style, share: float) -> Style:
    return style._replace(size_pt=max(share * style.size_pt, SMALLEST_TYPE_PT))
