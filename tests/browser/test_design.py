import re
from pathlib import Path
from string import ascii_uppercase, digits

import pytest
from playwright.sync_api import expect

import pnp as api
from pnp.minocard.card import Face
from tests.browser.studio import DESKTOP

# These tests save files, so each runs in an empty folder.
pytestmark = pytest.mark.usefixtures("pnp")


def saved(studio):
    file, data = studio.download("Save the layout file")
    Path(file).write_bytes(data)
    return api.load_card(file)


def middle_of(studio, space):
    cell = studio.page.locator(f".easel .front [data-space={space}]")
    cell.scroll_into_view_if_needed()
    box = cell.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_paint_judge_save_open_play_and_print_a_card(studio, pnp):
    studio.go("design")
    studio.sees("Par 5")
    studio.press("A blank card")
    studio.sees("Winnable in 10 actions")
    studio.press("Color 2")
    for face in ("front", "back"):
        studio.tap("C4", f".easel .{face}")
    studio.sees("Cannot be won")
    studio.sees("You can print and play this card once it can be won.")
    assert studio.control("Print this card").or_(studio.control("Play this card")).count() == 0
    studio.press("Undo")
    studio.sees("Winnable in")
    name = "<i>Dr. 5%</i>"
    studio.field("The maze’s name").fill(name)
    studio.field("Made by").fill("<b>us")
    studio.press("5")
    studio.page.reload()
    studio.sees("Par ")
    file, data = studio.download("Save the layout file")
    Path(file).write_bytes(data)
    card = api.load_card(file)
    assert (card.name, card.credit) == (name, "<b>us")
    assert (card.front[3], card.back[3]) == ("AABAA", "AAAAA")
    studio.go("design", layout="theseus", minotaur_actions=5)
    studio.upload("layout", "bad.toml", b"front = 1")
    studio.sees("bad.toml: 'front' must be text")
    studio.upload("layout", file, data)
    studio.page.wait_for_url(lambda url: "theseus" not in url)
    studio.press("Play this card")
    expect(studio.page.locator(".pips i")).to_have_count(5)
    studio.page.go_back()
    studio.press("Print this card")
    command = f"minocard --layout {file} --minotaur-actions 5 --copies 3"
    assert studio.download()[1] == pnp.pdf(command).data


def test_a_swipe_scrolls_and_never_paints_and_the_verdict_stays_in_sight(visit, address):
    studio = visit(address)
    studio.go("design")
    studio.press("Color 9")
    for space in ("A1", "C2", "E3"):
        studio.page.evaluate("scrollTo(0, 0)")
        studio.swipe(middle_of(studio, space), down=-150)
        studio.page.wait_for_function("() => scrollY > 50")
    studio.has_in_sight(".headline >> text=Par 5")
    assert studio.options == {"layout": "classic"}


def test_a_mouse_paints_by_dragging_and_undo_takes_back_the_stroke(visit, address, pnp):
    studio = visit(address, **DESKTOP)
    studio.go("design", layout=f"{'A' * 35}.{'A' * 35}.C4")
    studio.press("Color 2")
    mouse = studio.page.mouse
    mouse.move(*middle_of(studio, "A1"))
    mouse.down()
    mouse.move(*middle_of(studio, "D1"), steps=12)
    mouse.up()
    assert studio.options["layout"].startswith("BBBBAAAAAA")
    studio.press("Undo")
    assert set(saved(studio).front) == {"AAAAA"}


def test_a_name_that_is_typed_just_before_print_is_printed(studio):
    studio.go("design")
    studio.field("The maze’s name").fill("")
    studio.page.keyboard.type("Last moment")
    studio.press("Print this card")
    studio.sees("Last moment", ".summary")


def test_a_renamed_classic_loses_its_designers_credit_once_it_is_painted(studio, pnp):
    studio.go("design", layout="classic")
    studio.field("The maze’s name").fill("Mine")
    assert saved(studio).credit.startswith("Jorge Zhang")
    studio.tap("A2", ".easel .front")
    card = saved(studio)
    assert (card.name, card.credit) == ("Mine", "")


