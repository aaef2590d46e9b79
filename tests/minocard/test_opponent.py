import random

import pytest

import pnp as api
from pnp.minocard import rules
from pnp.minocard.art.examples import CLASSIC
from pnp.minocard.play import heuristics
from pnp.minocard.play.opponent import LEVELS
from pnp.minocard.solver.solver import Solver
from tests.minocard.moves import read_actions
from tests.minocard.test_solver import endgame

pytestmark = pytest.mark.slow


def played(game, minotaur, daedalus, seed=0):
    while game.to_move:
        player = minotaur if game.to_move == "minotaur" else daedalus
        turn = api.opponent_turn(game, player, seed=seed)
        game = api.play(game, turn)
        assert game.turn_number < 150
    return game


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["classic", "theseus"])
def test_the_master_minotaur_wins_within_par(name, level):
    card = api.load_card(name)
    end = played(api.start_game(card), "master", level)
    assert end.status == "won"
    assert end.turn_number == api.solve(card).par or level != "master"
    assert end.turn_number <= api.solve(card).par


@pytest.mark.parametrize("actions", [(1, 0), (1, 4), (2, 2), (4, 2), (5, 4)])
@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_every_game_ends_in_every_variant_and_can_be_pasted_into_hint(pnp, level, actions):
    start = api.start_game(CLASSIC, minotaur_actions=actions[0], daedalus_actions=actions[1])
    end = played(start, level, level)
    command = "hint classic --minotaur-actions {} --daedalus-actions {} --moves".format(*actions)
    assert pnp.json(command, end.moves)["status"] == end.status
    assert actions[1] or end.status == "won"


def test_the_minotaur_concedes_rather_than_pace(monkeypatch):
    walk = (
        "step D4; fill A1; step C4; fill A2; step D4; fill A3; step C4; fill A4; step D4; fill A5"
    )
    monkeypatch.setattr(heuristics, "hasty_turn", lambda *_: read_actions("step C4"))
    start = api.start_game(CLASSIC)
    assert api.opponent_turn(api.play(start, "step D4; fill A1"), "beginner") == "step C4"
    assert api.opponent_turn(api.play(start, walk), "beginner") == "concede"


def test_a_turn_depends_on_the_seed_and_on_nothing_else():
    start = api.start_game(CLASSIC)
    games = [played(start, "beginner", "casual", seed).moves for seed in (1, 2, 1)]
    assert games[0] == games[2] != games[1]


def test_the_opponent_finishes_an_open_turn_and_refuses_a_finished_game():
    game = api.play(api.start_game(CLASSIC), "step D4, punch...")
    assert api.play(game, api.opponent_turn(game, "master")).to_move == "daedalus"
    with pytest.raises(api.PnpError, match="The game is over"):
        api.opponent_turn(api.play(game, "concede"))


def test_the_guess_finds_just_the_lines_that_are_open():
    dice = random.Random(1)
    for position in (endgame(dice) for _ in range(300)):
        assert len(Solver(position.card).line_costs(position)) == len(rules.open_lines(position))
