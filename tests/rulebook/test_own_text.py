import re
import textwrap
from importlib.resources import files
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from tests.pdfs import Pdf

pytestmark = pytest.mark.slow

LONG = "Each keeper tends one lamp, and the tide takes a lamp whenever it is left dark too long. "

POSTED = f"""No layout yet, sorry, so here is the whole thing as text (buy my other games)

Salt and Lanterns or, The Last Ferry

By The Harbor Club - https://example.org/salt - made for a weekend jam

{LONG * 3}

You’re adrift, and the fog is coming in

Light the Lamps

{LONG}Score 1 < 2 & <img src=x> for *each* of the Q♠ and 10♥.

Out of Oil?

- Pass the can
2) Row home

Then it ends."""

BLOGGED = f"""Ferry Duel
March 3, 2021 by The Harbor Club
Overview: {LONG * 4}
Link to the WIP thread
FILES FOR THE SMALL VERSION:
One sheet: DownloadPrint it: twice.
{LONG * 2}"""

WRAPPED = """FERRY DUEL
==========

Setting up
----------
Each keeper tends one lamp, and the tide takes a lamp whenever it is left
dark too long. The harbor is made of nine cards, which are laid out like
The Old Map

  +---+---+
  | a | b |
  +---+---+
"""

MARKDOWN = """# Ferry Duel

A game for two

## Playing

Some *slanted*, **heavy** and `typed` words, a [link](https://example.org/a?b=1&c=2), and
1 < 2 & <player> <b>as typed</b> ♠♥♦♣.

3. Third
   - Inner

> Quoted

    code  line

| Roll | Result |
|--:|---|
| 1 | Fog |

### Smaller

![A red square](art/my%20square.png)

---

The end.
"""


def book(pnp, text, name="text.md", options=""):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return pnp.pdf(f"rules {name} {options}")


def body_words(pdf):
    """Every word but the page numbers."""
    return [
        w for page in pdf.pages for w in page.words if w.bounds.top < 196 or not w.text.isdigit()
    ]


def titles(pdf):
    return [title for _, title, _ in pdf.bookmarks]


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        (POSTED, ["Salt and Lanterns or, The Last Ferry", "Light the Lamps", "Out of Oil?"]),
        (BLOGGED, ["Ferry Duel", "FILES FOR THE SMALL VERSION:"]),
        (WRAPPED, ["FERRY DUEL", "Setting up"]),
        ("Just one line", []),
        (f"FERRY\n\n{textwrap.fill(LONG.upper() * 4, 45)}", ["FERRY"]),
    ],
    ids=["posted", "blogged", "wrapped", "one line", "narrow capitals"],
)
def test_plain_text_comes_through_word_for_word_with_its_headings(pnp, text, headings):
    pdf = book(pnp, text, "text.txt")
    assert [word.text for word in body_words(pdf)] == re.sub(r"(?m)^[-=]{3,}$", "", text).split()
    assert titles(pdf) == headings


def test_plain_lists_nest_by_their_indents(pnp):
    pdf = book(pnp, "1. outer\n   a. inner\n      - innermost\n   b. beside\n2. again", "text.txt")
    left = {word.text: round(word.bounds.left) for word in body_words(pdf)}
    assert left["outer"] == left["again"] < left["inner"] < left["innermost"]
    assert abs(left["inner"] - left["beside"]) <= 1


def test_only_a_real_link_definition_vanishes(pnp):
    pdf = book(
        pnp, "Roll.[^1] See [this].\n\n[^1]: Twice.\n\n[Attack]: 3\n\n[this]: https://example.org"
    )
    assert pdf.text == "Roll.1 See this. [Attack]: 3 1 Twice. 1"
    assert pdf.links == ["https://example.org"]


