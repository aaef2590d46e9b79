"""The tiles and the cast, read back from a finished PDF."""

import pytest

from pnp.common.words import ENGLISH
from pnp.minocard.art import cast as minocard
from pnp.moon.art import cast, tiles
from pnp.press.ink import Ink
from pnp.press.pages import Document, Page
from pnp.press.paper import Box, Size
from pnp.press.writers.pdf import pdf_bytes
from tests.pdfs import Pdf


@pytest.fixture
def sheet(tmp_path):
    def printed(art, size):
        path = tmp_path / "art.pdf"
        path.write_bytes(pdf_bytes(Document("Art", "", lambda: [Page(size, art)], "art")))
        return Pdf(path).pages[0]

    return printed


@pytest.mark.parametrize("card", ["QS", "RJ", "10H"])
def test_a_mono_tile_is_black_and_white(sheet, card):
    page = sheet(tiles.tile_face(card, Ink.MONO, ENGLISH), Size(tiles.SIDE, tiles.SIDE))
    assert page.colors == {(0, 0, 0), (1, 1, 1)}


@pytest.mark.parametrize("width", [80, 100])
@pytest.mark.parametrize(
    "draw", [minocard.minotaur, minocard.daedalus, minocard.scene, cast.queen, cast.gun, cast.scene]
)
def test_a_picture_stays_in_its_box(sheet, draw, width):
    box = Box(10, 10, 10 + width, 90)
    ink, _ = sheet(draw(box, Ink.COLOR), Size(120, 100)).inked()
    room = box.grown(0.2)
    assert room.left <= ink.left < ink.right <= room.right
    assert room.top <= ink.top < ink.bottom <= room.bottom
