import pytest

from pnp.moon.cards import DECK, is_red


@pytest.fixture(scope="module")
def faces(printed):
    pdf = printed("box moon --layout W369EVCA --shop --part cards")
    return dict(zip([*DECK, "back"], pdf.pages, strict=True))


def test_a_number_card_has_that_many_pips_in_its_color(faces):
    for card in (card for card in DECK if card[0].isdigit()):
        pips = [shape for shape in faces[card].shapes if min(shape.bounds.size) > 9 and shape.fill]
        assert len(pips) == int(card[:-1]), card
        assert {pip.fill[0] > 0.5 for pip in pips} == {is_red(card)}


def test_each_card_has_its_rank_in_two_corners_within_a_fans_reach(faces):
    for card in DECK:
        page = faces[card]
        first, second = sorted(page.words, key=lambda word: word.degrees)
        assert (first.text, second.text, second.degrees) == (card[:-1], card[:-1], 180)
        assert max(first.bounds.right, page.width - second.bounds.left) < 3.175 + 12


def test_every_face_keeps_a_white_edge_that_forgives_a_printers_drift(faces):
    for card in ("back", "QS", "10H", "AC"):
        (left, top, right, bottom), (width, height) = faces[card].inked()
        assert min(left, top, width - right, height - bottom) > 3.175 + 2.5
