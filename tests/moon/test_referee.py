from itertools import count

import pytest

import pnp
from pnp.common.chance import Dice
from pnp.moon.cards import DECK
from pnp.moon.hands import BIT
from pnp.moon.rules import Passages
from pnp.moon.simulation.bots import Runner
from pnp.moon.simulation.game import SimulatedGame
from pnp.moon.tables import TABLES
from tests.moon.plain_referee import PlainGame

LABYRINTH = pnp.load_labyrinth("W2PR9N6V")
# Each of four seats has one suit: clubs, diamonds, hearts and spades.
BY_SUIT = " ".join(DECK)
PASSED = "pass 2C 3C 4C; pass 2D 3D 4D; pass 2H 3H 4H; pass 2S 3S QS"


def deals(*seed):
    return (Dice(*seed, number).shuffled(DECK) for number in count())


def started(players, *seed):
    first = [deal for deal, _ in zip(deals(*seed), range(30), strict=False)]
    return pnp.start_moon(LABYRINTH, players=players, deals=first)


@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize("seed", range(6))
def test_a_game_agrees_with_a_plain_referee(players, seed):
    game, dice = started(players, seed), Dice(players, seed)

    def ask(seat, offered, plain):
        nonlocal game
        assert (game.to_move, list(game.pawns)) == (seat, plain.pawns)
        if game.phase == "pass":
            assert sorted(game.hands[seat]) == sorted(offered)
            move = " ".join(["pass", *dice.shuffled(offered)[:3]])
        else:
            assert set(pnp.legal_moves(game)) == offered
            move = pnp.opponent_turn(game) if dice.below(2) else dice.pick(sorted(offered))
        game = pnp.play(game, move)
        return move.split()[1:]

    plain = PlainGame(LABYRINTH.grid, players, ask)
    assert plain.play(deals(seed)) == (game.status, list(game.winners))
    assert (list(game.pawns), game.phase, game.to_move) == (plain.pawns, None, None)
    assert pnp.play(started(players, seed), game.moves) == game


def test_hands_for_four_agree_with_openspiel():
    """Its legal plays are the mover's, so they also check each pass and each trick's winner."""
    oracle = pytest.importorskip("pyspiel").load_game("hearts")
    action = {card: index % 13 * 4 + index // 13 for index, card in enumerate(DECK)}
    ways = set()
    for seed in range(25):
        game, dice = pnp.start_moon(LABYRINTH, seed=str(seed)), Dice(seed)
        while game.phase and (number := game.hand_number) <= 4:
            state = oracle.new_initial_state()
            state.apply_action(way := (1, 3, 2, 0)[number - 1])  # Left, right, across, no pass.
            ways.add(way)
            for cards in zip(*game.hands, strict=True):
                for card in cards:
                    state.apply_action(action[card])
            while game.phase and game.hand_number == number:
                if game.phase == "walk":
                    game = pnp.play(game, "stay")
                    continue
                assert state.current_player() == game.to_move
                cards = dice.shuffled(game.hands[game.to_move])[:3]
                if game.phase == "play":
                    legal = [move.split()[1] for move in pnp.legal_moves(game)]
                    assert state.legal_actions() == sorted(map(action.get, legal))
                    cards = [dice.pick(legal)]
                for card in cards:
                    state.apply_action(action[card])
                game = pnp.play(game, " ".join([game.phase, *cards]))
            assert state.is_terminal() or game.status == "moon"
    assert len(ways) == 4


@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize("match", ["card", "rank", "suit"])
def test_the_simulator_plays_as_casual_bots_do_under_the_referee(players, match):
    passages, seating = Passages(LABYRINTH, match), TABLES[players]
    for seed in range(4):
        game = pnp.start_moon(LABYRINTH, players=players, match=match, seed=str(seed))
        fast = SimulatedGame(passages, Runner(passages), seating)
        while game.phase:
            number = game.hand_number
            fast.play_hand([[BIT[card] for card in hand] for hand in game.hands])
            while game.phase and game.hand_number == number:
                game = pnp.play(game, pnp.opponent_turn(game))
            assert (fast.pawns, fast.winners) == (list(game.pawns), list(game.winners))


def test_a_seeds_deal_is_the_same_for_ever():
    game = pnp.start_moon(LABYRINTH, players=5, seed="friday")
    assert (" ".join(game.hands[0]), game.spare) == ("4C 8C QC AC 2D AD 5H 8H QH 4S", ("8D", "9D"))


def test_a_moon_ends_the_game_at_once():
    game = pnp.start_moon(
        LABYRINTH, players=1, deals=[[*DECK[:13], *DECK[35:39], *DECK[13:35], *DECK[39:]]]
    )
    for card in DECK[:13]:
        game = pnp.play(game, f"play {card}")
        game = pnp.play(game, "stay") if game.phase == "walk" else game
    while game.phase:
        game = pnp.play(game, pnp.legal_moves(game)[-1])
    assert (game.status, game.winners, game.hand_number) == ("moon", (0,), 1)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("play 2C", "It is time to pass"),
        ("pass 2C 3C", "3 different cards"),
        ("pass 2C 2C 3C", "3 different cards"),
        ("pass 2C 3C 2D", "does not hold 2♦"),
        ("pass 2C 3C 1C", "'1C' is not a card"),
        ("jump", "'jump' is not a move"),
        (f"{PASSED}; play 3C", "The lowest club leads the first trick: 2♣"),
        (f"{PASSED}; play 2C; play 5H", "No heart or Q♠ may be played to the first trick"),
        (f"{PASSED}; play 2C; play 2D; play 4S; play QS", "You must follow suit"),
        (f"{PASSED}; play 2C; stay", "It is time to play a card"),
        (f"{PASSED}; play 2C; play 3D; play 4S; play 5C; walk KD", "pays for a step onto K♦"),
        (f"{PASSED}; play 2C; play 3D; play 4S; play 5C; walk 5C", "5♣ is not next to Q♠"),
    ],
)
def test_an_illegal_move_names_its_rule(moves, cause):
    with pytest.raises(pnp.PnpError, match=cause):
        pnp.play(pnp.start_moon(LABYRINTH, deals=[BY_SUIT.split()]), moves)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 6}, "from 1 to 5"),
        ({"players": 0}, "from 1 to 5"),
        ({"deals": [DECK[1:]]}, "2C is missing"),
        ({"deals": [["3C", *DECK[1:]]]}, "one too many of 3C"),
        ({"deals": [["ZZ", *DECK[1:]]]}, "'ZZ' is not a card"),
    ],
)
def test_a_wrong_table_or_deal_names_its_fault(arguments, cause):
    with pytest.raises(pnp.PnpError, match=cause):
        pnp.start_moon(LABYRINTH, **arguments)
