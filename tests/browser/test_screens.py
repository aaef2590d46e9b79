"""What every screen must satisfy, in English and in a longer language."""

import pytest
from playwright.sync_api import expect

from pnp.jobs import NAMES
from tests import pseudo
from tests.browser import hosts
from tests.samples import TRANSLATIONS

QUICK = {"box-minocard": "mazes=1&difficulty=easy&"}
# Each screen, with what shows once it is all there.
SCREENS = {
    "?": ".emblem img",
    **{f"{name}?{QUICK.get(name, '')}": ".pages[aria-busy=false] img" for name in NAMES},
    "minocard?dpi=0&": ".notice",
    "minocard?layout=clasic&": ".notice",
    "play?": ".prompt",
    "play?role=both&moves=step+D4%2C+pass%2C+punch&": ".notice",
    "play?moves=concede&": ".after p a",
    "play?role=both&builder=1&moves=punch%3B+wall+A1-B1...&": ".stage .drawn",
    "table?": ".moon-game[aria-busy=false]",
    "table?players=3&seed=a&": ".moon-game[aria-busy=false]",
    "table?moves=play+2C&": ".notice",
    "design?": ".verdict[aria-busy=false]",
    "nothing?": ".notice",
}
# All that is read or heard, but for commands and what the user typed.
WORDS = """() => {
  const body = document.body.cloneNode(true);
  body.querySelectorAll("code, footer select").forEach(e => e.remove());
  const spoken = ["aria-label", "alt", "placeholder", "title"].flatMap(name =>
    [...body.querySelectorAll(`[${name}]`)].map(e => e.getAttribute(name)));
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) spoken.push(walker.currentNode.nodeValue);
  return [document.title, ...spoken].join(" ");
}"""
CLIPPED = """() => [...document.querySelectorAll("button, .button, h1, h2, p, label, a, .way")]
  .filter(e => !e.closest(".board"))
  .filter(e => e.clientWidth && e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"""
TYPED = {"clasic", "classic", "nothing", "step", "punch", "flip", "reinforce", "PDF", "SVG"}


def each_screen(studio, language):
    for screen, last_part in SCREENS.items():
        studio.page.goto(f"{studio.address}#{screen}language={language}")
        studio.page.locator(last_part).first.wait_for()
        if studio.page.locator(".more[aria-expanded=false]").count():
            studio.page.locator(".more").click()
        yield screen


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_screen_fits_a_phone_in_each_shipped_language(visit, language):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        for screen in each_screen(studio, language):
            assert studio.page.evaluate(CLIPPED) == [], screen
            assert studio.page.evaluate("document.documentElement.scrollWidth") <= 360, screen
        chosen = studio.page.locator("footer select option:checked")
        assert chosen.text_content() == TRANSLATIONS[language]


@pytest.mark.parametrize("language", ["en", pseudo.CODE])
def test_every_screen_fits_is_accessible_and_speaks_the_language(studio, language):
    for screen in each_screen(studio, language):
        assert studio.serious_faults() + studio.page.evaluate(CLIPPED) == [], screen
        if language != "en":
            # The error for a damaged link quotes its move as it stands there.
            words = studio.page.evaluate(WORDS).replace("play 2C", "")
            assert pseudo.plain_english(words) - TYPED == set(), screen


def test_the_language_follows_the_link_the_choice_or_the_browser_and_is_in_the_file(
    visit, address, pnp
):
    studio = visit(address, locale=f"{pseudo.CODE}-GB")
    studio.go("minocard", layout="classic")
    name, data = studio.download()
    assert f"language={pseudo.CODE}" in studio.page.url
    assert (name, data) == ("minocard-C3ERKVMK-zxx.pdf", pnp.pdf("", *studio.command).data)
    studio.page.locator("footer select").select_option(label="English")
    studio.sees("Minocard cards")
    studio.page.goto("about:blank")
    studio.go("calibrate")
    studio.sees("Printer calibration")
    studio.go("calibrate", language=pseudo.CODE)
    studio.page.locator(f"html[lang={pseudo.CODE}]").wait_for()


def test_back_keeps_the_language_that_was_chosen(visit, address):
    studio = visit(address)
    studio.go()
    studio.press("Learn by playing")
    studio.tap("D4")
    studio.page.wait_for_url(lambda url: "moves" in url)
    studio.page.locator("footer select").select_option("es")
    studio.sees("Turno 1")
    studio.page.go_back()
    studio.page.go_back()
    studio.sees("Dos juegos")
    assert "language=es" in studio.page.url


def test_the_first_screen_leads_to_a_deck_to_worksheets_and_to_readable_rules(visit, address):
    studio = visit(address)
    for way, words in [
        ("No deck? Print one", "--part cards"),
        ("Worksheets for a class", "--worksheet"),
        ("The Minocard with walls", "--builder"),
        ("Read the rules", "rules minocard"),
    ]:
        studio.go()
        studio.press(way)
        studio.sees(words, ".notes code")
        page = studio.preview().first
    assert page.bounding_box()["width"] == 360
    studio.touch(page)
    expect(studio.page.locator(".enlarged")).to_have_count(0)
