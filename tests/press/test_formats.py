import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

from pnp.press.drawing import art
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page
from pnp.press.paper import Size
from pnp.press.writers import png
from pnp.press.writers.formats import FORMATS, encode
from tests.pdfs import Pdf
from tests.samples import SHEETS

pytestmark = pytest.mark.slow

DPI = 100
SVG = "{http://www.w3.org/2000/svg}"
PNG_KINDS = [
    "map",
    *(pytest.param(k, marks=pytest.mark.thorough) for k in ("cards-duplex", "board", "solution")),
]


@pytest.fixture
def without_cairo(monkeypatch):
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    png.has_cairo.cache_clear()
    yield
    png.has_cairo.cache_clear()


def difference(one, other):
    """The worst difference in tone once antialiasing is blurred away, from 0 to 255."""
    one, other = (
        image.convert("RGB").filter(ImageFilter.GaussianBlur(2.5)) for image in (one, other)
    )
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def reference(page, size):
    """The PDF's page, oversampled so that thin lines keep their weight."""
    large = page.image(4 * DPI)
    return (
        large.crop((0, 0, 4 * size[0], 4 * size[1]))
        .reduce(4)
        .crop((0, 0, size[0] - 4, size[1] - 4))
    )


def agrees(image, page):
    wanted = reference(page, image.size)
    return difference(image.crop((0, 0, *wanted.size)), wanted) < 40


@pytest.mark.parametrize("kind", PNG_KINDS)
def test_the_pdf_and_the_png_agree(pnp, printed, kind):
    """A PNG is rendered from the SVG or the PDF, which the next test compares for every kind."""
    files = pnp.json(f"{SHEETS[kind]} --format png --dpi {2 * DPI}")["files"]
    for file, page in zip(files, printed(SHEETS[kind]).pages, strict=True):
        assert agrees(Image.open(file).reduce(2), page)


@pytest.mark.skipif(not png.has_cairo(), reason="rendering SVG needs the system's Cairo")
@pytest.mark.parametrize("kind", SHEETS)
@pytest.mark.thorough
def test_the_pdf_and_the_svg_agree(pnp, printed, kind):
    import cairosvg

    files = pnp.json(f"{SHEETS[kind]} --format svg")["files"]
    for file, page in zip(files, printed(SHEETS[kind]).pages, strict=True):
        data = cairosvg.svg2png(Path(file).read_bytes(), dpi=DPI)
        assert agrees(Image.open(BytesIO(data)), page)


def test_another_maze_does_not_agree(pnp, printed):
    (file,) = pnp.json(f"minocard --layout classic --copies 3 --format png --dpi {DPI}")["files"]
    assert not agrees(Image.open(file), printed(SHEETS["cards"]).pages[0])


def test_png_works_where_there_is_no_cairo(pnp, printed, without_cairo):
    (file,) = pnp.json(f"{SHEETS['cards']} --format png --dpi {3 * DPI}")["files"]
    assert not png.has_cairo()
    assert agrees(Image.open(file).reduce(3), printed(SHEETS["cards"]).pages[0])


@pytest.mark.parametrize(
    ("options", "size", "mode"),
    [("", (2480, 3508), "RGB"), ("--paper letter --ink mono", (2550, 3300), "L")],
)
def test_a_png_has_its_true_size(pnp, options, size, mode):
    pnp.json(f"calibrate -o page.png {options}")
    image = Image.open("page-2.png")
    assert (image.size, image.mode) == (size, mode)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_an_svg_is_true_size_with_outlines_and_named_groups(pnp):
    pnp.json(f"{SHEETS['cards']} -o sheet.svg --paper letter")
    root = ElementTree.parse("sheet.svg").getroot()
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "215.9mm",
        "279.4mm",
        "0 0 215.9 279.4",
    ]
    assert not root.findall(f".//{SVG}text")
    names = [group.get("id") for group in root.iter(f"{SVG}g") if group.get("id")]
    assert len(names) == len(set(names))
    assert {"front", "back-3", "walls", "pillars", "fold", "cut-marks"} <= set(names)


@pytest.mark.parametrize(("size", "pixels"), [("poker", (825, 1125)), ("large", (1125, 1575))])
def test_faces_come_with_bleed(pnp, size, pixels):
    files = pnp.json(f"minocard --layout classic --faces --format png --size {size}")["files"]
    assert [Path(file).stem.rpartition("-")[2] for file in files] == ["front", "back"]
    assert {Image.open(file).size for file in files} == {pixels}


@pytest.mark.parametrize("options", ["", "--size large", "--max-turns 3"])
def test_faces_are_upright_and_keep_to_the_safe_area(pnp, options):
    for file in pnp.json(f"minocard --layout theseus --faces {options}")["files"]:
        (page,) = Pdf(file).pages
        assert {word.degrees for word in page.words} == {0}
        pillars = [shape for shape in page.shapes if shape.is_circle]
        for left, top, right, bottom in (thing.bounds for thing in page.words + pillars):
            assert min(left, top, page.width - right, page.height - bottom) >= 6.35


def test_the_writers_drop_nothing_in_silence():
    page = Page(Size(10, 20), art.Group(("not art",)))
    for format in FORMATS:
        with pytest.raises(AssertionError):
            list(encode(Document("", "", lambda: [page], ""), format, 10, Ink.COLOR))


def test_a_face_tells_the_shop_where_to_trim(pnp):
    page = pnp.pdf("minocard --layout classic --faces").pages[0].raw
    assert [float(n) for n in page["/TrimBox"]] == pytest.approx([9, 9, 189, 261])
    assert page["/BleedBox"] == page["/MediaBox"]
    assert "drift" in pnp.run("minocard --layout classic --faces").stdout


def test_different_documents_have_different_ids(pnp):
    files = pnp.json("minocard --layout classic --layout ariadne --faces")["files"]
    assert len({Pdf(file).reader.trailer["/ID"][0].original_bytes for file in files}) == 4
