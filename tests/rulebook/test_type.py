"""Shaping, line breaking, and fonts that are not ours."""

from itertools import groupby
from pathlib import Path
from unicodedata import category

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from pnp.press.type import fonts
from pnp.press.type.breaking import wrap
from pnp.press.type.lettering import Span, Style, measure
from pnp.press.type.shaping import clusters
from tests.pdfs import Pdf
from tests.rulebook.test_own_text import book

CJK = "船，。规则"


def draw_bar(pen, width):
    pen.moveTo((100, 0))
    for corner in ((100 + width, 0), (100 + width, 800), (100, 800)):
        pen.lineTo(corner)
    pen.closePath()
    return pen


def font_builder(name, characters, is_truetype):
    names = {ord(character): f"uni{ord(character):04X}" for character in characters}
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder([".notdef", *names.values()])
    builder.setupCharacterMap(names)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name})
    return builder, builder.font.getGlyphOrder()


def saved(builder, file, advance, fs_type=0):
    builder.setupHorizontalMetrics(dict.fromkeys(builder.font.getGlyphOrder(), (advance, 100)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupOS2(fsType=fs_type)
    builder.save(file)
    return file


def cff_font(name, characters, fs_type=0, is_cff2=False):
    """Each of its glyphs is a square."""
    builder, glyphs = font_builder(name, characters, is_truetype=False)
    pen = draw_bar(T2CharStringPen(None if is_cff2 else 1000, None, CFF2=is_cff2), 800)
    outlines = {glyph: pen.getCharString() for glyph in glyphs}
    if is_cff2:
        builder.setupCFF2(outlines)
    else:
        builder.setupCFF(name, {}, outlines, {})
    return saved(builder, f"{name}.otf", 1000, fs_type)


def variable_font(lightest, heaviest):
    """Its default is its lightest. A bar is as wide as its weight, with 200 units of space."""
    builder, glyphs = font_builder("Bars", CJK, is_truetype=True)
    builder.setupGlyf({glyph: draw_bar(TTGlyphPen(None), lightest).glyph() for glyph in glyphs})
    builder.setupFvar([("wght", lightest, lightest, heaviest, "Weight")], [])
    still, wider = (0, 0), (heaviest - lightest, 0)
    corners, bearings = [still, wider, wider, still], [still, wider, still, still]
    growth = TupleVariation({"wght": (0, 1, 1)}, corners + bearings)
    builder.setupGvar({glyph: [growth] for glyph in glyphs})
    return saved(builder, "bars.ttf", lightest + 200)


def bars_and_gaps_em(page):
    """The widths of the ink, and of the paper within it, along the middle of the first word."""
    pixels_per_mm, em_mm = 40, 10.8 * 25.4 / 72
    image = page.image(25.4 * pixels_per_mm).convert("L")
    y = round(page.words[0].bounds.center[1] * pixels_per_mm)
    row = (image.getpixel((x, y)) < 128 for x in range(image.width))
    return [len(list(run)) / pixels_per_mm / em_mm for _, run in groupby(row)][1:-1]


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


@pytest.mark.parametrize(("lightest", "heaviest", "em"), [(100, 900, 0.4), (600, 900, 0.6)])
def test_a_variable_font_is_set_in_the_weight_nearest_to_regular(pnp, lightest, heaviest, em):
    (page,) = book(pnp, "规则", options=f"--font {variable_font(lightest, heaviest)}").pages
    assert bars_and_gaps_em(page) == pytest.approx([em, 0.2, em], abs=0.03)


def test_a_cff2_font_without_axes_prints(pnp):
    (page,) = book(pnp, "规则", options=f"--font {cff_font('Two', CJK, is_cff2=True)}").pages
    assert bars_and_gaps_em(page) == pytest.approx([0.8, 0.2, 0.8], abs=0.03)


@pytest.mark.parametrize("fs_type", [0x0002, 0x0100, 0x0204])
def test_a_font_that_forbids_embedding_is_refused_or_passed_over(pnp, fs_type):
    Path("installed").mkdir()
    Path(cff_font("Closed", CJK, fs_type)).rename("installed/a.otf")
    Path(cff_font("Open", CJK, 0x0006)).rename("installed/b.otf")
    Path("text.md").write_text("规则", "utf-8")
    report = pnp.json("rules text.md")
    assert report["system_fonts"] == ["Open"]
    assert Pdf(report["files"][0]).text == "规则 1"
    assert "a.otf forbids embedding" in pnp.error("rules text.md --font installed/a.otf")


def test_clusters_are_what_a_reader_takes_for_characters():
    each = ["a", "e\u0301", " ", "👩🏽‍🚀", "🇩🇪", "🇫🇷", "1️⃣", "क्\u200c", "षि", "規\U000e0100", "\xad"]
    assert clusters("".join(each)) == each
    for mark in map(chr, range(0x3000)):
        if category(mark).startswith("M"):
            assert clusters(f"a{mark}") == [f"a{mark}"]
    assert len(clusters("👩\u200d" * 160)) == 10


def test_an_installed_font_is_used_and_named(pnp):
    Path("installed").mkdir()
    Path("installed/broken.ttf").write_text("no font")
    Path(cff_font("Squares", CJK)).rename("installed/squares.otf")
    Path("text.md").write_text("规则", "utf-8")
    report = pnp.json("rules text.md --strict")
    assert (report["system_fonts"], Pdf(report["files"][0]).text) == (["Squares"], "规则 1")