def test_after_stop_no_other_cards_verdict_is_shown(studio):
    studio.hold_answers("n => n === 'minocard.judge' && window.isHeld && new Promise(() => {})")
    studio.go("design")
    studio.sees("Par 5", ".verdict")
    studio.page.evaluate("window.isHeld = true")
    studio.press("Theseus")
    studio.press("Stop")
    studio.sees("Not checked", ".verdict")
    studio.misses("Par 5")


def test_no_brush_looks_like_a_columns_letter_and_no_arrow_key_wipes_the_card(studio):
    studio.go("design", layout="theseus")
    studio.sees("Par 6")
    signs = studio.page.locator(".palette button:not(.word), .cell span").all_inner_texts()
    assert len(signs) == 80
    assert not any(sign.isalnum() for sign in signs)
    studio.control("Classic").focus()
    studio.page.keyboard.press("ArrowDown")
    assert studio.options == {"layout": "theseus"}


def test_the_builder_goes_with_a_card_from_its_verdict_to_play_and_print(studio):
    studio.go("design", layout="classic")
    studio.sees("Par 5", ".verdict")
    studio.touch(studio.page.get_by_role("group", name="Daedalus builds walls").get_by_text("Yes"))
    studio.sees("Par 4", ".verdict")
    studio.press("Play this card")
    studio.page.locator(".stage .gap").first.wait_for()
    studio.page.go_back()
    studio.press("Print this card")
    assert "--builder" in studio.command


def test_a_drag_that_begins_off_the_card_paints_nothing(visit, address):
    studio = visit(address, **DESKTOP)
    studio.go("design", layout="classic")
    studio.press("Color 9")
    studio.field("The maze’s name").hover()
    studio.page.mouse.down()
    studio.page.mouse.move(*middle_of(studio, "B4"), steps=20)
    studio.page.mouse.up()
    assert studio.options == {"layout": "classic"}


def test_the_card_and_its_undo_survive_another_screen_and_a_reload(studio):
    studio.go("design", layout="classic")
    studio.press("Color 9")
    layouts = []
    for space in ("A1", "E7"):
        layouts.append(studio.options["layout"])
        studio.tap(space, ".easel .front")
    for reloads in (False, True):
        painted = studio.options["layout"]
        studio.by_header("the first page")
        if reloads:
            studio.page.reload()
        studio.by_header("Design")
        studio.page.locator(".easel").wait_for()
        assert studio.options["layout"] == painted
        studio.press("Undo")
        assert studio.options["layout"] == layouts.pop()


def test_undo_brings_back_a_card_that_a_link_replaced(studio):
    studio.go("design", layout="classic")
    studio.tap("A2", ".easel .front")
    painted = studio.options
    studio.go("play", layout="theseus")
    studio.press("Edit this maze")
    studio.press("Undo")
    assert studio.options == painted


@pytest.mark.parametrize(("label", "text"), [("The maze’s name", "\U00013000"), ("Made by", "ש")])
def test_a_name_that_cannot_be_printed_is_pointed_out_at_once(studio, label, text):
    studio.go("design")
    studio.field(label).fill(f"Maze {text}")
    expect(studio.field(label)).to_have_attribute("aria-invalid", "true")
    expect(studio.field(label)).to_have_accessible_description(re.compile(r"\w"))
    studio.field(label).fill("Zoë’s ♥")
    expect(studio.field(label)).to_have_attribute("aria-invalid", "false")


def test_every_room_has_a_brush_when_a_face_has_more_than_ten(studio):
    rooms = (ascii_uppercase + digits)[:35]
    studio.go("design", layout=f"{rooms}.{'A' * 35}.C4")
    assert len(saved(studio).rooms(Face.FRONT)) == 35
    cells = studio.page.locator(".easel .front .cell")
    colors = [cell.get_attribute("aria-label").split(", ")[1] for cell in cells.all()]
    assert set(colors) == {f"Color {number}" for number in range(1, 11)}
    studio.press(colors[-1])
    studio.tap("D7", ".easel .front")
    front = saved(studio).front
    assert (front[6][3] == front[6][4], len(set("".join(front)))) == (True, 34)
