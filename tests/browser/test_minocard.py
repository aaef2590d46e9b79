import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pnp as api
from tests.browser.studio import SIDEWAYS
from tests.minocard.reading import pillars
from tests.pdfs import Pdf

BUTTONS = {"punch": "Punch", "flip": "Flip"}


def take(studio, action):
    before = studio.page.url
    verb, *_, space = f"{action} {action}".split()
    studio.press(BUTTONS[verb]) if verb in BUTTONS else studio.tap(space)
    studio.page.wait_for_url(lambda url: url != before)


def has_moves(studio, moves):
    expect(studio.page.locator(".play")).to_have_attribute("aria-busy", "false")
    assert studio.options.get("moves", "") == moves


def test_a_newcomer_learns_wins_by_hints_and_downloads_three_cards(studio, pnp):
    studio.go()
    studio.press("Learn by playing")
    lesson = {
        "tap D4": "step D4",
        "Press Punch": "punch",
        "Press Flip": "flip",
        "try E4": "step E4",
    }
    for prompt, action in lesson.items():
        studio.sees(prompt)
        take(studio, action)
    studio.sees("Daedalus has reinforced the crossed")
    prompts = ""
    while studio.page.locator(".play[data-state=yours]").count():
        prompts += studio.page.locator(".prompt").inner_text()
        studio.press("Hint")
        studio.sees("Best turn:")
        best = re.search(r"Best turn: (.*?)\.", studio.page.locator(".prompt").inner_text())[1]
        for action in best.split(", "):
            studio.sees(f"Best turn: {action}")  # The hint stays through its turn.
            take(studio, action)
        if studio.options["moves"].endswith("..."):
            studio.press("End turn")
            studio.page.wait_for_url(lambda url: "...&" not in url)
        studio.page.locator(".play:not([data-state=waiting])").wait_for()
    studio.sees("You win in")
    assert "never a hole or the pillar under you" in prompts
    assert "if you take no action and Daedalus passes too" in prompts
    assert studio.page.locator(".stage .winning").count() == 5
    studio.press("Print this card")
    Path("cards.pdf").write_bytes(studio.download()[1])
    (page,) = Pdf("cards.pdf").pages
    assert (len(pillars(page)), "C3ERKVMK" in page.text) == (210, True)


def test_the_lesson_teaches_the_last_flip_and_is_off_for_two_people(studio):
    studio.go("play", lesson=1, moves="step D4, punch, step C4; pass; step D4 C4, punch...")
    studio.sees("Here is the trick")
    studio.press("Two people")
    studio.sees("Flip if you like")


def test_the_other_endings_between_two_people(studio):
    nearly = (
        "step C5, punch, flip, step D5; fill D3 B5; step C5, flip, step C4, punch; fill C3 D4; "
    )
    studio.go(
        "play", role="both", moves=nearly + "flip, step B4 B5 B6; fill C7 A5; punch, step C6, punch"
    )
    studio.sees("Daedalus to move")
    studio.sees("Lines that can still be finished: ", ".lines")
    take(studio, "reinforce E4")
    take(studio, "reinforce D5")
    studio.sees("is trapped")
    assert studio.page.locator(".stage .punchable").count() == 5
    studio.sees("had a sure win at the start of turn 3")
    studio.press("Replay from there")
    studio.sees("Turn 3: the Minotaur to move")
    studio.press("Concede")
    studio.sees("has conceded")


def test_the_review_says_only_what_is_proved(studio):
    moves = "step D4, punch D4, flip, step E4; reinforce D2, reinforce D3; "
    studio.go(
        "play", role="both", moves=moves + "punch E4, flip, step E5, punch E5; fill E3 E2; concede"
    )
    studio.sees(
        "sure win at the start of turn 2. Later he had none within 7 turns, which is as far"
    )
    studio.misses("lost it")


def test_nobody_passes_without_being_asked(studio):
    studio.go("play", role="both", moves="punch...")
    studio.control("End turn").dblclick()
    studio.sees("Does he pass?")
    has_moves(studio, "punch C4")
    studio.press("Yes, pass")
    take(studio, "flip")
    studio.press("End turn")
    studio.sees("If this one is too, Daedalus wins")
    has_moves(studio, "punch C4; pass; flip...")
    studio.press("Yes, pass")
    studio.sees("Both passed")
    studio.press("New game")
    studio.press("End turn")
    studio.sees("is a pass, even with a flip")


def test_keys_are_read_against_the_game_in_which_they_are_carried_out(studio):
    studio.hold_answers("() => new Promise(go => setTimeout(go, 150))")
    studio.go("play", layout="classic", role="both")
    studio.sees("Turn 1")
    for key in ("ArrowRight", "ArrowLeft", "p"):
        studio.page.keyboard.press(key)
    has_moves(studio, "step D4, step C4, punch C4...")
    studio.go("play", role="both", minotaur_actions=4)
    studio.sees("Turn 1")
    for key in ("ArrowRight", "p", "f", "ArrowLeft"):  # The back is mirrored.
        studio.page.keyboard.press(key)
    has_moves(studio, "step D4, punch D4, flip, step E4...")


