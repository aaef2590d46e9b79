"""The symbols that have a color of their own, and warnings of what black and white loses."""

import re
from collections import defaultdict
from unicodedata import category

from pnp.common.words import Setting, Words, listed, quoted
from pnp.press.drawing import suits
from pnp.press.ink import BLACK, blend, lightness
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.warning_log import WarningLog

RED, ORANGE, YELLOW, GREEN, BLUE = "#d2202a", "#e8710a", "#d9b000", "#1f8f3a", "#1560d0"
PURPLE, BROWN, PINK, SKY, GRAY = "#8635b8", "#7a4a21", "#e8609f", "#35a8e0", "#808080"
_RAINBOW = (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, BROWN)
# Each set is one emoji shape in all its colors. Our emoji font has no colors, so we add them.
TOKEN_SETS = (
    dict(zip("🔴🟠🟡🟢🔵🟣🟤", _RAINBOW, strict=True)),
    dict(zip("🟥🟧🟨🟩🟦🟪🟫", _RAINBOW, strict=True)),
    dict(zip("❤🧡💛💚💙💜🤎🩷🩵🩶🖤", (*_RAINBOW, PINK, SKY, GRAY, BLACK), strict=True)),
    {"🔶": ORANGE, "🔷": BLUE},
    {"🔸": ORANGE, "🔹": BLUE},
    {"📕": RED, "📙": ORANGE, "📗": GREEN, "📘": BLUE},
)
TOKEN_COLORS = {token: color for each in TOKEN_SETS for token, color in each.items()}
SYMBOL_COLORS = TOKEN_COLORS | dict.fromkeys("♥♦", suits.RED)
# Matches a symbol that has a color, unless a joiner makes it part of another emoji.
COLORED_SYMBOL = re.compile(f"(?<!\u200d)([{''.join(SYMBOL_COLORS)}]\ufe0f?+)(?!\u200d)")

# Text above the first lightness is hard to read on paper. Above the second it is all but white,
# and was meant for a dark background.
LIGHTEST_TEXT, ALL_BUT_WHITE = 0.68, 0.93


def darkened(color: str, lightest: float) -> str:
    """The color, mixed with black until its lightness is at most `lightest`."""
    while lightness(color) > lightest:
        color = blend(color, BLACK, 0.1)
    return color


def legible(color: str) -> str:
    """A text color that can be read on paper: a pale one is darkened, and white becomes black."""
    is_white = min(bytes.fromhex(color[1:])) / 255 > ALL_BUT_WHITE
    return BLACK if is_white else darkened(color, LIGHTEST_TEXT)


def warn_of_lost_colors(manuscript: Manuscript, typed: str, warning_log: WarningLog) -> None:
    """Warn of symbols and words that differ only in color, for a book in black and white.

    `typed` is the file's text, which gives each warning its line.
    """

    def line_of(text: str) -> int:
        return typed.count("\n", 0, max(typed.find(text), 0)) + 1

    setting = Setting("ink", "color")
    used = {symbol[0] for text in manuscript.texts() for symbol in COLORED_SYMBOL.findall(text)}
    for tokens in TOKEN_SETS:
        if len(alike := sorted(used & tokens.keys(), key=typed.find)) > 1:
            warning = Words(
                "Without color, {tokens} look much alike. Name their colors, or choose {setting}."
            )
            warning_log.warn(
                line_of(alike[0]), warning.filled(tokens=listed(alike), setting=setting)
            )
    for text in _in_several_colors(manuscript):
        warning = Words(
            "The text has {text} in several colors, which all print black. "
            "Name the colors, or choose {setting}."
        )
        warning_log.warn(line_of(text), warning.filled(text=quoted(text), setting=setting))


def _in_several_colors(manuscript: Manuscript) -> list[str]:
    """The symbols and words that appear in more than one color.

    A symbol counts wherever it stands. Words count only where the author gave them a color.
    """
    colors: dict[str, set[str]] = defaultdict(set)
    for run in (run for phrase in manuscript.phrases() for run in phrase):
        symbols = [] if run.text.isascii() else [c for c in run.text if category(c) == "So"]
        words = [run.text.strip()] if run.color and not symbols else []
        for text in symbols + words:
            colors[text].add(run.color or SYMBOL_COLORS.get(text, BLACK))
    return [
        text
        for text, found in colors.items()
        if text and len(found) > 1 and text not in TOKEN_COLORS
    ]
