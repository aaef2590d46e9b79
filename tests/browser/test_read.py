"""The rules, read on screen."""

import pytest
from playwright.sync_api import expect


def test_the_rules_fit_the_screen_and_lead_to_the_printable_book(studio):
    studio.go()
    studio.touch(studio.page.locator(".game.moon").get_by_role("link", name="Read the rules"))
    studio.sees("Shoot the Moon", "h1")
    studio.sees("Is there a heart in the trick?", ".read table >> nth=0")
    studio.sees("South had no clubs", "figcaption >> nth=0")
    assert studio.page.evaluate("[...document.images].every(image => image.naturalWidth)")
    assert studio.serious_faults() == []
    studio.press("Print this book")
    studio.sees("pnp rules moon", ".notes code")


def test_a_page_number_and_a_chapter_lead_there_and_back_returns(studio):
    studio.go("read", game="moon")
    studio.press("page 10")
    studio.has_in_sight("#page-10 .folio")
    studio.has_in_sight("h2:text-is('Other tables')")
    studio.page.go_back()
    studio.has_in_sight("a:text-is('page 10')")
    studio.press("Quick reference")
    studio.has_in_sight("h2:text-is('Quick reference')")


def test_a_tap_enlarges_a_figure_but_not_the_page(visit, address):
    studio = visit(address)
    studio.go("read", game="minocard")
    studio.press("Enlarge the picture")
    assert studio.page.locator(".zoomed img").bounding_box()["width"] > 720
    assert studio.serious_faults() == []
    studio.press("Shrink the picture")
    expect(studio.page.locator(".zoomed")).to_have_count(0)


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt"])
def test_each_language_fits_a_phone_and_needs_no_python_in_the_browser(visit, address, language):
    studio = visit(address)
    studio.page.route("**/python.zip", lambda route: route.abort())
    for game, title in {"minocard": "The Minocard", "moon": "Shoot the Moon"}.items():
        studio.go("read", game=game, language=language)
        studio.sees(title, "h1")
        studio.misses("Quick reference")
        assert studio.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_link_to_no_game_says_so(visit, address):
    studio = visit(address)
    studio.go("read", game="<b>chess")
    studio.sees("<b>chess", ".notice")
    studio.press("Go to the first page")
    studio.sees("Two games")
