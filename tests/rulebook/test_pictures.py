import sys
from base64 import b64encode
from pathlib import Path

import pytest
from PIL import Image

from pnp.press.writers.png import has_cairo
from tests.rulebook.test_own_text import LONG, book

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="2cm">{}</svg>'


def save(name, size=(192, 96), **how):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, "navy").save(name, **how)


def sizes(pdf):
    return [
        tuple(round(side) for side in each.size) for page in pdf.pages for each in page.pictures
    ]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("my map.png", "![](my map.png)"),
        ("a.webp", "![](a.webp?raw=true)"),
        ("a.gif", "<img src=a.gif>"),
        ("vault/files/A.png", "![[a.png]]"),
        ("img/a.png", "![]({{site.baseurl}}/img/a.png)"),
    ],
)
def test_a_picture_is_found(pnp, file, text):
    save(file)
    assert sizes(book(pnp, text)) == [(51, 25)]


def test_an_embedded_picture_and_a_repeated_one(pnp):
    save("a.png")
    address = f"data:image/png;base64,{b64encode(Path('a.png').read_bytes()).decode()}"
    pdf = book(pnp, f"![][x]\n\n![](a.png)\n\n[x]: <{address}>")
    assert (len(sizes(pdf)), pdf.data.count(b"/Subtype /Image")) == (2, 1)


@pytest.mark.parametrize("address", ["../img/a.png", "/img/a.png"])
def test_the_pictures_option_widens_where_they_may_lie(pnp, address):
    save("img/a.png")
    Path("docs").mkdir()
    assert sizes(book(pnp, f"![x]({address})", "docs/text.md")) == []
    assert sizes(book(pnp, f"![x]({address})", "docs/text.md", "--pictures . --strict")) == [
        (51, 25)
    ]
    assert "--pictures: 'nowhere' is not a folder" in pnp.error(
        "rules docs/text.md --pictures nowhere"
    )


def test_a_link_out_of_the_folder_is_not_followed(pnp):
    save("secret.png")
    Path("docs").mkdir()
    Path("docs/a.png").symlink_to("../secret.png")
    assert sizes(book(pnp, "![x](a.png)", "docs/text.md")) == []


def test_sizes_follow_the_dpi_the_orientation_and_the_author(pnp):
    exif = Image.Exif()
    exif[0x0112] = 6
    save("fine.png", (600, 300), dpi=(300, 300))
    save("turned.jpg", exif=exif)
    save("odd.jpg", exif=b"Exif\0\0MM\0*\xff\xff")
    text = "![](fine.png)\n\n![](turned.jpg)\n\n![](odd.jpg)\n\n![[fine.png|96]]\n\n![](fine.png){width=4cm}"
    assert sizes(book(pnp, text, options="--strict")) == [
        (51, 25),
        (25, 51),
        (51, 25),
        (25, 13),
        (40, 20),
    ]


def test_a_picture_moves_to_the_next_page_whole_with_its_one_caption(pnp):
    save("a.png", (400, 400))
    pdf = book(pnp, "![First](a.png)\n\n![a-01](a.png)  \n_Second_")
    assert ([page.text for page in pdf.pages], sizes(pdf)) == (
        ["First 1", "Second 2"],
        [(106, 106)] * 2,
    )


@pytest.mark.parametrize("indent", ["", "- "])
def test_a_tall_picture_shrinks_rather_than_empty_a_page(pnp, indent):
    save("tall.jpg", (900, 2000))
    (page,) = book(pnp, f"{LONG * 10}\n\n{indent}![Tall](tall.jpg)").pages
    (picture,), caption = page.pictures, page.words[-2]
    assert picture.size[0] / picture.size[1] == pytest.approx(0.45, abs=0.01)
    assert 180 < picture.bottom < caption.bounds.top < caption.bounds.bottom < 193


@pytest.mark.parametrize(("sentences", "size"), [(16, ""), (10, "{height=14.2cm}")])
def test_it_shrinks_by_a_third_at_most_and_never_from_a_measured_size(pnp, sentences, size):
    save("tall.jpg", (900, 2000))
    pdf = book(pnp, f"{LONG * sentences}\n\n![Tall](tall.jpg){size}")
    assert (len(pdf.pages), sizes(pdf)) == (2, [(64, 142)])


def test_an_icon_stays_in_its_line_and_in_its_cell(pnp):
    save("coin.png", (256, 256))
    (page,) = book(pnp, "Pay ![coin](coin.png) now.\n\n|a|\n|-|\n|2 ![](coin.png)|").pages
    (pay, now, *_), icon = page.words, page.pictures[0]
    assert pay.bounds.right < icon.left < icon.right < now.bounds.left
    assert icon.top < now.bounds.center[1] < icon.bottom < icon.top + 5
    assert (page.text, len(page.pictures)) == ("Pay now. a 2 1", 2)


def test_the_cover_has_the_authors_picture(pnp):
    save("cover.jpg")
    assert (
        book(pnp, "---\ntitle: T\ncover: '[[cover.jpg]]'\n---\nx").pages[0].pictures[0].size[0]
        > 110
    )


@pytest.mark.parametrize(("depth", "is_drawn"), [(2, has_cairo()), (4, False), (8, False)])
def test_an_svg_that_repeats_itself_without_end_leaves_a_frame(pnp, depth, is_drawn):
    levels = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(depth))
    shapes = f'<rect id="a0" width="1" height="1"/>{"".join(levels)}'
    Path("a.svg").write_text(SVG.format(f'<defs>{shapes}</defs><use href="#a{depth}"/>'))
    pdf = book(pnp, "![](a.svg)")
    assert (len(sizes(pdf)), pdf.text) == ((1, "1") if is_drawn else (0, "a.svg 1"))


def test_without_pillow_a_picture_leaves_a_frame(pnp, monkeypatch):
    save("a.png")
    monkeypatch.setitem(sys.modules, "PIL._imaging", None)
    assert book(pnp, "![](a.png)").text == "a.png 1"
    assert "need pnp installed" in pnp.json("rules text.md")["warnings"][0]


def test_an_svg_is_drawn_only_if_it_needs_nothing_else(pnp):
    save("other.png")
    Path("alone.svg").write_text(SVG.format('<circle r="9"/>'))
    Path("needy.svg").write_text(SVG.format('<image href="other.png"/>'))
    assert sizes(book(pnp, "![a](alone.svg)\n\n![b](needy.svg)")) == [(40, 20)] * has_cairo()
    assert "Save it as PNG" in pnp.json("rules text.md")["warnings"][-1]