def test_markdown_prints_all_its_parts(pnp):
    Path("art").mkdir()
    Image.new("RGBA", (200, 100), (255, 0, 0, 128)).save("art/my square.png")
    pdf = book(pnp, MARKDOWN)
    assert pdf.pages[0].text == "Ferry Duel A game for two"
    assert pdf.pages[1].text == (
        "Playing Some slanted, heavy and typed words, a link, and 1 < 2 & <player> "
        "as typed ♠♥♦♣. 3. Third • Inner Quoted code line Roll Result 1 Fog Smaller "
        "A red square The end. 2"
    )
    assert pdf.bookmarks == [(0, "Ferry Duel", 1), (1, "Playing", 2), (2, "Smaller", 2)]
    assert pdf.links == ["https://example.org/a?b=1&c=2"]
    assert all(font in pdf.data for font in (b"Alegreya-Italic", b"Alegreya-Bold", b"Mono"))
    (picture,) = pdf.reader.pages[1].images
    assert picture.image.getpixel((5, 5)) == (255, 127, 127)
    assert book(pnp, MARKDOWN, options="--ink mono").reader.pages[1].images[0].image.mode == "L"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_endings_read_alike(pnp, encoding, newline):
    text = "# Café\n\n## One\n\nIt’s “déjà vu” – again.\nAnd again.\n"
    assert book(pnp, text.replace("\n", newline).encode(encoding)).data == book(pnp, text).data


def test_no_break_spaces_from_a_web_page_read_as_spaces(pnp):
    text = f"# Title\n\n## One\n\n- {LONG}"
    assert book(pnp, text.replace(" ", "\xa0")).data == book(pnp, text).data


def test_so_do_those_in_one_pasted_line_or_in_a_tag(pnp):
    text = f"{LONG * 3}\n\n{LONG.strip().replace(' ', '~')}\n\nA <font~color=red>red</font> one"
    assert book(pnp, text.replace("~", "\xa0")).data == book(pnp, text.replace("~", " ")).data


AWKWARD = {
    "a long address": "See https://example.org/" + "a1b2" * 150,
    "a wide table": "|"
    + "|".join(["Headword"] * 14)
    + "|\n"
    + "|-" * 14
    + "|\n"
    + "|cell text" * 14
    + "|",
    "a table in a list": "- | a | b |\n  |---|---|\n  | 1 | 2 |",
    "a tall row": f"| | |\n|-|-|\n|x|{LONG * 80}|",
    "a long paragraph": LONG * 150,
    "a long heading": f"## {LONG * 20}\n\ntext",
    "many opening lines": "# Game\n\n" + "One die\n\n" * 25 + "## Play\n\ntext",
    "long code": "    " + "x" * 400,
    "deep nesting": "".join(f"{'     ' * n}100. item\n\n" for n in range(8)),
    "a long title": "# " + "Honorificabilitudinitatibus " * 4 + "\n\ntext",
}


@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_matter_stays_whole_and_inside_the_margins(pnp, case):
    pdf = book(pnp, AWKWARD[case])
    words = body_words(pdf)
    assert sorted(re.sub(r"\W", "", "".join(w.text for w in words))) == sorted(
        re.sub(r"\W", "", AWKWARD[case])
    )
    for left, top, right, bottom in (word.bounds for word in words):
        assert min(left - 17, 131.5 - right, top - 13, 193 - bottom) > 0


