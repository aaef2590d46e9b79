"""What a screen reader finds in our PDFs, read back from each file's structure tree."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

import pnp as api
from tests import pseudo
from tests.pdfs import operations
from tests.samples import EVERYTHING
from tests.structure import structure_of

pytestmark = pytest.mark.slow

OWN_TEXT = Path(__file__).with_name("everything.md")
VERAPDF = shutil.which("verapdf")
# The kinds of PDF that tests/samples.py leaves out.
OTHER_KINDS = [
    "minocard --layout classic --faces",
    "moon --layout W369EVCA --bare",
    "box moon --layout W369EVCA --shop",
    "box minocard --layout classic --duplex --sleeves",
    "rules moon --large-print",
    "puzzles --seed friday --count 4 --level 1 --large-print",
    "puzzles --seed friday --count 4 --level 1 --worksheet --large-print",
    f"rules {OWN_TEXT.name}",
    f"rules {OWN_TEXT.name} --booklet",
    f"rules {OWN_TEXT.name} --large-print",
    "rules plain.txt",
]


@pytest.fixture
def own_text(pnp):
    """Puts a user's text, and the picture that it shows, in the folder."""
    shutil.copy(OWN_TEXT, ".")
    Image.new("RGB", (200, 100), "teal").save("oar.png")
    Path("plain.txt").write_text("Roll a die, and move <that> far & no farther.")
    return OWN_TEXT.name


def texts(node, pattern):
    return [each.text for each in node.all(pattern)]


@pytest.mark.thorough
@pytest.mark.skipif(not VERAPDF, reason="this test needs veraPDF")
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_kind_of_pdf_passes_verapdf(pnp, printed, own_text, language):
    for kind, command in EVERYTHING.items():
        Path(f"{kind}.pdf").write_bytes(printed(f"{command} --language {language}").data)
    for number, command in enumerate(OTHER_KINDS):
        pnp.json(f"{command} --language {language} -o other-{number}/")
    files = sorted(map(str, Path().rglob("*.pdf")))
    command = [VERAPDF, "--flavour", "ua1", "--format", "text", "--verbose", *files]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert [line for line in report.splitlines() if line and not line.startswith("PASS")] == []
    assert report.count("PASS") == len(files) > len(EVERYTHING) + len(OTHER_KINDS)


def test_a_users_text_keeps_its_structure(pnp, own_text):
    pdf = pnp.pdf(f"rules {own_text}")
    root = structure_of(pdf)
    assert [(heading.type, heading.text) for heading in root.all(r"H\d")] == [
        ("H1", "Ferry Duel"),
        ("H2", "Before you start"),
        ("H2", "Story"),
        ("H3", "A heading that skips two ranks"),
    ]
    outer, inner = root.all("L")
    assert (texts(outer, "Lbl"), texts(inner, "LBody")) == (
        ["1.", "•", "•", "2."],
        ["A goat", "A cabbage"],
    )
    plain, merged = root.all("Table")
    assert texts(plain, "TH") == ["Cargo", "Weight", "Note"]
    assert texts(plain.all("TR")[2], "TD") == ["Cabbage", "1", ""]
    spans = [cell.entries.get("/A", {}) for cell in merged.all("T[HD]")]
    assert [(each.get("/RowSpan"), each.get("/ColSpan")) for each in spans[:2]] == [(1, 2), (2, 1)]
    assert texts(root, "Note") == ["1 From any deck.", "2 It eats anything."]
    assert texts(root, "Figure") == [
        "An oar",
        "The river, with two banks",
        "oar.png",
        "missing.png",
    ]
    assert {"the story", "our page"} <= set(texts(root, "Link"))
    assert texts(root, "P")[1].startswith("Take the 7♣")
    assert texts(root, "P")[-1] == "Café, ﬁne, x̃, and a ferry: ⛴."


def test_the_file_is_marked_and_every_link_and_page_finds_its_elements(pnp, own_text):
    reader = pnp.pdf(f"rules {own_text}").reader
    catalog = reader.root_object
    assert catalog["/MarkInfo"]["/Marked"].value is True
    assert reader.xmp_metadata.dc_title == {"x-default": "Ferry Duel"}
    assert b"<pdfuaid:part>1<" in catalog["/Metadata"].get_data()
    owners = catalog["/StructTreeRoot"]["/ParentTree"]["/Nums"][1::2]
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", [])]
    assert len(links) == 6
    assert all(
        owners[link["/StructParent"]]["/S"] == "/Link" and link["/Contents"] for link in links
    )
    for page in reader.pages:
        runs = page.get_contents().get_data().count(b"/MCID")
        assert (page["/Tabs"], len(owners[page["/StructParents"]])) == ("/S", runs)
    Path("greek.txt").write_text("Ρίξε το ζάρι.", encoding="utf-8")
    assert pnp.pdf("rules greek.txt").reader.root_object["/Lang"] == "und"


