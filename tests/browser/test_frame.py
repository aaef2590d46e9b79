"""What all screens share: links, Stop, double taps, the keyboard's focus and the header."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import pnp as api
from tests.browser import hosts
from tests.browser.studio import DESKTOP
from tests.web.test_moon import games

# Each game, at a point where it is your move.
GAMES = {
    "play": ({"role": "both", "moves": "step D4..."}, ".play[aria-busy=false]"),
    "table": ({"seed": "a"}, ".moon-game[aria-busy=false]"),
}
# Answers to these questions wait for as long as `window.isHeld` is true.
WHILE_HELD = """async name => {
  while (window.isHeld && name.endsWith("%s")) await new Promise(go => setTimeout(go, 20));
}"""
# The Minotaur has four holes in row 4, and stands on the fifth pillar.
NEARLY_WON = (
    "punch, step D4, punch; fill A1; step E4, punch, step D4; fill A2; "
    "step C4, step B4, punch; fill A3; step A4..."
)
OPEN_CARD = f"{'A' * 35}.{'A' * 35}.C4"
HAS_FOCUS = (
    "() => document.activeElement !== document.body && !!document.activeElement.offsetParent"
)


def open_game(studio, screen, **more):
    options, ready = GAMES[screen]
    studio.go(screen, **options | more)
    studio.page.locator(ready).wait_for()


def hold(studio, is_held=True):
    studio.page.evaluate("is => { window.isHeld = is }", is_held)


def moon_game_where(wanted):
    played = (game for seed in "abcdef" for game in games(4, seed))
    return next(game for game in played if game.to_move == 0 and wanted(game))


@pytest.mark.parametrize(
    ("first", "flag", "second"),
    [
        ("No deck? Print one", "--part", "Shoot the Moon in a box"),
        ("The Minocard with walls", "--builder", "Print the cards"),
        ("Worksheets for a class", "--worksheet", "A book of puzzles for one"),
    ],
)
def test_a_button_on_the_first_screen_opens_what_it_names(studio, first, flag, second):
    studio.go()
    studio.press(first)
    assert flag in studio.command
    studio.by_header("the first page")
    studio.press(second)
    assert flag not in studio.command


def test_learn_by_playing_always_opens_the_lesson(studio):
    for screen, game in [("play", ".minocard"), ("table", ".moon")]:
        open_game(studio, screen)
        studio.by_header("the first page")
        studio.touch(studio.page.locator(f".game{game}").get_by_text("Learn by playing"))
        studio.page.wait_for_url(lambda url: "lesson=1" in url and "moves" not in url)


def test_a_form_and_both_games_survive_another_screen_and_a_reload(studio):
    games = {"play": "Play the Minocard", "table": "Play Shoot the Moon"}
    left = {}
    for screen in games:
        open_game(studio, screen)
        left[screen] = studio.options
    studio.go("calibrate", ink="mono")
    studio.preview()
    studio.by_header("the first page")
    studio.page.reload()
    for screen, label in games.items():
        studio.by_header("Play")
        studio.press(label)
        studio.page.locator(GAMES[screen][1]).wait_for()
        assert studio.options == left[screen]
    studio.by_header("Print")
    studio.choose_job("Printer calibration")
    studio.sees("--ink mono", ".notes code")


def test_download_stop_download_starts_again_and_an_edit_brings_no_notice(studio):
    studio.hold_answers(WHILE_HELD % "download")
    studio.go("minocard", layout="classic")
    studio.preview()
    for edit in (None, "mono"):
        hold(studio)
        studio.touch(studio.page.locator("#download"))
        studio.press("Stop")
        hold(studio, False)
        if edit:
            studio.field("Ink").select_option(edit)
            studio.preview()
            assert studio.page.locator(".notice").count() == 0
        assert studio.download()[1].startswith(b"%PDF")
    assert len(studio.downloads) == 2


def test_a_download_that_was_stopped_before_its_form_was_read_starts_again(studio):
    studio.hold_answers(WHILE_HELD % "plan")
    studio.page.add_init_script("window.isHeld = true")
    studio.go("minocard", layout="classic")
    studio.touch(studio.page.locator("#download"))
    studio.press("Stop")
    hold(studio, False)
    assert studio.download()[1].startswith(b"%PDF")


@pytest.mark.parametrize("screen", GAMES)
def test_hint_stop_hint_starts_again(studio, screen):
    studio.hold_answers(WHILE_HELD % "hint")
    open_game(studio, screen)
    hold(studio)
    studio.press("Hint")
    studio.press("Stop")
    hold(studio, False)
    studio.press("Hint")
    studio.page.locator(".hinted, .picked").first.wait_for()


@pytest.mark.parametrize("held", ["plan", "download"])
def test_a_download_goes_on_while_another_screen_is_looked_at(studio, pnp, held):
    studio.hold_answers(WHILE_HELD % held)
    studio.page.add_init_script("window.isHeld = true")
    studio.go("minocard", layout="classic")
    studio.touch(studio.page.locator("#download"))
    studio.by_header("the first page")
    studio.sees("Minocard cards: ", ".waits")
    studio.by_header("Print")
    studio.touch(studio.page.locator("#download"))
    studio.choose_job("Printer calibration")
    with studio.page.expect_download() as waiting:
        hold(studio, False)
    assert Path(waiting.value.path()).read_bytes() == pnp.pdf("minocard --layout classic").data
    assert studio.preview().count() == 2
    assert ("#calibrate?" in studio.page.url, len(studio.downloads)) == (True, 1)


def test_a_long_download_does_not_hold_up_another_form(visit, address):
    studio = visit(address)
    studio.go("solve", layout="CPM7CP76", max_turns=12)
    studio.sees("Looking for a forced win in", ".waits")
    studio.touch(studio.page.locator("#download"))
    studio.choose_job("Printer calibration")
    assert studio.preview().count() == 2
    studio.sees("Looking for a forced win in", ".waits")
    studio.press("Stop")
    expect(studio.page.locator(".activity, .notice")).to_have_count(0)


def test_a_download_that_fails_behind_another_screen_says_so(visit):
    with hosts.local_server() as (_, address):
        studio = visit(address)
        studio.go("minocard", layout="classic")
        studio.preview()
    studio.touch(studio.page.locator("#download"))
    studio.by_header("Design")
    studio.sees("“Minocard cards” was not downloaded. The studio’s server does not answer.")
    with hosts.local_server("--port", hosts.port_of(address)):
        assert studio.download("Try again")[0] == "minocard-C3ERKVMK.pdf"
        studio.misses("was not downloaded")


def test_the_second_tap_on_a_winning_punch_is_no_undo(studio):
    open_game(studio, "play", layout=OPEN_CARD, moves=NEARLY_WON)
    studio.double_tap(
        studio.control("Punch"), lambda: studio.page.locator("[data-state=over]").wait_for()
    )
    studio.page.wait_for_timeout(300)
    expect(studio.page.locator(".play")).to_have_attribute("aria-busy", "false")
    assert studio.options["moves"].endswith("punch A4")


@pytest.mark.parametrize("change", ["moves", "appears", "is renamed", "has a new key", "stays"])
def test_a_second_tap_counts_only_on_a_control_that_was_there(studio, change):
    """On a little screen of the test's own, whose first button changes in one way when tapped."""
    studio.go("nothing")
    studio.sees("damaged")
    studio.page.evaluate(
        """async change => {
          const { draw, h } = await import("./dom.js");
          const { button } = await import("./controls.js");
          const tapped = () => { window.taps += 1; show(window.taps > 0) };
          const props = key => ({ key, class: "tried", style: "display: block; width: 200px" });
          const [one, two] = [button("One", tapped, props("1")), button("Two", tapped, props("2"))];
          const after = {
            "moves": ["", two],
            "appears": [h("div", {}, button("New", tapped, props("3"))), two],
            "is renamed": [button("Other", tapped, props("1")), two],
            "has a new key": [button("One", tapped, props("3")), two],
            "stays": [one, two],
          };
          const main = document.querySelector("main");
          const show = isAfter => draw(main, isAfter ? after[change] : [one, two]);
          window.taps = 0;
          show(false);
        }""",
        change,
    )
    tried = studio.page.locator(".tried").first
    studio.double_tap(tried, lambda: studio.page.wait_for_function("() => window.taps"))
    counted = 2 if change == "stays" else 1
    tried.press("Enter")  # A key counts at once, and so does a later tap.
    studio.touch(tried)
    studio.page.wait_for_timeout(200)
    assert studio.page.evaluate("window.taps") == counted + 2


