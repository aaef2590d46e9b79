"""Shaping, line breaking, and fonts that are not ours."""

from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont

from pnp.press.type import fonts
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import Span, Style, measure
from tests.pdfs import Pdf
from tests.rulebook.test_own_text import book

CJK = "船，。规则"


def cff_font(name, characters):
    """Each of its glyphs is a square."""
    names = {ord(character): f"uni{ord(character):04X}" for character in characters}
    order = [".notdef", *names.values()]
    pen = T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for corner in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupCFF(name, {}, {glyph: pen.getCharString() for glyph in order}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name})
    builder.save(f"{name}.otf")
    return f"{name}.otf"


def test_pairs_are_kerned_in_the_pdf(printed):
    words = printed("minocard --layout classic").pages[0].words
    (you,) = (word for word in words if word.text == "You" and word.degrees == 0)
    style = Style(fonts.TITLE, 10, tracking_em=0.04)
    unkerned = sum(measure(letter, style) for letter in "You")
    assert measure("You", style) < 0.98 * unkerned
    capital = you.bounds.size[1] / 0.7 / style.em
    assert you.bounds.size[0] < 0.97 * capital * unkerned


@pytest.mark.parametrize("font", [fonts.LABEL, fonts.LABEL_BOLD, fonts.TEXT])
def test_the_zero_has_no_slash(font):
    assert fonts.outline(font, fonts.loaded(font).get_nominal_glyph(ord("0"))).count("Z") == 2


def test_ligatures_and_emoji_copy_out_as_they_were_typed(pnp):
    text = "The first official fjord 🎲 👩‍🚀 1️⃣ ♥️"
    (page,) = book(pnp, text).pages
    assert page.written.replace(" ", "").startswith(text.replace(" ", ""))
    assert page.drawn.get_textpage().search("official").get_next()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("aaaa well-known", ["aaaa well-", "known"]),
        ("aaaaaa and/other", ["aaaaaa and/", "other"]),
        ("aaaaaaaa 1/2000", ["aaaaaaaa", "1/2000"]),
        ("aaaaaaaa -5000", ["aaaaaaaa", "-5000"]),
        ("aaaaa voilà !!!!", ["aaaaa", "voilà !!!!"]),
    ],
)
def test_lines_break_by_unicodes_rules(text, lines):
    style = Style(fonts.CODE, 10)
    assert [line[0].text for line in wrap([Span(text, style)], measure("a" * 12, style))] == lines


def test_cjk_in_a_collection_of_cff_fonts(pnp):
    collection = TTCollection()
    collection.fonts = [TTFont(cff_font("One", "規")), TTFont(cff_font("Two", CJK))]
    collection.save("both.ttc")
    text = f"{'船' * 29}，规\n则。\n\n船\n\n**规则，**船"
    (page,) = book(pnp, text, options="--font both.ttc").pages
    assert [word.text for word in page.words] == ["船" * 28, "船，规则。", "船", "规则，船", "1"]
    image = page.image(254).convert("L")
    assert image.getpixel([10 * at for at in page.words[2].bounds.center]) == 0
    assert b"2 Tr" in page.raw.get_contents().get_data()


def test_an_installed_font_is_used_and_named(pnp):
    Path("installed").mkdir()
    Path("installed/broken.ttf").write_text("no font")
    Path(cff_font("Squares", CJK)).rename("installed/squares.otf")
    Path("text.md").write_text("规则", "utf-8")
    report = pnp.json("rules text.md --strict")
    assert (report["system_fonts"], Pdf(report["files"][0]).text) == (["Squares"], "规则 1")