def test_a_paragraph_or_a_table_that_crosses_a_page_is_one_element(pnp):
    words = " ".join(f"word{number}" for number in range(900))
    rows = "".join(f"| row{number} |\n" for number in range(60))
    Path("long.md").write_text(f"# Long\n\n## Words\n\n{words}\n\n| Head |\n|---|\n{rows}")
    root = structure_of(pnp.pdf("rules long.md"))
    (paragraph,), (table,) = root.all("P"), root.all("Table")
    assert (paragraph.text, texts(table, "TH"), len(table.all("TR"))) == (words, ["Head"], 61)
    assert min(len(paragraph.pages), len(table.pages)) > 1


def test_a_booklet_reads_as_the_book_does_with_no_running_heads(printed):
    book, booklet = (
        structure_of(printed(EVERYTHING[kind])) for kind in ("minocard-rules", "booklet")
    )
    advice = [text for text in texts(booklet, "P") if text.startswith("Print on both sides")]
    assert booklet.outline().replace(f"  P: {advice[0]}\n", "") == book.outline()
    assert book.text.count("The Minocard") < 5


def test_the_books_first_trick_is_told_whole(printed):
    told = "North: 7♣, East: J♣, South: A♦, West: 3♣. The J♣ wins."
    assert any(told in text for text in texts(structure_of(printed("rules moon")), "Figure"))


@pytest.mark.parametrize("options", ["--copies 3", "--board --tiles 2x2", "--bare"])
def test_a_labyrinth_is_described_once_and_can_be_rebuilt(pnp, options):
    root = structure_of(pnp.pdf(f"moon --layout W369EVCA {options}"))
    (told,) = (text for text in texts(root, "Figure") if text.startswith("A labyrinth"))
    spelling = str.maketrans("♣♦♥♠", "CDHS")
    names = {"stone": None, "red joker": "RJ", "black joker": "BJ"}
    rows = (row.split(", ") for row in re.findall(r"Row \d holds (.*?)\.", told))
    grid = tuple(tuple(names.get(cell, cell.translate(spelling)) for cell in row) for row in rows)
    assert grid == api.load_labyrinth("W369EVCA").grid
    assert len(root.all("H1")) == (options != "--bare")


@pytest.mark.parametrize("command", ["moon --layout W369EVCA", "minocard --layout classic"])
def test_copies_are_stored_once(pnp, command):
    few, many = (len(pnp.pdf(f"{command} --copies {copies}").data) for copies in (3, 12))
    assert many < 1.35 * few


def test_each_card_and_tile_of_the_box_is_named(printed):
    names = texts(structure_of(printed(EVERYTHING["box-moon"])), "Figure")
    assert {"10♥", "Q♠", "Tile: 10♥", "Tile: red joker"} <= set(names)
    assert sum(name.startswith("Tile: ") for name in names) == 54


@pytest.mark.parametrize("kind", EVERYTHING)
@pytest.mark.thorough
def test_a_page_reads_as_sentences_under_headings_and_all_in_its_language(printed, kind):
    pdf = printed(f"{EVERYTHING[kind]} --paper letter --ink mono --language {pseudo.CODE}")
    root = structure_of(pdf)
    assert root.all("H1")
    # A user's own line on a box may be as short as they like.
    own_line = re.findall(r"--edition (\S+)", EVERYTHING[kind])
    assert [text for text in texts(root, "P") if len(text) <= 2 and text not in own_line] == []
    assert pseudo.plain_english(" ".join(texts(root, "Figure"))) == set()
    assert not [text for text in texts(root, "Figure") if re.search("[*{}]", text)]


@pytest.mark.parametrize("kind", ["cards", "kit-short", "calibration"])
def test_every_mark_on_a_page_is_either_read_or_decoration(printed, kind):
    for page in printed(EVERYTHING[kind]).reader.pages:
        depth = 0
        for _, operator in operations(page.get_contents()):
            depth += (operator in ("BDC", "BMC")) - (operator == "EMC")
            assert depth > 0 or operator not in ("TJ", "S", "f", "B", "Do")
        assert depth == 0


def test_a_line_that_ends_in_a_suit_is_parted_from_the_next_line(pnp):
    cards = " ".join(["K♦", "7♣"] * 100)
    Path("cards.md").write_text(f"# Cards\n\n{cards}", encoding="utf-8")
    assert cards in structure_of(pnp.pdf("rules cards.md")).text
