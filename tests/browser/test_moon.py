from playwright.sync_api import expect

import pnp as api
from pnp.moon.layouts import format_labyrinth
from tests.browser.studio import SIDEWAYS
from tests.web.test_moon import LABYRINTH, games

READY = ".moon-game[aria-busy=false]"
YOUR_TURN = f"{READY}:not([data-state=waiting]), .moves > .primary"


def hurry(studio):
    studio.change_source("python.js", "setTimeout(done, milliseconds)", "setTimeout(done)")


def sit(studio, game, **more):
    studio.go("table", players=game.players, seed=game.seed, moves=game.moves, **more)
    studio.page.locator(READY).wait_for()


def first(players, wanted):
    return next(game for game in games(players, "a") if game.to_move == 0 and wanted(game))


def tap_card(studio, card):
    """On its index, which is all of it that a fan shows."""
    button, corner = studio.page.locator(f"[data-card='{card}']"), {"x": 10, "y": 18}
    (button.tap if studio.has_touch else button.click)(position=corner, force=True)


def cards(studio, kind):
    return studio.page.locator(f".hand {kind}").evaluate_all("all => all.map(e => e.dataset.card)")


def test_a_newcomer_plays_a_first_game_to_its_end_by_hints(visit, address):
    studio = visit(address)
    hurry(studio)
    studio.go()
    studio.touch(studio.page.locator(".game.moon").get_by_text("Learn by playing"))
    table, said = studio.page.locator(".moon-game"), set()
    while True:
        studio.page.locator(YOUR_TURN).first.wait_for()
        said.add(studio.page.locator(".message").inner_text())
        state, before = table.get_attribute("data-state"), studio.page.url
        if state == "over":
            break
        if (onward := studio.control("Next").or_(studio.control("Go on"))).count():
            studio.touch(onward)
            continue
        studio.press("Hint")
        hint = studio.page.locator(".hint").inner_text()
        if state == "pass":
            studio.press("Pass these cards")
        elif state == "play":
            tap_card(studio, *cards(studio, ".hinted"))
        elif hint.startswith("Stay"):
            studio.press("Stay")
        else:
            studio.touch(studio.page.locator(".place.hinted"))
        studio.page.wait_for_url(lambda url, before=before: url != before)
    for lesson in ("either exit", "highest", "follow suit", "all the others", "shoots the moon"):
        assert lesson in " ".join(said)
    game = api.play(api.start_moon(LABYRINTH, seed=studio.options["seed"]), studio.options["moves"])
    assert 0 in game.winners
    studio.sees("and win!")
    studio.press("Print this labyrinth")
    assert studio.command[:3] == ["moon", "--layout", LABYRINTH.id]


def test_passing_takes_three_cards_and_undo_takes_them_back(studio):
    sit(studio, game := first(3, lambda game: True))
    studio.press("Pass these cards")
    studio.sees("First choose three")
    one, two, three, four, *_, last = game.hands[0]
    for card in (one, two, three, four, two, last):
        tap_card(studio, card)
    assert sorted(cards(studio, ".picked")) == sorted([three, four, last])
    studio.press("Pass these cards")
    studio.page.locator(".moon-game[data-state=play]").wait_for()
    assert studio.options["moves"].startswith(f"pass {three} {four} {last}; pass ")
    assert len(cards(studio, ".received")) == 3
    studio.press("Undo")
    studio.sees("Pass three cards to Blue")
    assert "moves" not in studio.options


def test_only_legal_cards_are_lit_and_another_says_why_not(studio):
    game = first(5, lambda game: game.trick and len(api.legal_moves(game)) < len(game.hands[0]))
    sit(studio, game)
    assert {f"play {card}" for card in cards(studio, ".lit")} == set(api.legal_moves(game))
    tap_card(studio, cards(studio, ".barred")[0])
    studio.sees("You must follow suit")
    assert studio.options["moves"] == game.moves
    card = cards(studio, ".lit")[0]
    studio.page.locator(f"[data-card='{card}']").evaluate("e => { e.click(); e.click() }")
    studio.page.wait_for_url(lambda url: f"play+{card}" in url)
    studio.misses("does not hold")
    studio.page.go_back()
    expect(studio.page.locator(f"[data-card='{card}']")).to_be_visible()


def test_a_pawn_walks_and_a_reload_keeps_the_game(studio):
    game = first(4, lambda game: game.phase == "walk")
    sit(studio, game)
    studio.touch(studio.page.locator(".place.exit:not(.lit)").first)
    studio.page.locator(".message .notice").wait_for()
    place = api.legal_moves(game)[0].split()[-1]
    studio.touch(studio.page.locator(f".place.lit[data-place='{place}']"))
    expect(studio.page.locator(".pawn.yours")).to_have_attribute("data-place", place)
    studio.sees("You walked to")
    studio.page.reload()
    expect(studio.page.locator(".pawn.yours")).to_have_attribute("data-place", place)


def test_any_labyrinth_can_be_played_and_a_typo_loses_nothing(studio):
    sit(studio, game := first(4, lambda game: game.trick))
    studio.page.get_by_label("The ID on a printed map").fill("W2PR9N6X")
    studio.press("Open this ID")
    studio.sees("W2PR9N6X", ".setup .notice")
    assert studio.options["moves"] == game.moves
    studio.upload("layout", "mine.toml", f'name = "<Mine>"\n{format_labyrinth(LABYRINTH)}'.encode())
    studio.sees("<Mine>")
    studio.has_in_sight(".hand")
    studio.page.reload()
    studio.sees("<Mine>")
    studio.press("Long")
    studio.sees("Labyrinth W")
    studio.page.goto("about:blank")
    studio.go("moon", layout="W369EVCA", players=5)
    studio.press("Play W369EVCA on screen")
    expect(studio.page.locator(".pawn")).to_have_count(5)


def test_all_of_play_is_in_sight(studio, visit, address):
    for each in (studio, visit(address, **SIDEWAYS)):
        for players in (3, 5):
            sit(each, first(players, lambda game: game.phase == "play"), lesson=1)
            for part in (".floor", ".trick", ".message", ".hand", ".moves"):
                each.has_in_sight(part)


def test_a_tall_phone_shows_the_index_of_every_card(visit, address):
    studio = visit(address, viewport={"width": 360, "height": 900})
    sit(studio, first(4, lambda game: True))
    one, next_one = (card.bounding_box() for card in studio.page.locator(".hand .card").all()[6:8])
    assert (
        next_one["x"] - one["x"]
        > 0.9 * studio.page.locator(".hand .index").nth(6).bounding_box()["width"]
    )
