from itertools import combinations
from urllib.parse import quote_plus

import pytest
from playwright.sync_api import expect

import pnp as api
from pnp.moon.layouts import format_labyrinth
from tests.browser.studio import SIDEWAYS
from tests.samples import TRANSLATIONS
from tests.web.test_moon import LABYRINTH, games
from tests.web.test_moon_lesson import RULES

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
    screen, said = studio.page.locator(".moon-game"), set()
    while True:
        studio.page.locator(YOUR_TURN).first.wait_for()
        said.add(studio.page.locator(".felt").inner_text())
        state, before = screen.get_attribute("data-state"), studio.page.url
        if state == "over":
            break
        onward = studio.control("Next").or_(studio.control("Go on"))
        if (onward := onward.or_(studio.control("Play out the hand"))).count():
            onward.press("Enter")
            studio.page.locator(READY).wait_for()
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
    for lesson in ("red exit", "highest", "Follow suit", "all who lost it", "shoot the moon"):
        assert lesson in " ".join(said)
    assert "joker" not in " ".join(said).lower()
    game = api.play(api.start_moon(LABYRINTH, seed=studio.options["seed"]), studio.options["moves"])
    assert 0 in game.winners
    studio.sees("and win!")
    studio.press("Print this labyrinth")
    assert studio.command[:3] == ["moon", "--layout", LABYRINTH.id]


def test_no_card_can_be_chosen_until_the_four_rules_have_been_shown(studio):
    studio.go("table")
    studio.page.locator(READY).wait_for()
    shown = []
    for page in range(1, 7):
        studio.sees(f"{page} of 6")
        tap_card(studio, cards(studio, ".card")[0])
        assert (cards(studio, ".picked"), studio.control("Hint").count()) == ([], 0)
        shown += studio.page.locator(".rule-panel li").all_inner_texts()
        studio.control("Next").press("Enter")
    assert all(words in rule for words, rule in zip(RULES, shown, strict=True))
    studio.sees("Pass 3 cards to Blue")


def test_the_rule_that_has_just_applied_is_lit_and_a_tap_shows_them_all(studio):
    game = first(4, lambda game: game.phase == "walk" and game.tricks[-1].effect == "heart")
    sit(studio, game)
    expect(studio.page.locator(".rule.lit")).to_contain_text("Losers move")
    studio.touch(studio.page.locator(".rule-strip"))
    expect(studio.page.locator(".rule-panel .lit")).to_contain_text("holds a heart")
    studio.sees("In the trick on the table", ".rule-panel")
    studio.control("Close").press("Enter")
    expect(studio.page.locator(".rule-panel")).to_have_count(0)
    assert all("×" in count for count in studio.page.locator(".taken .hearts").all_inner_texts())


def with_several_walks():
    return first(
        4,
        lambda g: len({m.cards[-1] for m in g.legal_moves() if m.cards}) > 2 and g.phase == "walk",
    )


def test_a_glowing_place_shows_its_steps_and_a_tap_on_ones_own_pawn_stays(studio):
    sit(studio, game := with_several_walks())
    for place in studio.page.locator(".place.lit:not(.exit)").all():
        steps = LABYRINTH.steps_to_escape[place.get_attribute("data-place")]
        assert place.locator(".left").inner_text() == str(steps)
    studio.touch(studio.page.locator(f".place[data-place='{game.pawns[0]}']"))
    studio.page.wait_for_url(lambda url: quote_plus(f"{game.moves}; stay") in url)


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_every_button_is_in_sight_on_a_small_phone(visit, address, language):
    studio = visit(address, viewport={"width": 360, "height": 560})
    for game in (first(3, lambda game: game.phase == "play"), with_several_walks()):
        sit(studio, game, lesson=1, language=language)
        if (go_on := studio.page.locator(".moves > .primary")).count():
            go_on.press("Enter")
        for part in (".rule-strip", ".floor", ".trick", ".message", ".hand"):
            studio.has_in_sight(part)
        buttons = studio.page.locator(".moves > button, .walking > button, .walks > :first-child")
        for button in buttons.all():
            expect(button).to_be_in_viewport(ratio=0.99)
    assert buttons.count() == 4


def test_pawns_on_one_card_do_not_cover_each_other(studio):
    sit(studio, first(5, lambda game: True))
    boxes = [pawn.bounding_box() for pawn in studio.page.locator(".pawn").all()]
    for one, other in combinations(boxes, 2):
        assert max(abs(one[axis] - other[axis]) for axis in "xy") > one["width"] - 0.5


def test_passing_takes_three_cards_and_undo_takes_them_back(studio):
    sit(studio, game := first(3, lambda game: True))
    studio.press("Pass these cards")
    studio.sees("First choose 3")
    one, two, three, four, *_, last = game.hands[0]
    for card in (one, two, three, four, two, last):
        tap_card(studio, card)
    assert sorted(cards(studio, ".picked")) == sorted([three, four, last])
    studio.press("Pass these cards")
    studio.page.locator(".moon-game[data-state=play]").wait_for()
    assert studio.options["moves"].startswith(f"pass {three} {four} {last}; pass ")
    assert len(cards(studio, ".received")) == 3
    studio.press("Undo")
    studio.sees("Pass 3 cards to Blue")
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