def test_no_heading_is_stranded_at_the_foot_of_a_page(pnp):
    pdf = book(pnp, "".join(f"## Heading\n\n{LONG * (n % 5 + 1)}\n\n" for n in range(90)))
    assert len(pdf.pages) > 10
    assert not [page for page in pdf.pages if page.words[-2].text == "Heading"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "text.md: It is empty"),
        ("\x89PNG\r\n\x1a\n\x00\x00\x00\r", "not a text file"),
        pytest.param("word " * 1_100_000, "limit of 5 MB", id="huge"),
        ("ok\n\n" + ">" * 9 + " deep", "line 3: Lists and quotes nest over 8 deep"),
        pytest.param("- " * 5000 + "deep", "nest over 8 deep", id="very deep"),
        ("100000000. " * 8 + "deep", "indented off the page"),
        pytest.param("|a|b|\n|-|-|\n" + "|1|2|\n" * 80_000, "over 150,000 cells", id="many cells"),
        pytest.param("|a" * 40 + "|\n" + "|-" * 40 + "|", "40 columns cannot fit", id="too wide"),
        ("宮\ntwo 迷", "'宮' (a Chinese or Japanese character) in line 1 and '迷' in line 2"),
        ("&#x8FF7;", "Japanese character) in line 1"),
        ("한", "No font has '한' (a Korean character) in line 1. Replace it"),
        ("a\n\U000f00b7 b", "'□' (a symbol from a font like Wingdings) in line 2"),
        ("שלום", "right to left"),
        ("[only]: https://example.org", "nothing in it to print"),
    ],
)
def test_a_text_that_cannot_be_set_gets_a_clear_error(pnp, text, message):
    Path("text.md").write_bytes(text.encode())
    assert message in pnp.error("rules text.md")
    assert not Path("output").exists()


def test_a_font_of_ones_own_supplies_missing_characters(pnp):
    font = TTFont(str(files("pnp.fonts") / "PnpSuits.ttf"))
    for table in font["cmap"].tables:
        table.cmap[ord("迷")] = "uni2660"
    font.save("own.ttf")
    assert "a 迷 ♠" in book(pnp, "a 迷 ♠", options="--font own.ttf").text
    assert "not a font" in pnp.error("rules text.md --font text.md")


def test_the_text_is_never_overwritten(pnp):
    Path("text.pdf").write_text("Rules, oddly named.")
    assert "is an input" in pnp.error("rules text.pdf -o text.pdf")
    assert Path("text.pdf").read_text() == "Rules, oddly named."
    assert "oddly" in Pdf(pnp.json("rules text.pdf")["files"][0]).text


def test_a_font_with_a_damaged_glyph_is_refused(pnp):
    font = TTFont(str(files("pnp.fonts") / "PnpSuits.ttf"))
    for table in font["cmap"].tables:
        table.cmap[ord("迷")] = "uni2660"
    font.save("own.ttf")
    data, glyphs = bytearray(Path("own.ttf").read_bytes()), TTFont("own.ttf").reader.tables["glyf"]
    data[glyphs.offset : glyphs.offset + glyphs.length] = b"\xff" * glyphs.length
    Path("own.ttf").write_bytes(data)
    Path("text.md").write_text("迷", "utf-8")
    assert "No font has '迷'" in pnp.error("rules text.md --font own.ttf")


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Aim of the race:\n\n@\n\n\nScoring:\n\n@", ["Aim of the race:", "Scoring:"]),
        ("Tides:\n\n@\n\nWhat to do in a storm:\n\n@", ["Tides:", "What to do in a storm:"]),
        ("Tides:\n@\n\nWhat to do in a storm:\n@", ["Tides:", "What to do in a storm:"]),
        ("@\n\n\nTides\n\n@\n\n\nWhat to do in a storm\n\n@", ["Tides", "What to do in a storm"]),
        ("Tides:\n\n@\n\nOn your turn, choose one of these:\n\n- row\n- rest", ["Tides:"]),
    ],
)
def test_plain_lines_that_are_set_off_alike_get_the_same_rank(pnp, text, headings):
    pdf = book(pnp, text.replace("@", "Each keeper tends one lamp."), "text.txt")
    assert pdf.bookmarks == [(0, heading, 1) for heading in headings]


def test_bullets_that_are_pasted_from_word_are_bullets(pnp):
    text = "@\tRow home.\n@\tRest."
    pasted, clean = (book(pnp, text.replace("@", each), "text.txt") for each in "\uf0b7•")
    assert pasted.data == clean.data
