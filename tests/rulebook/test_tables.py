"""Cells that span columns and rows."""

import pytest

from tests.pdfs import Bounds
from tests.rulebook.test_own_text import LONG, body_words, book

PRICES = """<table>
<tr><th rowspan="2">Good</th><th colspan="2">Price</th></tr>
<tr><th>Buy</th><th>Sell</th></tr>
<tr><td>Salt</td><td>three</td><td>two</td></tr>
<tr><td>Wool</td><td rowspan="2">five</td><td>four</td></tr>
<tr><td>Silk</td><td>one</td></tr>
<tr><td colspan="99">No trading is allowed in the last round of the game.</td></tr>
</table>"""


def cell_of(page, text):
    """Bounded by the nearest rule on each side of the word."""
    x, y = next(word for word in page.words if word.text == text).bounds.center
    rules = [shape.bounds for shape in page.shapes if shape.commands == "ml"]
    xs = [rule.left for rule in rules if rule.top < y < rule.bottom]
    ys = [rule.top for rule in rules if rule.left < x < rule.right]
    left, right = max(each for each in xs if each < x), min(each for each in xs if each > x)
    top, bottom = max(each for each in ys if each < y), min(each for each in ys if each > y)
    return Bounds(*(round(edge, 1) for edge in (left, top, right, bottom)))


def test_a_cell_reaches_over_its_rows_and_columns(pnp):
    (page,) = book(pnp, PRICES, options="--strict").pages
    good, price, buy, sell, wool, silk, five, one, ban = (
        cell_of(page, text)
        for text in ("Good", "Price", "Buy", "Sell", "Wool", "Silk", "five", "one", "No")
    )
    assert (good.top, good.bottom) == (price.top, buy.bottom)
    assert (price.left, price.right) == (buy.left, sell.right)
    assert five == (buy.left, wool.top, buy.right, silk.bottom)
    assert one == (sell.left, silk.top, sell.right, silk.bottom)
    assert ban == cell_of(page, "game.")
    assert (ban.left, ban.right) == (good.left, sell.right)


def test_a_tall_shared_cell_makes_room_for_itself(pnp):
    text = f"<table><tr><td rowspan=2>Top {LONG * 4} end<td>a<tr><td>b<tr><td>c<td>d</table>"
    (page,) = book(pnp, text).pages
    assert cell_of(page, "Top") == cell_of(page, "end")
    assert cell_of(page, "end").bottom == cell_of(page, "b").bottom == cell_of(page, "c").top


@pytest.mark.parametrize("rowspan", [60, 0])
def test_past_a_page_each_row_repeats_what_it_shares_and_each_page_the_head(pnp, rowspan):
    head = PRICES.partition("<tr><td>")[0]
    rows = f"<tr><td rowspan={rowspan}>Salt<td>a<td>b" + "<tr><td>a<td>b" * 59
    pdf = book(pnp, f"{head}{rows}</table>")
    assert [page.text.count("Good Price Buy Sell") for page in pdf.pages] == [1, 1, 1]
    assert " ".join(word.text for word in body_words(pdf)).count("Salt a b") == 60


def test_cells_that_would_overlap_all_print(pnp):
    text = "<table><tr><td>aa<td rowspan=3>bb<tr><td colspan=3>cc<td>dd<tr><td>ee<td>ff</table>"
    (page,) = book(pnp, text).pages
    assert len({cell_of(page, letter * 2) for letter in "abcdef"}) == 6
