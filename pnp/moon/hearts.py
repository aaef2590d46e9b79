"""The rules of Hearts. Cards are bits, and hands and tricks are masks of them."""

from collections.abc import Sequence

from pnp.moon.hands import BIT, CLUBS, HEARTS, POINTS, SUIT_MASK

CARDS_PASSED = 3

SUIT_OF = {bit: SUIT_MASK[name[-1]] for name, bit in BIT.items()}


def after_passing(hands: list[int], passed: list[int], seats_left: int) -> list[int]:
    """The hands once each seat has given its cards to the one so many seats to its left."""
    return [hand & ~passed[seat] | passed[seat - seats_left] for seat, hand in enumerate(hands)]


def first_leader(hands: Sequence[int]) -> int:
    """The seat that leads the first trick: the one with the lowest club, or with none, seat 0."""
    clubs = sum(hands) & CLUBS
    lowest = clubs & -clubs
    return next((seat for seat, hand in enumerate(hands) if hand & lowest), 0)


def legal_plays(hand: int, best: int, gone: int) -> int:
    """The cards of the hand that may be played now.

    `best` is the card that is winning the trick, or 0 for a lead. `gone` holds the cards of this
    hand's earlier tricks.
    """
    if not best:
        return _legal_leads(hand, gone)
    if of_suit_led := hand & SUIT_OF[best]:
        return of_suit_led
    is_first_trick = not gone
    return _without_points(hand) if is_first_trick else hand


def _legal_leads(hand: int, gone: int) -> int:
    if not gone:
        clubs = hand & CLUBS
        return clubs & -clubs if clubs else _without_points(hand)
    hearts_are_broken = gone & POINTS
    without_hearts = hand & ~HEARTS
    return hand if hearts_are_broken or not without_hearts else without_hearts


def _without_points(hand: int) -> int:
    """The hand's cards that are not points, or the whole hand if all are."""
    return hand & ~POINTS or hand


def beats(card: int, best: int) -> bool:
    """Whether the card takes the trick from `best`, the card that is winning it (0 for none)."""
    return card > best and (not best or SUIT_OF[card] == SUIT_OF[best])


def has_shot_the_moon(taken: int) -> bool:
    return taken & POINTS == POINTS