@pytest.mark.parametrize("newcomer", ["button", "input", "p"])
def test_a_tap_counts_for_the_button_that_moves_from_under_it(studio, newcomer):
    """On a little screen of the test's own, where a newcomer pushes the pressed button down."""
    studio.go("nothing")
    studio.sees("damaged")
    studio.page.evaluate(
        """async newcomer => {
          const { draw, h } = await import("./dom.js");
          const style = "display: block; width: 200px; height: 80px; margin: 0";
          const make = (tag, id) => h(tag, { id, style, onclick: () => window.taps.push(id) });
          const main = document.querySelector("main");
          window.taps = [];
          window.push = () => draw(main, [make(newcomer, "new"), make("button", "meant")]);
          draw(main, ["", make("button", "meant")]);
        }""",
        newcomer,
    )
    studio.tap_during(studio.page.locator("#meant"), lambda: studio.page.evaluate("push()"))
    studio.page.wait_for_timeout(200)
    assert studio.page.evaluate("window.taps") == ["meant"]
    expect(studio.page.locator("#new")).not_to_be_focused()


def test_the_second_tap_on_a_card_that_wins_a_trick_leads_no_other(studio):
    def leads_again(game):
        after = (api.play(game, move) for move in api.legal_moves(game))
        return len(game.trick) == 3 and all(g.to_move == 0 and g.phase == "play" for g in after)

    game = moon_game_where(lambda game: game.phase == "play" and leads_again(game))
    open_game(studio, "table", seed=game.seed, moves=game.moves)
    card = studio.page.locator(".hand .lit").first
    move = f"play {card.get_attribute('data-card')}"
    count = len(game.hands[0]) - 1
    cards = studio.page.locator(".hand [data-card]")
    studio.double_tap(card, lambda: expect(cards).to_have_count(count), offset=(10, 18))
    studio.page.wait_for_timeout(300)
    studio.page.locator(GAMES["table"][1]).wait_for()
    assert studio.options["moves"] == f"{game.moves}; {move}"
    assert studio.page.locator(".notice").count() == 0


