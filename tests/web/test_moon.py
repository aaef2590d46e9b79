"""What Shoot the Moon's screen is told."""

import json
from urllib.parse import urlencode

import pytest

import pnp
from pnp.common.textfile import Source
from pnp.common.work import quiet
from pnp.moon.cards import DECK
from pnp.moon.layouts import format_labyrinth, load_labyrinth
from pnp.web.studio import answer
from pnp.web.studio.moon.links import as_file, link_value
from tests.web.asking import ask

LAYOUT = "W2PR9N6V"
LABYRINTH = pnp.load_labyrinth(LAYOUT)


def games(players, seed):
    """A game of casual bots, after each move."""
    game = pnp.start_moon(LABYRINTH, players=players, seed=seed)
    while game.phase:
        yield game
        game = pnp.play(game, pnp.opponent_turn(game))
    yield game


def query(game, **more):
    return urlencode({"players": game.players, "seed": game.seed, "moves": game.moves} | more)


def shown_view(game, **more):
    return ask("moon.move", query(game, **more))["view"]


def error_of(function, **options):
    return json.loads(answer(json.dumps({"do": function, "options": [*options.items()]}), quiet))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_shown_viewfers_the_referees_moves_and_shows_no_hidden_card(players):
    for game in list(games(players, "a"))[::7]:
        view = shown_view(game, lesson=1)
        if game.to_move == 0 and game.phase != "pass":
            ends = {move.split()[-1] for move in pnp.legal_moves(game)} - {"stay"}
            assert set(view["choices"]) == ends
            assert set(view["choices"].values()) <= set(pnp.legal_moves(game))
        else:
            assert view["choices"] == {}
        seen = [*view["hand"], *view["received"], *view["moving"]]
        hidden = [card for hand in game.hands[1:] for card in hand]
        assert sorted(view["hand"]) == sorted(game.hands[0])
        assert not set(seen) & {*hidden, *game.spare}


def test_each_trick_is_told_by_its_rule_unless_it_pays_for_no_step():
    told = set()
    for game in games(4, "a"):
        if not game.tricks or game.plays or game.hand_number > 1:
            continue
        trick, ruling = game.tricks[-1], shown_view(game)["ruling"]
        if "QS" in trick.cards:
            rule = "goes back to her"
        elif not (game.phase == "walk" or trick.walks or game.moves.endswith("stay")):
            assert ruling is None
            told.add("nothing")
            continue
        elif any(card.endswith("H") for card in trick.cards):
            rule = "all the others may move"
        else:
            rule = "won the trick"
        assert rule in ruling
        assert ruling.split()[2] == ["You", "Blue", "Green", "Gold"][trick.winner]
        told.add(rule)
    assert len(told) == 4


def test_the_cards_beside_the_pawn_are_marked():
    marked = set()
    for seed in "abcdef":
        view = ask("moon.move", f"seed={seed}")["view"]
        assert set(view["moving"]) == set(view["hand"]) & {"3C", "3D", "KC", "KD"}
        marked |= set(view["moving"])
    assert marked


def test_a_hint_is_legal_and_has_a_reason():
    yours = [game for game in games(4, "a") if game.to_move == 0]
    for game in [*yours[:6], next(game for game in yours if game.phase == "walk")]:
        hint = ask("moon.hint", query(game))
        what, why = hint["words"].split(". ", 1)
        assert what.split()[0].lower() in (game.phase, "stay")
        assert why
        if game.phase != "walk":
            pnp.play(game, " ".join([game.phase, *hint["cards"]]))


def test_undo_goes_back_to_the_persons_last_move():
    played = list(games(4, "a"))[:20]
    yours = [game for game in played[:-1] if game.to_move == 0]
    assert ask("moon.move", query(played[-1]), move="undo")["view"]["moves"] == yours[-1].moves
    assert ask("moon.move", query(played[0]), move="undo")["view"]["moves"] == ""


def test_a_hand_made_labyrinth_fits_in_a_link_and_can_be_printed_from_it():
    text = 'name = "Mr. 100% <b>"\ncredit = "Ü"\n' + format_labyrinth(LABYRINTH)
    drawn = link_value(load_labyrinth(Source("mine.toml", text.encode())))
    again = load_labyrinth(as_file(drawn))
    assert (again.grid, again.name, again.credit) == (LABYRINTH.grid, "Mr. 100% <b>", "Ü")
    link = urlencode({"layout": drawn})
    assert set(ask("moon.board", link)["cards"]) == {*DECK, "RJ", "BJ"}
    assert "Mr. 100% <b>" in ask("preview", link, job="moon", pages="1")["summary"][0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": "2"}, "seats 3 to 5 players"),
        ({"players": "six"}, "six"),
        ({"level": "mastr"}, "master"),
        ({"layout": "C3ERKVMK"}, "not the ID of a labyrinth"),
        ({"moves": "play 2C"}, "time to pass"),
    ],
)
def test_a_damaged_link_names_its_fault(options, cause):
    assert cause in error_of("moon.move", **options)["error"]


def test_nobody_moves_in_a_game_that_is_over():
    *_, game = games(4, "a")
    assert "over" in error_of("moon.opponent", seed="a", moves=game.moves)["error"]
    assert "not your turn" in error_of("moon.hint", seed="a", moves=game.moves)["error"]
