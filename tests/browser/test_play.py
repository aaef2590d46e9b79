import re
from pathlib import Path

import pytest

import pnp as api
from tests.minocard.reading import pillars
from tests.pdfs import Pdf

BUTTONS = {"punch": "Punch", "flip": "Flip"}


def wait_for_my_turn(studio):
    studio.page.locator(".play:not([data-state=waiting])").wait_for()


def take(studio, action):
    before = studio.options.get("moves")
    verb, _, space = action.partition(" ")
    studio.press(BUTTONS[verb]) if verb in BUTTONS else studio.tap(space)
    for _ in range(3000):
        if studio.options.get("moves") != before:
            return
        studio.page.wait_for_timeout(20)
    pytest.fail(f"{action} was not taken")


def test_a_newcomer_learns_wins_by_hints_and_downloads_three_cards(studio, pnp):
    studio.go()
    studio.press("Play")
    for prompt, action in {
        "tap D4": "step D4",
        "Press Punch": "punch",
        "Press Flip": "flip",
        "try E4": "step E4",
    }.items():
        studio.sees(prompt)
        take(studio, action)
    studio.sees("Daedalus has reinforced the crossed")
    prompts = ""
    while studio.page.locator(".play[data-state=yours]").count():
        studio.press("Hint")
        studio.sees("Try:")
        for action in re.search(r"Try: (.*?)\.", studio.page.locator(".prompt").inner_text())[
            1
        ].split(", "):
            take(studio, action)
            prompts += studio.page.locator(".prompt").inner_text()
        if studio.options["moves"].endswith("..."):
            studio.press("End turn")
            studio.page.wait_for_url(lambda url: not url.endswith("..."))
        wait_for_my_turn(studio)
    studio.sees("You win in")
    assert "Here is the trick" in prompts
    assert studio.page.locator(".card .front .winning").count() == 5
    studio.press("Print this card")
    Path("cards.pdf").write_bytes(studio.download()[1])
    (page,) = Pdf("cards.pdf").pages
    assert (len(pillars(page)), "C3ERKVMK" in page.text) == (210, True)


def test_the_other_endings_between_two_people(studio):
    nearly = (
        "step C5, punch, flip, step D5; fill D3 B5; step C5, flip, step C4, punch; fill C3 D4; "
    )
    studio.go(
        "play", role="both", moves=nearly + "flip, step B4 B5 B6; fill C7 A5; punch, step C6, punch"
    )
    studio.sees("Daedalus to move")
    take(studio, "reinforce E4")
    take(studio, "reinforce D5")
    studio.sees("is trapped")
    assert studio.page.locator(".card .front .punchable").count() == 5
    studio.sees("could still force a win on turn 3")
    studio.press("Replay from there")
    studio.sees("Turn 3: the Minotaur to move")
    studio.press("Concede")
    studio.sees("has conceded")
    studio.press("New game")
    studio.sees("Turn 1")
    studio.press("End turn")
    studio.press("End turn")
    studio.sees("Both passed")


def test_by_keyboard_with_illegal_moves_undo_reload_and_back(studio):
    studio.go("play", layout="classic", role="both")
    studio.sees("3 left")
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
    studio.sees("step C3, punch C3, flip; reinforce C2", ".log")
    studio.press("Undo")
    studio.sees("2 left")
    studio.page.go_back()
    studio.sees("reinforce C2", ".log")


@pytest.mark.parametrize("level", ["casual", "master"])
def test_as_daedalus_the_computer_moves_first_as_the_api_would(studio, level):
    studio.go("play", layout="classic", role="daedalus", level=level, seed="s")
    studio.sees("you to move")
    start = api.start_game(api.load_card("classic"))
    assert studio.options["moves"] == api.opponent_turn(start, level, seed="s")


def test_paint_judge_save_open_play_and_print_a_card(studio, pnp):
    studio.go("design")
    studio.sees("Par 5")
    studio.page.get_by_label("Start again from").select_option(label="A blank card")
    studio.sees("Winnable in 11 actions")
    studio.press("B")
    for face in ("front", "back"):
        studio.page.locator(f".easel .{face} [data-space=C4]").tap()
    studio.sees("Cannot be won")
    studio.press("Undo")
    studio.sees("Winnable in")
    name = "<i>Dr. 5%</i>"
    studio.page.get_by_label("Name").fill(name)
    studio.page.get_by_label("Credit").fill("<b>us")
    studio.page.get_by_label("Minotaur actions").select_option("5")
    studio.page.get_by_label("Credit").blur()
    studio.page.reload()
    studio.sees("Par ")
    file, data = studio.download("Save the layout file")
    Path(file).write_bytes(data)
    card = api.load_card(file)
    assert (card.name, card.credit, card.front[3], card.back[3]) == (
        name,
        "<b>us",
        "AABAA",
        "AAAAA",
    )
    studio.go("design", layout="theseus", minotaur_actions=5)
    studio.upload("layout", "bad.toml", b"front = 1")
    studio.sees("bad.toml: 'front' must be text")
    studio.upload("layout", file, data)
    studio.page.wait_for_url(lambda url: "theseus" not in url)
    studio.sees("Par ")
    studio.press("Play this card")
    studio.sees("5 left")
    studio.page.go_back()
    studio.press("Print this card")
    assert (
        studio.download()[1]
        == pnp.pdf(f"minocard --layout {file} --minotaur-actions 5 --copies 3").data
    )