def test_the_second_tap_on_next_skips_no_page(studio):
    studio.go("table")
    message, pages = studio.page.locator(".message"), []
    for tap in (studio.touch, studio.double_tap):
        studio.page.reload()
        studio.control("Next").wait_for()
        first = message.text_content()
        tap(studio.control("Next"))
        expect(message).not_to_have_text(first)
        studio.page.wait_for_timeout(200)
        pages.append(message.text_content())
    assert pages[0] == pages[1]


def test_quick_taps_count_on_buttons_and_cards_that_stay_put(studio):
    open_game(studio, "play", moves="step D4, step C4, step D4...", minotaur_actions=4)
    studio.double_tap(studio.control("Undo"))
    studio.page.wait_for_url(lambda url: "moves=step+D4..." in url)
    open_game(studio, "table")
    picked = studio.page.locator(".hand .picked")
    card = studio.page.locator(".hand [data-card]").last
    studio.double_tap(card, lambda: expect(picked).to_have_count(1), offset=(10, 18))
    expect(picked).to_have_count(0)


def test_the_keyboard_keeps_its_place_when_a_control_goes_away(visit, address):
    studio = visit(address, **DESKTOP)
    page = studio.page

    def enter(locator):
        before = page.locator("main").text_content()
        locator.press("Enter")
        expect(page.locator("main")).not_to_have_text(before)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert page.evaluate(HAS_FOCUS)

    studio.go()
    enter(page.locator(".game.moon").get_by_text("Learn by playing"))
    studio.control("Next").wait_for()
    while studio.control("Next").count():
        enter(studio.control("Next"))
        expect(page.locator(".moves button:focus")).to_have_count(1)
    open_game(studio, "table")
    for card in page.locator(".hand [data-card]").all()[:3]:
        card.press("Enter")
    enter(studio.control("Pass these cards"))
    expect(studio.control("Undo")).not_to_be_focused()
    walking = moon_game_where(lambda game: game.phase == "walk")
    open_game(studio, "table", seed=walking.seed, moves=walking.moves)
    enter(studio.control("Stay"))
    assert page.evaluate("!!document.activeElement.closest('.moon-game')")
    open_game(studio, "play", layout=OPEN_CARD, moves=NEARLY_WON)
    enter(studio.control("Punch"))
    page.keyboard.press("Tab")
    expect(studio.control("Undo")).to_be_focused()


@pytest.mark.parametrize("width", [360, 768, 1280])
def test_the_progress_note_covers_no_link_of_the_header_nor_the_menu_of_forms(
    visit, address, width
):
    studio = visit(address, viewport={"width": width, "height": 700})
    studio.hold_answers("name => name !== 'start' && new Promise(() => {})")
    for screen in ("minocard", "play"):
        studio.go(screen, language="de")
        studio.page.locator(".activity").wait_for()
        note = studio.page.locator(".activity").bounding_box()
        for control in studio.page.locator("header :is(a, select), .tabs select:visible").all():
            box = control.bounding_box()
            assert any(
                box[start] + box[size] <= note[start] or note[start] + note[size] <= box[start]
                for start, size in [("x", "width"), ("y", "height")]
            )


@pytest.mark.parametrize(
    ("screen", "way"),
    [
        ("table", "Learn by playing"),
        ("table", "Play the Minocard"),
        ("table", "Long"),
        ("play", "Theseus"),
        ("play", "New maze"),
        ("play", "5"),
        ("play", "Play Shoot the Moon"),
    ],
)
def test_a_game_opens_with_its_board_in_sight(visit, address, screen, way):
    studio = visit(address, viewport={"width": 360, "height": 560})
    open_game(studio, screen)
    before = studio.page.url
    studio.control(way).evaluate("e => e.scrollIntoView()")
    assert studio.page.evaluate("scrollY") > 200
    studio.press(way)
    studio.page.wait_for_url(lambda url: url != before and "resume" not in url)
    studio.page.locator("main [aria-busy=false]").wait_for()
    studio.has_in_sight(".stage, .floor")
