"""What the book and the rule cards say of their examples is what the referee does with them."""

from dataclasses import replace
from itertools import pairwise

import pytest

import pnp as api
from pnp.common.words import Language
from pnp.moon import rule_words
from pnp.moon.art import examples
from pnp.moon.hands import POINTS, mask_of
from pnp.moon.hearts import CARDS_PASSED
from pnp.moon.rules import MATCHES, Effect, effect_of
from pnp.moon.tables import TABLES

NORTH, EAST, SOUTH, WEST = range(4)
BOOK = Language().book("moon")


def before(example, moves_back):
    game = example.game
    return api.play(game.from_the_start(), "; ".join(map(str, game.history[:-moves_back])))


def with_cards_swapped(game, one, other):
    swap = {one: other, other: one}
    return replace(game, hands=tuple(tuple(swap.get(c, c) for c in hand) for hand in game.hands))


def test_the_primer_is_won_by_the_highest_club():
    trick = examples.PRIMER.game.tricks[-1]
    assert (trick.cards, trick.winner) == (("7C", "JC", "AD", "3C"), EAST)


@pytest.mark.parametrize("match", MATCHES)
def test_the_first_move_is_legal_by_every_rule_of_steps(match):
    game = examples.first_move(match).game
    trick = game.tricks[-1]
    assert (game.match, trick.pawns, trick.winner) == (match, ("QS",) * 4, EAST)
    assert (trick.cards, trick.walks) == (("8D", "KD", "6D", "JS"), ((EAST, ("6D", "8D")),))


def test_the_queen_in_that_trick_would_have_kept_east_in_the_lair():
    game = api.play(with_cards_swapped(before(examples.first_move(), 2), "JS", "QS"), "play QS")
    assert (game.tricks[-1].winner, game.pawns, game.phase) == (EAST, ("QS",) * 4, "play")


def test_east_escapes_by_losing_a_heart_and_only_north_has_a_point():
    game = examples.ESCAPE.game
    assert (game.tricks[-1].cards, game.tricks[-1].winner) == (("JD", "7D", "3H", "4S"), NORTH)
    assert (game.pawns, game.phase) == (("QS", "BJ", "QS", "QS"), "play")
    assert [seat for seat in range(4) if game.taken_by(seat) & POINTS] == [NORTH]
    steps = examples.LABYRINTH.steps_to_escape
    onward = {
        here: {there for there in examples.LABYRINTH.neighbors[here] if steps[there] < steps[here]}
        for here in ("8D", "8S")
    }
    assert onward == {"8D": {"5H", "8S"}, "8S": {"7D", "AC"}}


def test_the_fork_shows_two_shortest_routes():
    for walk in examples.FORK:
        assert all(to in examples.LABYRINTH.neighbors[place] for place, to in pairwise(walk))
        assert len(walk) - 1 == examples.LABYRINTH.exit_steps["RJ"]


def test_the_tricks_with_shades_go_as_the_book_says():
    two, alone = examples.FOR_TWO.game.tricks[-1], examples.ALONE.game.tricks[-1]
    assert (two.plays, two.spare, two.winner) == (((0, "3C"), (2, "9H"), (1, "KC")), ("10H",), 1)
    assert two.walks == ((0, ("10H", "9H")), (2, ("10H", "9H")))
    assert (alone.plays, alone.pawns) == (((1, "6D"), (2, "6C"), (0, "4D")), ("QS",) * 3)
    assert alone.walks == ((1, ("6C",)),)
    steps = examples.LABYRINTH.steps_to_escape
    assert [steps[card] for card in ("QS", "9H", "6D", "6C")] == [5, 3, 4, 4]


def test_a_lone_player_with_the_ten_could_have_walked_two_steps():
    game = with_cards_swapped(before(examples.ALONE, 1), "4D", "10D")
    assert api.play(game, "play 10D; walk 6C 10D").pawns[0] == "10D"


@pytest.mark.parametrize("ending", ["walk 8D", "walk 6C", "walk 6D 8D 8S", "play 2C"])
def test_an_example_cannot_hold_a_move_that_the_referee_refuses(ending):
    game = before(examples.first_move(), 1)
    seats = {seat: " ".join(game.deals[0][13 * seat : 13 * seat + 13]) for seat in range(4)}
    with pytest.raises(api.PnpError):
        examples.played(4, seats, f"{game.moves}; {ending}")


def test_the_rules_of_a_trick_are_worded_in_the_order_that_the_referee_tries_them():
    fits_all, no_moon, no_queen, none = (
        effect_of(mask_of("QS 2H"), POINTS),
        effect_of(mask_of("QS 2H"), mask_of("QS 2H")),
        effect_of(mask_of("2H"), mask_of("2H")),
        effect_of(mask_of("2C"), mask_of("2C")),
    )
    assert list(rule_words.AFTER_A_TRICK) == [fits_all, no_moon, no_queen, none] == list(Effect)


def test_the_books_numbers_are_the_referees():
    assert f"picks {['one', 'two', 'three', 'four'][CARDS_PASSED - 1]} cards" in BOOK
    assert f"deals {TABLES[4].tricks} cards to each player" in BOOK
    assert f"takes *all {POINTS.bit_count()}* in one hand" in BOOK
