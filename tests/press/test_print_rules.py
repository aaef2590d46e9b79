"""What every printed page must satisfy, checked on the finished files."""

from itertools import product

import pytest

from tests import pseudo
from tests.pdfs import MM
from tests.samples import BOOKS, EVERYTHING, PAPERS_MM, SHEETS, TRANSLATIONS

pytestmark = pytest.mark.slow

ON_LARGE_PAPER = [
    *((kind, paper, "color") for kind in SHEETS for paper in ("a3", "legal", "tabloid")),
    ("moon-rules", "tabloid", "color"),
    ("booklet", "legal", "color"),
    *(("puzzle-booklet", paper, "color") for paper in ("a3", "legal", "tabloid")),
]

IN_EACH_LANGUAGE = [
    *((kind, "a4", "color", "en") for kind in EVERYTHING),
    *(pytest.param((*job, "en"), marks=pytest.mark.thorough) for job in ON_LARGE_PAPER),
    # Letter leaves the least room on a sheet.
    *(
        pytest.param((kind, "letter", "mono", code), marks=pytest.mark.thorough)
        for code, kind in product(("en", pseudo.CODE), EVERYTHING)
    ),
    *(
        pytest.param((kind, *printing, code), marks=pytest.mark.thorough)
        for code, kind in product(TRANSLATIONS, EVERYTHING)
        for printing in (("a4", "color"), ("letter", "mono"))
    ),
]

LEANING = ("If", "Íf", "ÍÍf", "ÍÍÍf")


@pytest.fixture(params=IN_EACH_LANGUAGE, ids="-".join, scope="module")
def job(request, printed):
    kind, paper, ink, language = request.param
    command = f"{EVERYTHING[kind]} --paper {paper} --ink {ink}"
    pdf = printed(command if language == "en" else f"{command} --language {language}")
    return pdf, kind, paper, language


def test_the_page_is_exactly_the_paper(job):
    pdf, kind, paper, _ = job
    width, height = PAPERS_MM[paper]
    shapes = {
        "booklet": (height, width),
        "puzzle-booklet": (height, width),
        "puzzles": (height / 2, width),
        "flat-large": (height, width),
    }
    wanted = (height / 2, width) if kind.endswith("rules") else shapes.get(kind, (width, height))
    for page in pdf.pages:
        assert (page.width, page.height) == pytest.approx(wanted, abs=0.01)


def test_no_ink_is_beyond_a_printers_reach(job):
    for page in job[0].pages:
        (left, top, right, bottom), (width, height) = page.inked()
        pixel = 25.4 / 150
        assert min(left, top, width - right, height - bottom) >= 6.35 - pixel


def test_strokes_and_type_are_heavy_enough_to_print(job):
    for page in job[0].pages:
        assert min((s.width for s in page.shapes if s.color), default=1) >= 0.5 * MM
        assert min(page.type_sizes) >= 6


def level_pairs(words):
    """Each two that share some height. To try all pairs of a book's page would take seconds."""
    above = []
    for word in sorted(words, key=lambda word: word.bounds.top):
        above = [each for each in above if each.bounds.bottom > word.bounds.top]
        yield from ((each, word) for each in above)
        above.append(word)


def test_no_two_words_overlap(job):
    """But the f of an italic "If" leans over the next word."""
    for page in job[0].pages:
        for one, other in level_pairs(page.words):
            a, b = one.bounds, other.bounds
            across = min(a.right, b.right) - max(a.left, b.left)
            down = min(a.bottom, b.bottom) - max(a.top, b.top)
            is_overhang = min((one, other), key=lambda word: word.bounds.left).text in LEANING
            assert min(across, down) < (0.55 if is_overhang else 0.2), (one, other)


def test_fonts_are_embedded_and_art_is_opaque_vectors(job):
    pdf = job[0]
    for page in pdf.reader.pages:
        for font in page["/Resources"]["/Font"].values():
            assert (
                "/FontFile2"
                in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            )
    for unwanted in (b"Helvetica", b"/Subtype /Image", b"/SMask", b"/ExtGState"):
        assert unwanted not in pdf.data


def test_the_file_says_what_it_is_and_how_to_print_it(job):
    pdf, kind, _, language = job
    sides = {
        "booklet": "/DuplexFlipShortEdge",
        "puzzle-booklet": "/DuplexFlipShortEdge",
        "cards-duplex": "/DuplexFlipLongEdge",
        "calibration": "/DuplexFlipLongEdge",
    }
    assert pdf.data.startswith(b"%PDF-1.7")
    assert pdf.preferences["/PrintScaling"] == "/None"
    assert pdf.preferences["/Duplex"] == sides.get(kind, "/Simplex")
    assert pdf.reader.root_object["/Lang"] == language
    assert pdf.reader.metadata.title not in ("", "untitled")
    if kind != "calibration":
        designer = "Adam Bell" if "moon" in EVERYTHING[kind] else "Jorge Zhang"
        assert designer in pdf.reader.metadata.author
        assert designer in pdf.text


@pytest.mark.thorough
@pytest.mark.parametrize("kind", EVERYTHING)
def test_mono_is_black_on_white(printed, kind):
    pages = printed(f"{EVERYTHING[kind]} --paper letter --ink mono").pages
    assert set().union(*(page.colors for page in pages)) <= {(0, 0, 0), (1, 1, 1)}


@pytest.mark.parametrize(
    "kind", [k for k in SHEETS if not k.startswith(("map", "solution", "worksheet"))]
)
def test_a_sheet_to_cut_or_play_on_has_a_true_scale_bar(printed, kind):
    pages = printed(SHEETS[kind]).pages
    for page in pages if kind.startswith("board") else pages[:1]:
        strokes = [stroke for shape in page.shapes for stroke in shape.strokes if len(stroke) == 2]
        lengths = {round(abs(complex(*a) - complex(*b)), 2) for a, b in strokes}
        assert {50, 50.8} <= lengths
        assert "Print at 100%" in page.text


@pytest.mark.parametrize(
    "kind", ["cards", "board", *(pytest.param(kind, marks=pytest.mark.thorough) for kind in BOOKS)]
)
def test_the_same_command_gives_the_same_bytes(printed, pnp, kind):
    assert pnp.pdf(EVERYTHING[kind]).data == printed(EVERYTHING[kind]).data