def test_by_keyboard_with_illegal_moves_undo_reload_and_back(studio):
    studio.go("play", layout="classic", role="both")
    studio.sees("Turn 1")
    for key in ("ArrowUp", "ArrowUp"):
        studio.page.keyboard.press(key)
    studio.sees("A wall is in the way on the front.")
    for key in "pfe":
        studio.page.keyboard.press(key)
    studio.sees("Daedalus to move")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        studio.page.keyboard.press(key)
    studio.sees("reinforce C2", ".log")
    studio.page.reload()
    studio.sees("step to C3, punch C3, flip; reinforce C2", ".log")
    studio.press("Undo")
    studio.misses("reinforce C2", ".log")
    studio.page.go_back()
    studio.sees("reinforce C2", ".log")


def test_keys_work_after_a_choice_and_on_any_layout_and_leave_the_browser_its_own(studio):
    studio.go("play", role="both")
    studio.touch(studio.page.get_by_role("group", name="The Minotaur’s actions").get_by_text("4"))
    expect(studio.page.locator(".pips i")).to_have_count(4)
    studio.page.keyboard.press("ArrowRight")
    has_moves(studio, "step D4...")
    send = "init => document.querySelector('.stage .minotaur').dispatchEvent(new KeyboardEvent('keydown', {bubbles: true, cancelable: true, ...init}))"  # noqa: E501
    assert studio.page.evaluate(send, {"key": "ArrowLeft", "altKey": True})
    studio.page.evaluate(send, {"key": "з", "code": "KeyP"})
    has_moves(studio, "step D4, punch D4...")
    studio.press("End turn")
    studio.sees("Daedalus to move")
    assert studio.page.evaluate(send, {"key": "ArrowLeft", "altKey": True})


@pytest.mark.parametrize("wipe", ["n", "5"])
def test_a_new_game_leaves_a_way_back(studio, wipe):
    studio.go("play", role="both", moves="step D4, punch; fill A1")
    studio.sees("Turn 2")
    studio.page.keyboard.press(wipe) if wipe == "n" else studio.press(wipe)
    studio.sees("Turn 1")
    studio.press("Back to the last game")
    studio.sees("Turn 2")
    has_moves(studio, "step D4, punch D4; reinforce A1")


@pytest.mark.parametrize("screen", ["play", "design"])
def test_a_printed_cards_id_can_be_typed_and_a_typo_loses_nothing(studio, screen):
    studio.go(screen, layout="theseus")
    studio.field("The ID on a printed card").fill("C2CACRTX")
    studio.press("Open this ID")
    studio.sees("there is a typo")
    studio.has_in_sight(".notice")
    assert studio.options["layout"] == "theseus"
    studio.field("The ID on a printed card").fill("c2ca crtp")
    studio.page.keyboard.press("Enter")
    studio.page.wait_for_url(lambda url: "layout=C2CACRTP" in url)


@pytest.mark.parametrize("level", ["casual", "master"])
def test_as_daedalus_the_computer_moves_first_as_the_api_would(visit, address, level):
    studio = visit(address)
    studio.go("play", layout="classic", role="daedalus", level=level, seed="s")
    studio.sees("your move")
    expect(studio.control("Undo")).to_have_attribute("aria-disabled", "true")
    start = api.start_game(api.load_card("classic"))
    assert studio.options["moves"] == api.opponent_turn(start, level, seed="s")


@pytest.mark.parametrize("held", [{}, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_shows_all_of_a_turn_without_scrolling(visit, address, held):
    studio = visit(address, **held)
    studio.go("play")
    studio.sees("tap D4")
    for part in (".stage", ".other", ".status", ".prompt", ".controls"):
        studio.has_in_sight(part)


def test_walls_are_drawn_by_a_tap_and_by_keyboard(studio):
    first = "step D4, punch D4, flip, step E4"
    studio.go("play", layout="classic", role="both", builder=1, moves=first)
    studio.sees("Daedalus to move")
    studio.tap("D4-E4")
    studio.sees("along a side of the Minotaur")
    take(studio, "wall D4-D5")
    studio.page.locator(".stage [data-space=D4]").focus()
    for key in ("ArrowUp", "Enter"):
        studio.page.keyboard.press(key)
    studio.sees("Turn 2")
    has_moves(studio, f"{first}; wall D4-D5, wall D3-D4")
    expect(studio.page.locator(".stage .drawn")).to_have_count(2)
    take(studio, "step D4")
    studio.page.keyboard.press("ArrowDown")
    studio.sees("A wall is in the way on the back")
    take(studio, "flip")
    expect(studio.page.locator(".stage .drawn")).to_have_count(0)
    expect(studio.page.locator(".other .drawn")).to_have_count(2)
