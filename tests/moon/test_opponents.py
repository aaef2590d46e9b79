from dataclasses import replace
from itertools import islice

import pytest

import pnp
from pnp.common.chance import Dice
from pnp.moon.cards import DECK
from pnp.moon.hands import BIT, SUIT_MASK, mask_of
from pnp.moon.play.opponent import LEVELS
from pnp.moon.play.playout import Plan, Playouts
from pnp.moon.play.unseen import guessed_deals
from pnp.moon.play.view import view_of
from pnp.moon.tables import TABLES

LABYRINTH = pnp.load_labyrinth("W369EVCA")


def first_hand(players):
    game = pnp.start_moon(LABYRINTH, players=players, seed="a")
    while game.phase and game.hand_number == 1:
        yield game
        game = pnp.play(game, pnp.opponent_turn(game))


def with_the_unseen_shuffled(game):
    """And other deals to come. Any card that has been passed stays where it is."""
    passed = {card for cards in game.passes for card in cards}
    piles = [*game.hands, game.spare]
    unseen = [c for seat, pile in enumerate(piles) if seat != game.to_move for c in pile]
    free = [
        card for card in unseen if card not in passed and (game.tricks_this_hand or card[-1] != "C")
    ]
    swap = dict(zip(free, Dice(game.moves).shuffled(free), strict=True))
    *hands, spare = (tuple(swap.get(card, card) for card in pile) for pile in piles)
    return replace(game, hands=tuple(hands), spare=spare, seed="another")


@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_move_is_legal_and_does_not_change_with_cards_that_cannot_be_seen(players, level):
    for game in list(first_hand(players))[: -2 * players : 2 * players + 1]:
        other = with_the_unseen_shuffled(game)
        move = pnp.opponent_turn(game, level, seed="s")
        assert other.hands != game.hands
        assert move == pnp.opponent_turn(other, level, seed="s")
        assert move in pnp.legal_moves(game)


@pytest.mark.parametrize("players", TABLES)
def test_a_master_guesses_only_deals_that_fit_what_it_has_seen(players):
    for game in list(first_hand(players))[::5]:
        for piles in islice(guessed_deals(view_of(game), Dice(1)), 3):
            hands = list(map(sum, piles))
            assert [hand.bit_count() for hand in hands] == list(map(len, game.hands))
            assert hands[game.to_move] == mask_of(game.hands[game.to_move])
            for (_, led), *others in (trick.plays for trick in game.tricks_this_hand):
                void = [seat for seat, card in others if card[-1] != led[-1] and seat < players]
                assert not any(hands[seat] & SUIT_MASK[led[-1]] for seat in void)


def with_the_top_cards(levels, seed):
    """Seat 0 is dealt each ace and king, and the queen and jack of hearts."""
    top = [card for card in DECK if card[0] in "KA" or card in ("QH", "JH")]
    rest = Dice(seed).shuffled(card for card in DECK if card not in top)
    game = pnp.start_moon(LABYRINTH, deals=[[*top, *rest]])
    while game.phase and game.hand_number == 1:
        game = pnp.play(game, pnp.opponent_turn(game, levels[game.to_move]))
    return game.status == "moon" and game.winners == (0,)


@pytest.mark.slow
@pytest.mark.thorough
def test_a_master_shoots_the_moon_where_a_casual_bot_does_not():
    master, casual = (
        sum(with_the_top_cards([level, *["casual"] * 3], seed) for seed in range(8))
        for level in ("master", "casual")
    )
    assert master >= casual + 3


def test_a_master_takes_hearts_to_stop_a_rivals_moon():
    """The rival has the Q♠ and ten hearts, and leads the 10♥. To duck is to lose."""
    hands = [
        "2C AC KC QC AD KD QD AS KS KH QH JH 10H",
        "3C 4C 2D 3D 4D 5D 6D 2S 3S 4S 2H 3H 4H",
        "5C 6C 7C 8C 7D 8D 9D 10D JD 5S 6S 7S QS",
        "9C 10C JC 8S 9S 10S JS 5H 6H 7H 8H 9H AH",
    ]
    game = pnp.start_moon(LABYRINTH, deals=[" ".join(hands).split()])
    game = replace(game, passes=((),) * 4)  # As if the pass had given these hands.
    tricks = (
        "2C 3C 5C JC  JS AS 2S QS  KH 2H 5S 5H  QH 3H 6S 6H  JH 4H 7S 7H  AD 2D 7D 8H  10H 3D 8D"
    )
    for card in tricks.split():
        game = pnp.play(game, f"play {card}")
        while game.phase == "walk":
            game = pnp.play(game, "stay")
    assert pnp.legal_moves(game) == ["play 9H", "play AH"]
    assert pnp.opponent_turn(game, "casual") == "play 9H"
    assert pnp.opponent_turn(game, "master") == "play AH"


@pytest.mark.parametrize("players", TABLES)
@pytest.mark.parametrize("match", ["card", "rank"])
def test_a_playout_of_the_real_deal_ends_the_hand_as_the_referee_does(players, match):
    games = [pnp.start_moon(LABYRINTH, players=players, match=match, seed="b")]
    while games[-1].phase and games[-1].hand_number == 1:
        games.append(pnp.play(games[-1], pnp.opponent_turn(games[-1])))
    end = games.pop()
    for game, move in zip(games, end.history, strict=True):
        piles = [[BIT[card] for card in hand] for hand in game.hands]
        playout = Playouts(view_of(game)).played_out(Plan(move), piles)
        assert (tuple(playout.pawns), tuple(playout.winners)) == (end.pawns, end.winners)
