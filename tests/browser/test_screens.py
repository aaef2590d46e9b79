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
    "minocard?duplex=1&offset=1x&": ".notice",
    "minocard?layout=clasic&": ".notice",
    "games?": ".emblem img",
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
  body.querySelectorAll("code, header select").forEach(e => e.remove());
  const spoken = ["aria-label", "alt", "placeholder", "title"].flatMap(name =>
    [...body.querySelectorAll(`[${name}]`)].map(e => e.getAttribute(name)));
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) spoken.push(walker.currentNode.nodeValue);
  return [document.title, ...spoken].join(" ");
}"""
# A piece reaches over the edge of its space on purpose. So on a board, the text itself is measured.
CLIPPED = """() => {
  const all = selector => [...document.querySelectorAll(selector)].filter(e => e.clientWidth);
  const spillsOver = space => {
    const range = document.createRange();
    range.selectNodeContents(space);
    const [text, box] = [range.getBoundingClientRect(), space.getBoundingClientRect()];
    return text.width && (text.left < box.left - 1 || text.right > box.right + 1);
  };
  const wide = all("button, .button, h1, h2, p, label, a, .way")
    .filter(e => !e.matches(".board button") && e.scrollWidth > e.clientWidth + 1);
  return [...wide, ...all(".board button, .place").filter(spillsOver)].map(e => e.textContent);
}"""
# This changes the text and measures it in one step, since any redraw puts the old text back.
CLIPPED_WHEN_OVERFILLED = f"""label => {{
  label.textContent = "W".repeat(20);
  label.style.whiteSpace = "nowrap";
  return ({CLIPPED})();
}}"""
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
            assert studio.page.locator("header").bounding_box()["height"] <= 61, screen
        chosen = studio.page.locator("header select option:checked")
        assert chosen.text_content() == TRANSLATIONS[language]


@pytest.mark.parametrize(("screen", "text"), [("design", ".cell span"), ("table", ".place b")])
def test_the_check_for_clipped_text_sees_the_board(visit, screen, text):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.go(screen)
        clipped = studio.page.locator(text).first.evaluate(CLIPPED_WHEN_OVERFILLED)
        assert any("WWW" in words for words in clipped)


def test_the_header_has_a_labelled_language_picker_and_undo_is_not_back_in_german(studio):
    studio.go("play")
    studio.has_in_sight("header label >> text=Language")
    studio.page.locator("header").get_by_label("Language").select_option("de")
    studio.has_in_sight("header label >> text=Sprache")
    studio.has_in_sight(".controls >> text=Rückgängig")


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
    studio.page.locator("header select").select_option(label="English")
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
    studio.page.locator("header select").select_option("es")
    studio.sees("Turno 1")
    studio.page.go_back()
    studio.page.go_back()
    studio.sees("Dos juegos")
    assert "language=es" in studio.page.url


def test_the_first_screen_leads_to_a_deck_and_to_worksheets_and_a_tap_enlarges_a_page(
    visit, address
):
    studio = visit(address)
    for way, words in [
        ("No deck? Print one", "--part cards"),
        ("Worksheets for a class", "--worksheet"),
        ("The Minocard with walls", "--builder"),
    ]:
        studio.go()
        studio.press(way)
        studio.sees(words, ".notes code")
        page = studio.preview().first
    studio.touch(page)
    expect(studio.page.locator(".enlarged")).to_have_count(1)
    assert page.bounding_box()["width"] == 360
    studio.touch(page)
    expect(studio.page.locator(".enlarged")).to_have_count(0)
