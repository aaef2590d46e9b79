import pytest

from pnp.moon import hearts
from pnp.moon.generator.seeds import labyrinth_with_id
from pnp.moon.hands import POINTS, SUIT_MASK, mask_of
from pnp.moon.rules import Passages
from pnp.moon.simulation.bots import Runner
from pnp.moon.simulation.forecast import simulate
from pnp.moon.simulation.game import SimulatedGame
from pnp.moon.tables import TABLES

# Row 5 of this labyrinth is BJ 4D 2D 5D QS 4C 9D AD KC, and RJ lies under the KC.
LABYRINTH = labyrinth_with_id("HCHC6HNV")
PASSAGES = Passages(LABYRINTH, "card")


def new_game(*pawns):
    game = SimulatedGame(PASSAGES, Runner(PASSAGES), TABLES[4])
    game.take_up([[]] * 4)
    game.pawns = list(pawns or game.pawns)
    return game


@pytest.mark.parametrize(
    ("hand", "best", "gone", "legal"),
    [
        ("2C 9C AH", "", "", "2C"),
        ("3C 9C AH", "2C", "", "3C 9C"),
        ("3D QS AH", "2C", "", "3D"),
        ("QS AH", "2C", "", "QS AH"),
        ("3D QS AH", "5C", "2C", "3D QS AH"),
        ("3D QS AH", "", "2C", "3D QS"),
        ("2H AH", "", "2C", "2H AH"),
        ("3D AH", "", "QS", "3D AH"),
        ("3D AH", "", "2H", "3D AH"),
    ],
)
def test_legal_plays(hand, best, gone, legal):
    assert hearts.legal_plays(*map(mask_of, (hand, best, gone))) == mask_of(legal)


@pytest.mark.parametrize(
    ("match", "place", "trick", "ends"),
    [
        ("card", "QS", "2D 5D KD 9D", "QS 5D 2D"),
        ("card", "QS", "2D 4D KD 9D", "QS"),
        ("card", "QS", "5D 2D 4D 7C", "QS 5D 2D 4D BJ"),
        ("card", "2D", "4D 3H 8H 9H", "2D 4D"),
        ("card", "AD", "KC 3C 4S 5S", "AD KC"),
        ("card", "AD", "KC 3C 4S 8D", "AD KC RJ"),
        ("card", "BJ", "4D 2D 7C 2C", "BJ"),
        ("rank", "QS", "5S 2S 8S 9S", "QS 5D 2D"),
        ("suit", "QS", "KD", "QS 5D"),
    ],
)
def test_each_card_pays_for_one_step(match, place, trick, ends):
    assert set(Passages(LABYRINTH, match).destinations(place, mask_of(trick))) == set(ends.split())


@pytest.mark.parametrize(
    ("before", "trick", "after"),
    [
        ("QS QS QS QS", "5D 6D 7D 8D", "5D QS QS QS"),
        ("QS QS QS QS", "5D 6D 7D 8H", "QS 5D 5D 5D"),
        ("2D QS QS QS", "5D QS 7D 8H", "QS QS QS QS"),
        ("BJ QS QS 2D", "5D QS 7D 4D", "BJ QS QS 2D"),
    ],
)
def test_the_first_rule_that_fits_a_trick_applies(before, trick, after):
    game = new_game(*before.split())
    game.after_trick(mask_of(trick), winner=0, taken=mask_of(trick))
    assert game.pawns == after.split()


def test_escapers_share_the_win_unless_the_moon_is_shot():
    game = new_game("BJ", "2D", "RJ", "QS")
    assert game.winners == [0, 2]
    game.after_trick(mask_of("QS 2S 3S 4S"), winner=1, taken=POINTS)
    assert (game.winners, game.pawns[1]) == ([1], "2D")


def test_the_moon_is_shot_in_a_real_hand():
    game = new_game()
    game.hands_played = 3  # The fourth hand has no pass.
    game.play_hand([[SUIT_MASK[suit]] for suit in "DCHS"])
    assert game.winners == [1]


def test_a_forecast_is_repeatable_and_the_quick_variants_are_quicker():
    card, rank, suit = (simulate(LABYRINTH, match) for match in ("card", "rank", "suit"))
    assert card == simulate(LABYRINTH)
    assert card.hands_range[0] < card.mean_hands < card.hands_range[1]
    assert max(rank.mean_hands, suit.mean_hands) < 1.3 < 2 < card.mean_hands
