"""Colored tokens and text keep their color, and in mono get a warning."""

from colorsys import rgb_to_hsv
from pathlib import Path

import pytest
from pypdfium2 import raw

from tests.pdfs import MM
from tests.rulebook.test_own_text import book

# Of an emoji, as pdfium counts them.
SECOND_HALVES = {*range(0xDC00, 0xE000), 0xFE0F}
HUES = {"red": 0, "yellow": 55, "green": 125, "blue": 225}


def colors_of(page):
    """The nearest name for the ink of each character but the page number and its space."""
    image, text = page.image(254), page.drawn.get_textpage()
    for index in range(text.count_chars() - len("1 ")):
        code = raw.FPDFText_GetUnicode(text, index)
        if chr(code).isspace() or code in SECOND_HALVES:
            continue
        left, bottom, right, top = (10 * MM * edge for edge in text.get_charbox(index))
        box = left, image.height - top, right, image.height - bottom
        pixels = image.crop(box).getcolors(10**6)
        hue, saturation, _ = rgb_to_hsv(*min((color for _, color in pixels), key=sum))
        nearest = min(HUES, key=lambda name: abs((360 * hue - HUES[name] + 180) % 360 - 180))
        yield nearest if saturation > 0.5 else "black"


@pytest.mark.parametrize(
    "text",
    [
        "🔴 🟡 🟢 🔵 x",
        "🟥 🟨 🟩 🟦 x",
        "❤️ 💛 💚 💙 x",
        '<span style="color:red">■</span> <b style="COLOR: #ff0">■</b> <font color="green">■</font> <i style="color:rgb(0, 0, 200)">♥</i> ■',
        '{{color:red a}} [b]{style="color:#ffee00ff"} <u style="color:hsl(120 90% 30%)">c</u> <font color=blue>*d*</font> <b style="background-color:red;color:white">e</b>',
    ],
)
def test_colors_are_kept(pnp, text):
    (page,) = book(pnp, text, options="--strict").pages
    assert list(colors_of(page)) == [*HUES, "black"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("a\n\n🔵 beats 🔴", "line 3: Without color, 🔵 and 🔴 look much alike"),
        ("a\n<font color=red>■</font> for ■", "line 2: The text has '■' in several colors"),
        ("<font color=red>3</font> or <font color=blue>3</font>", "'3' in several colors"),
    ],
)
def test_in_mono_what_becomes_alike_gets_a_warning(pnp, text, warning):
    assert book(pnp, text, options="--ink mono").pages[0].colors == {(0, 0, 0)}
    (said,) = pnp.json("rules text.md --ink mono")["warnings"]
    assert warning in said


def test_in_mono_what_still_differs_gets_none(pnp):
    Path("text.md").write_text("🔴 🟦 ⬛ ⬜ ♥ ♠ <font color=red>Never</font> say Never", "utf-8")
    assert pnp.json("rules text.md --ink mono")["warnings"] == []
